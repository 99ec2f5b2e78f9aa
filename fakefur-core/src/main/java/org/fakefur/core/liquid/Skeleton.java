package org.fakefur.core.liquid;

import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.internal.PoseRates;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Capsule;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A character's bones as the liquid sees them: in metres, and moving evenly from one of the host's poses to the next. */
final class Skeleton {
    /** Chosen: a body whose speed changes by more than this from one pose to the next was put there. */
    private static final double TELEPORT_SPEED = 10;

    /** It must also be this far from where it was heading, and two strides more, since a frame may show no fixed step or two. */
    private static final double TELEPORT_DISTANCE = 0.25;
    /** Chosen, in seconds: a few of the slowest steps. */
    private static final double STRIDE_MEMORY = 0.2;

    private static final double LONGEST_STRIDE = Clinging.FASTEST_THROW * PoseRates.SLOWEST_STEP;

    final Bone[] bones;
    private final Body body;
    private final Vector3d center = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d nextCenter = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final PoseRates rates;
    /** The furthest that it has lately moved from one pose to the next. */
    private double stride;

    private boolean teleported = true;
    /** In the last step. */
    boolean jumped;
    /** Metres in a unit of the mesh at rest, over all the skin that shows. */
    double scale;

    Skeleton(Body body) {
        this.body = body;
        bones = Stream.generate(Bone::new).limit(body.surface.boneNames.size()).toArray(Bone[]::new);
        rates = new PoseRates(bones.length);
    }

    /** Takes the host's pose, that many seconds after the last. With 0, the body is taken to have been put there. */
    void read(double seconds, double unitsPerMeter) {
        synchronized (body) {
            for (int bone = 0; bone < bones.length; bone++) {
                body.pose
                        .bone(bone, bones[bone].goal)
                        .scaleLocal(1 / unitsPerMeter, 1 / unitsPerMeter, 1 / unitsPerMeter);
                bones[bone].hidden = body.pose.isHidden(bone);
            }
            scale = body.pose.bodyScale() / unitsPerMeter;
        }
        if (followCenter(seconds)) {
            teleported = true;
            rates.restart();
        }
        for (int bone = 0; bone < bones.length; bone++) {
            bones[bone].goal.get(rates.pose, PoseRates.ELEMENTS * bone);
        }
        rates.advance(seconds);
    }

    /** Says whether the body was put where it is. */
    private boolean followCenter(double seconds) {
        List<Capsule> capsules = body.surface.capsules;
        nextCenter.zero();
        for (int i = 0; i < capsules.size(); i++) {
            Capsule capsule = capsules.get(i);
            nextCenter.fma(
                    1.0 / capsules.size(), bones[capsule.bone()].goal.transformPosition(scratch.set(capsule.from())));
        }
        double offCourse = center.fma(seconds, velocity, scratch).distance(nextCenter);
        boolean put = seconds == 0 || offCourse > Math.max(TELEPORT_SPEED * seconds, TELEPORT_DISTANCE) + 2 * stride;
        double moved = seconds == 0 ? 0 : Math.min(nextCenter.distance(center), LONGEST_STRIDE);
        stride = Math.max(moved, stride / (1 + seconds / STRIDE_MEMORY));
        nextCenter.sub(center, velocity).mul(seconds > 0 ? 1 / seconds : 0);
        center.set(nextCenter);
        return put;
    }

    /** Goes that share of the way to the host's pose. */
    void step(double share) {
        for (int bone = 0; bone < bones.length; bone++) {
            if (teleported) {
                bones[bone].jump();
            } else {
                bones[bone].step(share, rates, bone);
            }
        }
        jumped = teleported;
        teleported = false;
    }

    /** Where a place at rest is in the world, if it is skinned as a sample point is. */
    Vector3d place(int sample, Vector3fc rest, Vector3d dest) {
        SkinSamples samples = body.surface.samples;
        dest.zero();
        double total = 0;
        for (int slot = 4 * sample; slot < 4 * sample + 4 && samples.weights[slot] > 0; slot++) {
            dest.fma(samples.weights[slot], bones[samples.joints[slot]].now.transformPosition(scratch.set(rest)));
            total += samples.weights[slot];
        }
        // Floats' sum is not quite 1, which would show far from the origin.
        return dest.div(total);
    }

    /** The bone that dominates a sample point. */
    Bone boneOf(int sample) {
        return bones[body.surface.samples.joints[4 * sample]];
    }
}
