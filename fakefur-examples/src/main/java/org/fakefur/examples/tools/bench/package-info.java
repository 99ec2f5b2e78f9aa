/** Paired timings, reported as ratios. */
@NullMarked
package org.fakefur.examples.tools.bench;

import org.jspecify.annotations.NullMarked;
