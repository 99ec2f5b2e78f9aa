/** The examples' models as the engines' own loaders would give them, for the samples and the benchmark. */
@NullMarked
package org.fakefur.examples.engines;

import org.jspecify.annotations.NullMarked;
