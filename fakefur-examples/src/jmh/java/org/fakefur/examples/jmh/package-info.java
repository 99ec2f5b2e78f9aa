/** The library's CPU paths under JMH. They are built by the profile of that name. */
@NullMarked
package org.fakefur.examples.jmh;

import org.jspecify.annotations.NullMarked;
