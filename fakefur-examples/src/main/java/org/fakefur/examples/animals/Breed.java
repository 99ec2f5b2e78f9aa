package org.fakefur.examples.animals;

import org.fakefur.core.FurParameters;

/** All that tells one animal from another. */
record Breed(Build build, Head head, CoatPattern pattern, FurParameters coat) {}
