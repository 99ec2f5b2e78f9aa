/** Pictures in memory and on disk. */
@NullMarked
package org.fakefur.examples.image;

import org.jspecify.annotations.NullMarked;
