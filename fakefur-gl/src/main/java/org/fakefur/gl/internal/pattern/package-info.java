/** The pictures of strands and tufts. Not API. */
@NullMarked
package org.fakefur.gl.internal.pattern;

import org.jspecify.annotations.NullMarked;
