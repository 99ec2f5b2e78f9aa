package org.fakefur.examples.sculpt;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.examples.model.Bounds;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Shapes joined and carved in order, with fillets, and mirrored in x = 0. */
public final class Blend implements Shape {
    private record Step(Shape shape, double fillet, boolean carves, Vector3fc min, Vector3fc max) {}

    private final List<Step> steps = new ArrayList<>();
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    private double inflation;

    /** Joins a shape. Surfaces closer than {@code fillet} flow into each other. */
    public Blend add(Shape shape, double fillet) {
        Bounds box = shape.bounds();
        steps.add(new Step(shape, fillet, false, box.min(), box.max()));
        Vector3f swell = new Vector3f((float) fillet / 2);
        min.min(box.min().sub(swell, new Vector3f()));
        max.max(box.max().add(swell, new Vector3f()));
        max.x = Math.max(max.x, -min.x);
        min.x = -max.x;
        return this;
    }

    /** Thickens the whole, which rounds sharp rims. */
    public Blend inflate(double amount) {
        inflation += amount;
        Vector3f swell = new Vector3f((float) amount);
        min.sub(swell);
        max.add(swell);
        return this;
    }

    public Blend carve(Shape shape, double fillet) {
        steps.add(new Step(
                shape, fillet, true, shape.bounds().min(), shape.bounds().max()));
        return this;
    }

    @Override
    public double distance(double signedX, double y, double z) {
        double x = Math.abs(signedX);
        double distance = 1e9;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            double gap = Math.max(
                    Math.max(step.min.x() - x, x - step.max.x()),
                    Math.max(
                            Math.max(step.min.y() - y, y - step.max.y()),
                            Math.max(step.min.z() - z, z - step.max.z())));
            double sign = step.carves ? -1 : 1;
            if (gap < Math.max(sign * distance, 0) + step.fillet) {
                // The box is a second bound on the distance, for where the shape's own estimate falls short.
                double own = step.shape.distance(x, y, z);
                distance = sign * smoothMin(sign * distance, gap > 0 ? Math.max(own, gap) : own, step.fillet);
            }
        }
        return distance - inflation;
    }

    @Override
    public Bounds bounds() {
        return new Bounds(min, max);
    }

    // The cubic smooth minimum, as Inigo Quilez describes it.
    private static double smoothMin(double a, double b, double fillet) {
        double closeness = Math.max(fillet - Math.abs(a - b), 0) / fillet;
        return Math.min(a, b) - closeness * closeness * closeness * fillet / 6;
    }
}
