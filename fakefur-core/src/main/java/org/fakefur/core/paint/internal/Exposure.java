package org.fakefur.core.paint.internal;

import java.util.Objects;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3fc;

/** Rain or immersion that has not been painted yet. A volume paints a whole map, so a frame's worth is gathered with the next. */
public final class Exposure {
    private static final double SHORTEST = 0.1;
    private static final float MOST_DOSE = 1e6f;

    final Job.Shape shape;
    final Fluid fluid;
    /** Whether it was added to since time last passed. */
    boolean renewed = true;

    float[] rows;

    private final Vector3fc direction;
    private final double height;
    private double seconds;
    private double dose;

    /** {@code direction} is unit, and {@code height} is a level's along it, in sizes of the body. */
    public Exposure(
            Job.Shape shape,
            Fluid fluid,
            Vector3fc direction,
            double height,
            float[] rows,
            double seconds,
            double rate) {
        Checks.step(seconds);
        this.shape = shape;
        this.fluid = Objects.requireNonNull(fluid, "fluid");
        this.direction = direction;
        this.height = height;
        this.rows = rows;
        this.seconds = seconds;
        dose = Math.min(seconds * rate, MOST_DOSE);
    }

    /** Takes in a later one, if that is much the same rain or level. */
    boolean absorb(Exposure later) {
        if (shape != later.shape
                || !fluid.equals(later.fluid)
                || direction.dot(later.direction) < 0.95f
                || Math.abs(height - later.height) > 0.1) {
            return false;
        }
        rows = later.rows;
        seconds += later.seconds;
        dose += later.dose;
        renewed = true;
        return true;
    }

    boolean isDue() {
        return seconds >= SHORTEST * (1 - 1e-6);
    }

    float dose() {
        return (float) dose;
    }
}
