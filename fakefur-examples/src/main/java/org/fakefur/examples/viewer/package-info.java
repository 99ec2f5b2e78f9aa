/** The interactive window. */
@NullMarked
package org.fakefur.examples.viewer;

import org.jspecify.annotations.NullMarked;
