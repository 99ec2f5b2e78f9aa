/** Fluids as data: what they leave on a coat, the shapes of their splashes, and how they smell. */
@NullMarked
package org.fakefur.core.fluid;

import org.jspecify.annotations.NullMarked;
