/** A small host renderer that embeds the material. */
@NullMarked
package org.fakefur.examples.render;

import org.jspecify.annotations.NullMarked;
