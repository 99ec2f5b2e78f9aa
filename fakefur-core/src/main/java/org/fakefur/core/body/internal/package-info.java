/** What a prepared mesh holds, and how it is made. Not API. */
@NullMarked
package org.fakefur.core.body.internal;

import org.jspecify.annotations.NullMarked;
