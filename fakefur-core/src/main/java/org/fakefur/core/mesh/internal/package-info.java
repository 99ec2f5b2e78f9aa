/** Steps that prepare a mesh. Not API. */
@NullMarked
package org.fakefur.core.mesh.internal;

import org.jspecify.annotations.NullMarked;
