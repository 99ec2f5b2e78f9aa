/** What the material and the engine adapters share. It is not API. */
@NullMarked
package org.fakefur.gl.internal;

import org.jspecify.annotations.NullMarked;
