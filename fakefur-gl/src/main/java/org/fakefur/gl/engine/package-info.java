/** What the adapters for jMonkeyEngine and libGDX have in common. It loads neither engine. */
@NullMarked
package org.fakefur.gl.engine;

import org.jspecify.annotations.NullMarked;
