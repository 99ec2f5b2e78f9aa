/** Fur in jMonkeyEngine 3.9, on its LWJGL 3 back end. Start at {@link org.fakefur.gl.jme.FurAppState}. */
@NullMarked
package org.fakefur.gl.jme;

import org.jspecify.annotations.NullMarked;
