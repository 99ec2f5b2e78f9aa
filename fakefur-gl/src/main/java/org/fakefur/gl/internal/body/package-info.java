/** Scenes, their bodies, and the buffers that those share. Not API. */
@NullMarked
package org.fakefur.gl.internal.body;

import org.jspecify.annotations.NullMarked;
