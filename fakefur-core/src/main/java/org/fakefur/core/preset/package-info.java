/** Coats as JSON files. */
@NullMarked
package org.fakefur.core.preset;

import org.jspecify.annotations.NullMarked;
