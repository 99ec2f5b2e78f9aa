/** Shapes as distance fields, and meshes from them. Everything is mirrored in x = 0. */
@NullMarked
package org.fakefur.examples.sculpt;

import org.jspecify.annotations.NullMarked;
