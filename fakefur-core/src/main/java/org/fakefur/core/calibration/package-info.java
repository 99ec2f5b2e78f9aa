/** Wet parameters from photographs of one animal, dry and soaked. */
@NullMarked
package org.fakefur.core.calibration;

import org.jspecify.annotations.NullMarked;
