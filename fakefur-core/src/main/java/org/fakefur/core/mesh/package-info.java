/** Preparing any triangle mesh for fur. Meshes are plain arrays: three floats a position, three indices a triangle. */
@NullMarked
package org.fakefur.core.mesh;

import org.jspecify.annotations.NullMarked;
