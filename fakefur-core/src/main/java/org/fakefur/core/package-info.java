/** Coats: hair, reflectance, wetness and presets. Nothing here needs a GPU. */
@NullMarked
package org.fakefur.core;

import org.jspecify.annotations.NullMarked;
