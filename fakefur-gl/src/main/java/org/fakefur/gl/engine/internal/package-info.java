/** The adapters' shared workings. It is not API. */
@NullMarked
package org.fakefur.gl.engine.internal;

import org.jspecify.annotations.NullMarked;
