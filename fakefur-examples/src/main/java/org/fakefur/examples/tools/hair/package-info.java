/** Fits the constants of real hairs. */
@NullMarked
package org.fakefur.examples.tools.hair;

import org.jspecify.annotations.NullMarked;
