/** Reading and writing users' files, and saying what is wrong with them. */
@NullMarked
package org.fakefur.examples.files;

import org.jspecify.annotations.NullMarked;
