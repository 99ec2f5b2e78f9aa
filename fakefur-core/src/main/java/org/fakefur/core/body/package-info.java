/** A mesh that is ready for fur. */
@NullMarked
package org.fakefur.core.body;

import org.jspecify.annotations.NullMarked;
