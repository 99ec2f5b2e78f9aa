package org.fakefur.core.paint.internal;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A drop that a rivulet has given off, for a liquid to show. It is reused. */
public final class Drip {
    /** On the mesh at rest, by that sample point. */
    public final Vector3f place = new Vector3f();

    public int sample;
    public Fluid fluid = Fluids.WATER;
    public double milliliters;

    void set(Vector3fc at, int near, Fluid of, double volume) {
        place.set(at);
        sample = near;
        fluid = of;
        milliliters = volume;
    }
}
