package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluid;
import org.joml.Vector3fc;

/** One particle of a {@link Liquid}, in the world's space and unit, as {@link Liquid#forEach} shows it. Read it at once: it is reused. */
public sealed interface Drop permits DropView {
    /** Its centre, carried on in a straight line from the last step to the present. */
    Vector3fc position();

    /** In the world's units a second. On a surface, it is relative to that. */
    Vector3fc velocity();

    /** As it should be drawn: inside a strand it is the strand's. */
    float radius();

    /** The radius of the strand half-way to the drop that was shown just before, or 0 if they are not joined. */
    float waist();

    /** The unit normal of the surface that it clings to, or zero in the air. */
    Vector3fc surfaceNormal();

    /** What it is made of. */
    Fluid fluid();
}
