/** The variants of the shaders, and how each is put together. Not API. */
@NullMarked
package org.fakefur.gl.internal.shader;

import org.jspecify.annotations.NullMarked;
