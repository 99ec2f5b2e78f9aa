/** Animated models in memory, whatever they came from. */
@NullMarked
package org.fakefur.examples.model;

import org.jspecify.annotations.NullMarked;
