/** Fluid maps, and the passes that paint them. Not API. */
@NullMarked
package org.fakefur.gl.internal.paint;

import org.jspecify.annotations.NullMarked;
