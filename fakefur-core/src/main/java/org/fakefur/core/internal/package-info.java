/** Shared by fakefur's own packages. Not for users: anything here may change in any release. */
@NullMarked
package org.fakefur.core.internal;

import org.jspecify.annotations.NullMarked;
