/** Fur in libGDX 1.14, on its LWJGL 3 back end. Start at {@link org.fakefur.gl.gdx.FurShaderProvider}. */
@NullMarked
package org.fakefur.gl.gdx;

import org.jspecify.annotations.NullMarked;
