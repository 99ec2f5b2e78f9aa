/** Fur as an OpenGL 3.3 material, and as GLSL chunks for a host's own shaders. */
@NullMarked
package org.fakefur.gl;

import org.jspecify.annotations.NullMarked;
