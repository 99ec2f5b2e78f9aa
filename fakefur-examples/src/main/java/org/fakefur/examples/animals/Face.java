package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import org.fakefur.examples.sculpt.Shape;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Paints the eyes, eyelids, nose and lips over a coat, and marks them bare. */
final class Face {
    private static final int DARK_SKIN = 0x161110;

    private final Head head;
    private final CoatPattern.Features features;
    private final Shape eyeball;
    private final Matrix4f eyeFromHead;
    private final Vector3fc nose;

    Face(Head head, CoatPattern.Features features) {
        this.head = head;
        this.features = features;
        eyeball = head.eye().ball();
        eyeFromHead = head.eye().frame().invert(new Matrix4f());
        nose = head.nose().bounds().center();
    }

    void paint(SkinPoint point) {
        if (point.in(Region.EYE) > 0.5) {
            paintEye(point);
        } else if (point.in(Region.HEAD) > 0.3 && point.onHead.z > 2) {
            Vector3fc at = point.onHead;
            double fromEye = eyeball.distance(at);
            point.paint(DARK_SKIN, 0.55 * ramp(0.75, 0.1, fromEye));
            point.paint(DARK_SKIN, ramp(0.25, 0.14, fromEye));
            // Hair is thin on the muzzle, and thinner on the lids.
            point.mask = (1 - 0.18 * ramp(3, 10, at.z())) * (1 - 0.62 * ramp(0.5, 0.2, fromEye));
            if (at.y() < nose.y()) {
                paintMouth(point);
            }
            if (at.z() > nose.z() - 3) {
                bare(point, features.nose(), ramp(0.16, 0.06, head.nose().distance(at)));
                point.paint(0x040303, ramp(-0.05, -0.22, head.nose().distance(at)));
            }
        }
    }

    private void paintMouth(SkinPoint point) {
        Vector3fc at = point.onHead;
        double fromLips = Math.abs(head.upper().distance(at) - head.jaw().distance(at));
        double open = ramp(head.mouthCorner() - 0.8, head.mouthCorner() + 1.2, at.z());
        point.paint(DARK_SKIN, open * (0.7 * ramp(0.2, 0.06, fromLips) + 0.25 * ramp(0.7, 0.1, fromLips)));
        boolean onUpperLip =
                at.z() > nose.z() - 2 && head.upper().distance(at) < head.jaw().distance(at);
        point.paint(DARK_SKIN, onUpperLip ? 0.85 * ramp(0.14, 0.04, at.x()) : 0);
    }

    private void paintEye(SkinPoint point) {
        Vector3f at = point.onHead.mulPosition(eyeFromHead, new Vector3f());
        // The eyes face outwards, but look ahead.
        double radius = Math.hypot(at.x + 0.12, at.y - 0.06);
        bare(point, DARK_SKIN, 1);
        point.paint(features.iris(), ramp(0.8, 0.64, radius) * (0.5 + 0.5 * ramp(0.45, -0.2, at.y)));
        point.paint(0x020202, ramp(features.pupil() + 0.04, features.pupil() - 0.04, radius));
    }

    private static void bare(SkinPoint point, int rgb, double share) {
        point.paint(rgb, share);
        point.mask *= 1 - share;
    }
}
