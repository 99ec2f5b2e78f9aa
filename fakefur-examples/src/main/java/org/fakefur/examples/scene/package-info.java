/** Scripted scenes, drawn frame by frame. */
@NullMarked
package org.fakefur.examples.scene;

import org.jspecify.annotations.NullMarked;
