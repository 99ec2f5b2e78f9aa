package org.fakefur.examples.model;

import java.util.function.Function;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurRegion;
import org.jspecify.annotations.Nullable;

/**
 * A place on a model that has another coat.
 *
 * @param coat gives it from the main one, or null for none
 */
public record CoatRegion(String name, FurRegion place, Function<FurParameters, @Nullable FurParameters> coat) {}
