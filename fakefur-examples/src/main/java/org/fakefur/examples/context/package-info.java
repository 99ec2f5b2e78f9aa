/** OpenGL contexts, with or without a display. Depends on LWJGL alone. */
@NullMarked
package org.fakefur.examples.context;

import org.jspecify.annotations.NullMarked;
