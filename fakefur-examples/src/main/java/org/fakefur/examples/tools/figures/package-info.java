/** Labelled sheets of pictures: the paper's experiments, and the manual's illustrations. */
@NullMarked
package org.fakefur.examples.tools.figures;

import org.jspecify.annotations.NullMarked;
