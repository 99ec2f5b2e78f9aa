package org.fakefur.examples.animals;

import org.fakefur.examples.sculpt.Ellipsoid;
import org.fakefur.examples.sculpt.Shape;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A head, sculpted in a space of its own with the skull's centre at the origin. Paired shapes are the left ones.
 *
 * @param frame from that space to the body's
 * @param upper the head without its lower jaw; the lips are painted where the two meet
 * @param whole everything but the eyes and ears
 */
record Head(
        Matrix4fc frame,
        Shape whole,
        Shape upper,
        Shape jaw,
        Shape nose,
        Eye eye,
        Shape ear,
        Vector3fc earRoot,
        double mouthCorner) {
    /** An eye is the unit sphere, flattened to an almond, that looks along +z of its frame. */
    record Eye(Matrix4fc frame, double openness) {
        /** Sets an eye into a skull where a ray from inside leaves it. Angles are in degrees. */
        static Eye inSkull(
                Shape skull, Vector3fc inside, double outwards, double slant, double radius, double openness) {
            Matrix4f turn =
                    new Matrix4f().rotateY((float) Math.toRadians(outwards)).rotateZ((float) Math.toRadians(slant));
            Vector3f gaze = turn.transformDirection(new Vector3f(0, 0, 1));
            Vector3f center = skull.exit(inside, gaze).fma((float) (-0.66 * radius), gaze);
            return new Eye(new Matrix4f().translation(center).mul(turn).scale((float) radius), openness);
        }

        Shape ball() {
            return new Ellipsoid(0, 0, 0, 1.1, openness, 0.72).placed(frame);
        }

        Shape socket() {
            return new Ellipsoid(0, -0.05, 0.68, 1.05, 0.72 * openness, 0.55).placed(frame);
        }

        Shape lids() {
            return new Ellipsoid(0, 0.2, -0.1, 1.25, openness + 0.15, 0.86).placed(frame);
        }
    }

    static Matrix4f frame(double z, double y, double pitchDegrees, double scale) {
        return new Matrix4f()
                .translation(0, (float) y, (float) z)
                .rotateX((float) Math.toRadians(pitchDegrees))
                .scale((float) scale);
    }

    float scale() {
        return frame.getScale(new Vector3f()).x;
    }

    Vector3f center() {
        return frame.getTranslation(new Vector3f());
    }
}
