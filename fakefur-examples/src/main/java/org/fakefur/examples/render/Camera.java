package org.fakefur.examples.render;

import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.Vectors;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A view and a projection. */
public record Camera(Matrix4fc view, Matrix4fc projection) {
    /** What a camera looks at, and from how far. */
    public record Orbit(Vector3fc target, float distance) {}

    private static final float FIELD_OF_VIEW = (float) Math.toRadians(24);
    private static final float MARGIN = 0.88f;

    /** Looks at {@code target}. Yaw 0 sees a placed model's left side, yaw 90 its face; pitch looks down. In degrees. */
    public static Camera orbit(Vector3fc target, float distance, float yaw, float pitch, float aspect) {
        Matrix4f view = new Matrix4f()
                .translation(0, 0, -distance)
                .mul(turn(yaw, pitch))
                .translate(target.negate(new Vector3f()));
        return new Camera(view, new Matrix4f().perspective(FIELD_OF_VIEW, aspect, distance / 20, distance * 50));
    }

    /** This camera with its subject that many times as large in the picture, as a longer lens would make it. */
    public Camera magnified(float factor) {
        return new Camera(view, new Matrix4f().scaling(factor, factor, 1).mul(projection));
    }

    /** The nearest orbiting camera that shows all the points, which are packed three floats each. */
    public static Camera framing(float[] points, float yaw, float pitch, float aspect) {
        Orbit orbit = orbitFraming(points, yaw, pitch, aspect);
        return orbit(orbit.target(), orbit.distance(), yaw, pitch, aspect);
    }

    /** That of {@link #framing}. */
    public static Orbit orbitFraming(float[] points, float yaw, float pitch, float aspect) {
        Matrix4f turn = turn(yaw, pitch);
        float slopeY = MARGIN * (float) Math.tan(FIELD_OF_VIEW / 2);
        float slopeX = slopeY * aspect;
        // Each side of the frustum slides in until it touches a point; the eye is where opposite sides meet.
        Vector4f sides = new Vector4f(Float.NEGATIVE_INFINITY);
        Vector4f reach = new Vector4f();
        Vector3f p = new Vector3f();
        for (int i = 0; i < points.length / 3; i++) {
            Vectors.get(points, i, p).mulDirection(turn);
            sides.max(reach.set(p.x + slopeX * p.z, -p.x + slopeX * p.z, p.y + slopeY * p.z, -p.y + slopeY * p.z));
        }
        Bounds bounds = Bounds.of(points);
        float middle = bounds.center().mulDirection(turn).z;
        float eyeDepth = Math.max((sides.x + sides.y) / (2 * slopeX), (sides.z + sides.w) / (2 * slopeY));
        Vector3f target =
                new Vector3f((sides.x - sides.y) / 2, (sides.z - sides.w) / 2, middle).mulTransposeDirection(turn);
        return new Orbit(target, Math.max(eyeDepth - middle, bounds.longestSide()));
    }

    /** The unit direction from the eye through a point of the picture, from 0 to 1 and from its top left. */
    public Vector3f through(float x, float y) {
        return viewProjection()
                .invert()
                .transformProject(new Vector3f(2 * x - 1, 1 - 2 * y, 0.5f))
                .sub(eye())
                .normalize();
    }

    public Vector3f eye() {
        return view.originAffine(new Vector3f());
    }

    public Matrix4f viewProjection() {
        return projection.mul(view, new Matrix4f());
    }

    private static Matrix4f turn(float yaw, float pitch) {
        return new Matrix4f().rotateX((float) Math.toRadians(pitch)).rotateY((float) Math.toRadians(yaw - 90));
    }
}
