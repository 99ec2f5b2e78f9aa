/** The bundled animals: one generator, and a table of measurements for each breed. Plans are in centimetres, y up, z forward. */
@NullMarked
package org.fakefur.examples.animals;

import org.jspecify.annotations.NullMarked;
