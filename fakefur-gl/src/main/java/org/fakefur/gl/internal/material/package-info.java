/** A coat, and the passes that draw it. Not API. */
@NullMarked
package org.fakefur.gl.internal.material;

import org.jspecify.annotations.NullMarked;
