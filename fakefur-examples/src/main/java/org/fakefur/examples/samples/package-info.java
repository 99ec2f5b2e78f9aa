/** One file, one idea. Copy them whole. */
@NullMarked
package org.fakefur.examples.samples;

import org.jspecify.annotations.NullMarked;
