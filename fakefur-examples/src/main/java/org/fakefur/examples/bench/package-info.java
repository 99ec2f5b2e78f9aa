/** Paired timings, reported as ratios. */
@NullMarked
package org.fakefur.examples.bench;

import org.jspecify.annotations.NullMarked;
