package org.fakefur.examples.animals;

import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A pose being built: a turn for each joint, and legs that reach for the ground. Angles are in radians. */
final class Pose {
    private final Rig rig;
    private final Matrix4f[] local;

    /** Starts from rest. */
    Pose(Rig rig, Matrix4f[] localTransforms) {
        this.rig = rig;
        local = localTransforms;
        for (int joint = 1; joint < rig.size(); joint++) {
            local[joint].translation(rig.position(joint).sub(rig.position(rig.parent(joint)), new Vector3f()));
        }
    }

    /** Positive pitch lowers what lies ahead of the joint, yaw turns it left, and roll lifts its left side. */
    Pose turn(int joint, double pitch, double yaw, double roll) {
        local[joint].rotateYXZ((float) yaw, (float) pitch, (float) roll);
        return this;
    }

    Pose shift(int joint, double x, double y, double z) {
        local[joint].translateLocal((float) x, (float) y, (float) z);
        return this;
    }

    /**
     * Bends a leg so that its foot is {@code ahead} of and {@code above} its place at rest, whatever the body does.
     *
     * @param fold how far the lowest segment swings back
     * @param curl how far the paw points down
     */
    void plant(int[] leg, double ahead, double above, double fold, double curl) {
        Vector3fc top = rig.position(leg[0]);
        Vector3fc middle = rig.position(leg[1]);
        Vector3fc low = rig.position(leg[2]);
        Vector3fc foot = rig.position(leg[3]);
        Vector3f hip = world(leg[0]).getTranslation(new Vector3f());
        Vector3f target =
                low.sub(foot, new Vector3f()).rotateX((float) fold).add(foot).add(0, (float) above, (float) ahead);

        // Two bones and the law of cosines, in the plane of the leg.
        double upper = top.distance(middle);
        double lower = middle.distance(low);
        double reach = Math.min(hip.distance(target), 0.995 * (upper + lower));
        double bend = Math.signum(pitch(top, middle) - pitch(top, low));
        double upperPitch = pitch(hip, target) + bend * angleOpposite(lower, upper, reach);
        double lowerPitch = pitch(hip, target) - bend * angleOpposite(upper, lower, reach);
        double splay = Math.atan2(target.x - hip.x, hip.y - target.y);
        double[] pitches = {upperPitch - pitch(top, middle), lowerPitch - pitch(middle, low), fold, curl};
        for (int i = 0; i < leg.length; i++) {
            Matrix3f wanted = new Matrix3f().rotateZ(i < 2 ? (float) splay : 0).rotateX((float) pitches[i]);
            local[leg[i]].set3x3(
                    world(rig.parent(leg[i])).get3x3(new Matrix3f()).transpose().mul(wanted));
        }
    }

    /** Without the root, which carries the model's units. */
    private Matrix4f world(int joint) {
        return rig.parent(joint) < 0 ? new Matrix4f() : world(rig.parent(joint)).mul(local[joint]);
    }

    /** How far a segment swings back from hanging straight down. */
    private static double pitch(Vector3fc from, Vector3fc to) {
        return Math.atan2(from.z() - to.z(), Math.hypot(from.y() - to.y(), from.x() - to.x()));
    }

    private static double angleOpposite(double side, double one, double other) {
        return Math.acos(Math.max(-1, Math.min(1, (one * one + other * other - side * side) / (2 * one * other))));
    }
}
