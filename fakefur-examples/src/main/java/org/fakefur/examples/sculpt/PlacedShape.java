package org.fakefur.examples.sculpt;

import org.fakefur.examples.model.Bounds;
import org.joml.Matrix4d;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A shape under a transform that keeps angles. */
final class PlacedShape implements Shape {
    private final Shape shape;
    private final Matrix4d inverse;
    private final double scale;
    private final Bounds bounds;

    PlacedShape(Shape shape, Matrix4fc transform) {
        this.shape = shape;
        inverse = new Matrix4d(transform).invertAffine();
        scale = transform.getScale(new Vector3f()).x;
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        transform.transformAab(shape.bounds().min(), shape.bounds().max(), min, max);
        bounds = new Bounds(min, max);
    }

    @Override
    public double distance(double x, double y, double z) {
        Matrix4d m = inverse;
        return scale
                * shape.distance(
                        m.m00() * x + m.m10() * y + m.m20() * z + m.m30(),
                        m.m01() * x + m.m11() * y + m.m21() * z + m.m31(),
                        m.m02() * x + m.m12() * y + m.m22() * z + m.m32());
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }
}
