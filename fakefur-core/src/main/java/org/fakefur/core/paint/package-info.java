/** Fluids on characters: hits, the paint queue, per-bone state and saves. Nothing here needs GL. */
@NullMarked
package org.fakefur.core.paint;

import org.jspecify.annotations.NullMarked;
