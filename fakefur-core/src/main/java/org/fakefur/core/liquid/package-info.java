/** Liquid that flies, hangs in strands, runs over bodies and paints them. It needs no GL. */
@NullMarked
package org.fakefur.core.liquid;

import org.jspecify.annotations.NullMarked;
