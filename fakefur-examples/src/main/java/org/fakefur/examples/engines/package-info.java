/** The examples' models as the engines' own loaders would give them, for the benchmark and the tests. */
@NullMarked
package org.fakefur.examples.engines;

import org.jspecify.annotations.NullMarked;
