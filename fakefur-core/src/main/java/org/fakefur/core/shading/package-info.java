/** The shading models on the CPU. Each equation has a twin of the same name in the GLSL chunks. */
@NullMarked
package org.fakefur.core.shading;

import org.jspecify.annotations.NullMarked;
