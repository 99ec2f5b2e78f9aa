package org.fakefur.examples.model;

import java.util.function.Function;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurRegion;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/**
 * A place on a model that has another coat.
 *
 * @param place gives it from the {@link Styling#turn}
 * @param coat gives it from the main one, or null for none
 */
public record CoatRegion(
        String name, Function<Matrix3fc, FurRegion> place, Function<FurParameters, @Nullable FurParameters> coat) {}
