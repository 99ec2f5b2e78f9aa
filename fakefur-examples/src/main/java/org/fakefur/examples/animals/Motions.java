package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.fakefur.examples.model.Clip;
import org.joml.Matrix4f;

/** The clips that every animal has. Each loops, and stays on the spot. */
final class Motions {
    private static final double TURN = 2 * Math.PI;

    /** The share of a stride that a foot spends on the ground. */
    private static final double STANCE = 0.62;

    /** When each foot lands, in a walk's lateral sequence: front left, front right, hind left, hind right. */
    private static final double[] FOOTFALLS = {0.2, 0.7, 0, 0.5};

    private static final double[] STAGGER = {0.03, -0.1, 0.02, 0.22};

    private record Motion(String name, float duration, Rig rig, ObjDoubleConsumer<Pose> poseAtPhase) implements Clip {
        @Override
        public void apply(float seconds, Matrix4f[] localTransforms) {
            poseAtPhase.accept(new Pose(rig, localTransforms), seconds / duration);
        }
    }

    private final Rig rig;
    private final double legLength;

    private Motions(Rig rig) {
        this.rig = rig;
        legLength = rig.position(rig.legs[0][0]).y();
    }

    static List<Clip> of(Rig rig) {
        Motions motions = new Motions(rig);
        // Legs swing like pendulums, so the period goes with the root of their length.
        float stride = (float) (0.14 * Math.sqrt(motions.legLength));
        return List.of(
                new Motion("idle", 4, rig, motions::idle),
                new Motion("walk", stride, rig, motions::walk),
                new Motion("shake", 2 * stride, rig, motions::shake));
    }

    private void idle(Pose pose, double phase) {
        double breath = Math.sin(2 * TURN * phase);
        double glance = Math.sin(TURN * phase);
        pose.shift(rig.hips, 0, 0.003 * legLength * (breath - 1), 0)
                .turn(rig.neck, 0.02 * breath, 0.14 * glance, 0)
                .turn(rig.head, -0.03 * breath, 0.24 * glance, -0.07 * glance);
        wag(pose, 4 * phase, 0.13);
        stand(pose);
    }

    private void walk(Pose pose, double phase) {
        double sway = Math.sin(TURN * phase);
        double bob = Math.cos(2 * TURN * phase);
        pose.shift(rig.hips, 0, legLength * (-0.035 - 0.008 * bob), 0)
                .turn(rig.hips, 0, 0.035 * sway, 0.03 * sway)
                .turn(rig.spine, 0, -0.03 * sway, -0.03 * sway)
                .turn(rig.chest, 0, -0.03 * sway, -0.02 * sway)
                .turn(rig.neck, 0.12 + 0.025 * bob, 0.03 * sway, 0)
                .turn(rig.head, -0.1 - 0.015 * bob, 0, 0)
                .turn(rig.ears[0], 0.06 * bob, 0, 0.04 + 0.04 * bob)
                .turn(rig.ears[1], 0.06 * bob, 0, -0.04 - 0.04 * bob);
        wag(pose, phase, 0.09);
        for (int leg = 0; leg < rig.legs.length; leg++) {
            step(pose, leg, (phase - FOOTFALLS[leg] + 1) % 1);
        }
    }

    private void step(Pose pose, int leg, double phase) {
        boolean front = leg < 2;
        double swing = Math.max(0, (phase - STANCE) / (1 - STANCE));
        double place = phase < STANCE ? 1 - 2 * phase / STANCE : 2 * ramp(0, 1, swing) - 1;
        double lift = Math.sin(Math.PI * swing);
        double ahead = legLength * (0.3 * place + (front ? 0.03 : 0.1));
        // A shoulder blade slides over the ribs, which is much of a front leg's reach.
        pose.shift(rig.legs[leg][0], 0, 0, (front ? 0.25 : 0.05) * ahead);
        double fold = (front ? -0.3 : -0.36) * place + (front ? 1.15 : 0.1) * lift * (1 - 0.6 * swing);
        pose.plant(rig.legs[leg], ahead, 0.1 * legLength * lift, fold, (front ? 1.4 : 0.8) * lift * (1 - 0.7 * swing));
    }

    /** A twist that starts at the head and travels to the tail. */
    private void shake(Pose pose, double phase) {
        double beat = 7 * TURN * phase;
        double front = ramp(0, 0.12, phase) * ramp(0.85, 0.55, phase);
        double back = ramp(0.15, 0.4, phase) * ramp(1, 0.8, phase);
        double hips = 0.24 * back * Math.sin(beat - 2.4);
        double spine = 0.19 * (front + back) * Math.sin(beat - 1.8);
        double chest = 0.32 * front * Math.sin(beat - 1.2);
        pose.shift(rig.hips, 0, -0.05 * legLength * Math.max(front, back), 0)
                .turn(rig.hips, 0, 0, hips)
                .turn(rig.spine, 0, 0, spine - hips)
                .turn(rig.chest, 0, 0, chest - spine)
                .turn(rig.neck, 0.3 * front, 0.1 * front * Math.sin(beat - 0.6), 0.2 * front * Math.sin(beat - 0.6))
                .turn(rig.head, -0.15 * front, 0, 0.5 * front * Math.sin(beat))
                .turn(rig.ears[0], 0, 0, front * (0.6 - 0.5 * Math.cos(beat)))
                .turn(rig.ears[1], 0, 0, front * (-0.6 - 0.5 * Math.cos(beat)));
        wag(pose, 7 * phase, 0.2 * back);
        stand(pose);
    }

    private void wag(Pose pose, double phase, double amount) {
        for (int i = 0; i < rig.tail.length; i++) {
            pose.turn(rig.tail[i], 0, amount * Math.sin(TURN * phase - 0.6 * i), 0);
        }
    }

    /** With the right feet out of line, so that all four show from the side. */
    private void stand(Pose pose) {
        for (int leg = 0; leg < rig.legs.length; leg++) {
            double ahead = STAGGER[leg];
            pose.plant(rig.legs[leg], ahead * legLength, 0, -ahead, 0);
        }
    }
}
