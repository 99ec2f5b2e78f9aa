/** Finds models and coats by the names that users give. */
@NullMarked
package org.fakefur.examples.subject;

import org.jspecify.annotations.NullMarked;
