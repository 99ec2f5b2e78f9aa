/** Not API: the parts of painting that the core and the GL module share. */
@NullMarked
package org.fakefur.core.paint.internal;

import org.jspecify.annotations.NullMarked;
