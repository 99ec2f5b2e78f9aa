/** Drawing drops and strands. Not API. */
@NullMarked
package org.fakefur.gl.internal.liquid;

import org.jspecify.annotations.NullMarked;
