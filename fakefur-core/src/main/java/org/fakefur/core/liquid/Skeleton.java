package org.fakefur.core.liquid;

import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Capsule;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A character's bones as the liquid sees them: in metres, and moving evenly from one of the host's poses to the next. */
final class Skeleton {
    /** Chosen: a body whose speed changes by more than this from one pose to the next was put there. */
    private static final double TELEPORT_SPEED = 10;

    /** It must also be this far from where it was heading, since poses that come less often than frames stop and go. */
    private static final double TELEPORT_DISTANCE = 0.25;

    final Bone[] bones;
    private final Body body;
    private final Vector3d center = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d nextCenter = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private boolean teleported = true;
    /** In the last step. */
    boolean jumped;

    Skeleton(Body body) {
        this.body = body;
        bones = Stream.generate(Bone::new).limit(body.surface.boneNames.size()).toArray(Bone[]::new);
    }

    /** Takes the host's pose, that many seconds after the last. With 0, the body is taken to have been put there. */
    void read(double seconds, double unitsPerMeter) {
        synchronized (body) {
            for (int bone = 0; bone < bones.length; bone++) {
                body.pose
                        .bone(bone, bones[bone].goal)
                        .scaleLocal(1 / unitsPerMeter, 1 / unitsPerMeter, 1 / unitsPerMeter);
            }
        }
        List<Capsule> capsules = body.surface.capsules;
        nextCenter.zero();
        for (int i = 0; i < capsules.size(); i++) {
            Capsule capsule = capsules.get(i);
            nextCenter.fma(
                    1.0 / capsules.size(), bones[capsule.bone()].goal.transformPosition(scratch.set(capsule.from())));
        }
        nextCenter.sub(center, scratch).mul(seconds > 0 ? 1 / seconds : 0);
        teleported |=
                seconds == 0 || scratch.distance(velocity) > Math.max(TELEPORT_SPEED, TELEPORT_DISTANCE / seconds);
        velocity.set(scratch);
        center.set(nextCenter);
    }

    /** Goes that share of the way to the host's pose. */
    void step(double share) {
        for (Bone bone : bones) {
            if (teleported || bone.wouldSnap()) {
                bone.jump();
            } else {
                bone.step(share);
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
