/** The command line. */
@NullMarked
package org.fakefur.examples.cli;

import org.jspecify.annotations.NullMarked;
