/** The playground: a dog in a yard with rain, mud, honey and a hose, played by a script or by the user. */
@NullMarked
package org.fakefur.examples.playground;

import org.jspecify.annotations.NullMarked;
