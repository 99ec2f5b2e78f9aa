/** GL plumbing: contexts, saved state, programs and textures. Not API. */
@NullMarked
package org.fakefur.gl.internal.device;

import org.jspecify.annotations.NullMarked;
