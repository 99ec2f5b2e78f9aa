/** Model files, read through Assimp. */
@NullMarked
package org.fakefur.examples.loader;

import org.jspecify.annotations.NullMarked;
