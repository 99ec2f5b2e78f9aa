/** Flat patches of hair: tables of cases, and what the shader makes of them. */
@NullMarked
package org.fakefur.examples.tools.patch;

import org.jspecify.annotations.NullMarked;
