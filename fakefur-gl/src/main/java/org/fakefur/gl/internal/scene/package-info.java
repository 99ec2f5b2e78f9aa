/** Cameras, lights, shadows and poses, as uniforms. Not API. */
@NullMarked
package org.fakefur.gl.internal.scene;

import org.jspecify.annotations.NullMarked;
