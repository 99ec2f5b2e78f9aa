/** The fitted part of physical shading. Not for users: anything here may change in any release. */
@NullMarked
package org.fakefur.core.shading.internal;

import org.jspecify.annotations.NullMarked;
