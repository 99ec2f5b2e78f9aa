package org.fakefur.core.liquid;

import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.paint.internal.Agitation;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Capsule;
import org.fakefur.core.paint.internal.SkinIndex;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A character as an obstacle. Its capsules say which bones a particle comes near; within one, the particle flies on to the skin's sample
 * points, since a capsule stands centimetres off the coat. It then rides on those, in the space of the mesh at rest.
 */
final class Skin extends Obstacle {
    /** Chosen: a capsule holds only most of its skin, so it is widened by this factor. */
    private static final float WIDENING = 1.3f;
    /** Chosen: liquid lies on wet hair, this far above the skin. */
    private static final double COAT = 0.004;

    private static final int GROUP = 10;

    /** Chosen, in seconds. */
    private static final double SHAKE_MEMORY = 0.1;

    final Body body;
    final Skeleton skeleton;
    final Agitation agitation;

    private final Brush brush;
    private final SkinSamples samples;
    private final SkinIndex index;
    private final List<Capsule> capsules;
    /** Around all that each capsule passed in this step, around each group of those, and around them all. */
    private final Box[] boxes;

    private final Box[] groups;

    private final Box bounds = new Box();
    private final Vector3f start = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d posed = new Vector3d();

    Skin(World world, Body body) {
        this.body = body;
        skeleton = new Skeleton(body);
        brush = new Brush(world, body);
        samples = body.surface.samples;
        agitation = new Agitation(samples, this::accelerationAt, SHAKE_MEMORY);
        index = body.surface.index();
        capsules = body.surface.capsules;
        boxes = Stream.generate(Box::new).limit(capsules.size()).toArray(Box[]::new);
        groups = Stream.generate(Box::new).limit(capsules.size() / GROUP + 1).toArray(Box[]::new);
    }

    /** Goes that share of the way to the host's pose. */
    void step(double share) {
        skeleton.step(share);
        bounds.clear();
        for (int i = 0; i < boxes.length; i++) {
            Capsule capsule = capsules.get(i);
            Bone bone = skeleton.bones[capsule.bone()];
            if (i % GROUP == 0) {
                groups[i / GROUP].clear();
            }
            boxes[i].clear();
            double radius = WIDENING * capsule.radius() * bone.largestScale + COAT;
            for (int corner = 0; corner < 4 && bone.scale > 0; corner++) {
                (corner < 2 ? bone.now : bone.before)
                        .transformPosition(scratch.set(corner % 2 == 0 ? capsule.from() : capsule.to()));
                boxes[i].add(scratch, radius);
            }
            groups[i / GROUP].add(boxes[i]);
            bounds.add(boxes[i]);
        }
    }

    @Override
    void sweep(Vector3dc from, Vector3dc to, double radius, Impact impact) {
        if (!bounds.meets(impact.swept)) {
            return;
        }
        for (int group = 0; group < groups.length; group++) {
            int end = groups[group].meets(impact.swept) ? Math.min(boxes.length, GROUP * (group + 1)) : 0;
            for (int i = GROUP * group; i < end; i++) {
                if (boxes[i].meets(impact.swept)) {
                    march(capsules.get(i), from, to, radius, impact);
                }
            }
        }
    }

    // In the bone's own space, so that the bone's motion counts as much as the particle's.
    private void march(Capsule capsule, Vector3dc from, Vector3dc to, double radius, Impact impact) {
        Bone bone = skeleton.bones[capsule.bone()];
        start.set(bone.inverseBefore.transformPosition(from, scratch));
        float length =
                way.set(bone.inverse.transformPosition(to, scratch)).sub(start).length();
        float clearance = (float) ((radius + COAT) / bone.scale);
        float stride = Math.max(clearance, Math.min(capsule.radius(), body.surface.size / 64));
        for (double share = 0; length > 0 && share < impact.share; ) {
            start.fma((float) share, way, point);
            float advance = Capsule.nearestOnAxis(capsule.from(), capsule.to(), point, normal)
                            .distance(point)
                    - WIDENING * capsule.radius()
                    - clearance;
            if (advance <= 0) {
                int sample = index.nearest(point);
                float gap = index.heightAbove(sample, point) - clearance;
                float closing = -normalOf(sample).dot(way) / length;
                if (gap <= 0
                        && closing > 0
                        && index.covers(sample, point, clearance)
                        && isPosedNear(sample, bone, 2 * stride)) {
                    impact.obstacle = this;
                    impact.share = share;
                    impact.footing.rest.set(point);
                    settle(impact.footing, sample, radius, impact.position);
                    return;
                }
                advance = gap > 0 && closing > 0 ? Math.min(stride, gap / closing) : stride;
            }
            if (share == 1) {
                return;
            }
            share = Math.min(1, share + Math.max(Math.max(advance, clearance / 4) / length, 1e-6));
        }
    }

    // Skin that is near at rest may belong to a limb that has swung away.
    private boolean isPosedNear(int sample, Bone bone, float restDistance) {
        return skeleton.boneOf(sample).scale > 0
                && skeleton.place(sample, point, posed).distance(bone.now.transformPosition(scratch.set(point)))
                        < restDistance * bone.scale;
    }

    @Override
    boolean carry(Particle particle) {
        Footing footing = particle.footing;
        Bone bone = skeleton.boneOf(footing.sample);
        if (bone.scale == 0) {
            return false;
        }
        footing.rest.add(
                way.set(bone.inverse.transformDirection(footing.run, scratch).mul(Liquid.STEP)));
        int sample = index.slide(footing.sample, footing.rest);
        if (skeleton.boneOf(sample).scale == 0) {
            return false;
        }
        settle(footing, sample, particle.radius, particle.position);
        return index.covers(sample, footing.rest, 0);
    }

    /** Puts a footing on the skin around a sample point, and gives the centre of a drop there. */
    void settle(Footing footing, int sample, double radius, Vector3d center) {
        footing.sample = sample;
        footing.rest.fma(-index.heightAbove(sample, footing.rest), normalOf(sample));
        Matrix4x3dc inverse = skeleton.boneOf(sample).inverse;
        footing.normal.set(
                inverse.m00() * normal.x + inverse.m01() * normal.y + inverse.m02() * normal.z,
                inverse.m10() * normal.x + inverse.m11() * normal.y + inverse.m12() * normal.z,
                inverse.m20() * normal.x + inverse.m21() * normal.y + inverse.m22() * normal.z);
        footing.normal.div(Math.max(footing.normal.length(), 1e-30));
        skeleton.place(sample, footing.rest, center).fma(COAT + radius, footing.normal);
    }

    @Override
    Vector3d velocity(Footing footing, Vector3d dest) {
        skeleton.boneOf(footing.sample).velocity.transformPosition(dest.set(footing.rest));
        return dest.mul(Math.min(1, Clinging.FASTEST_THROW / dest.length()));
    }

    @Override
    Vector3d shownVelocity(Footing footing, Vector3d dest) {
        Bone bone = skeleton.boneOf(footing.sample);
        bone.now.transformPosition(dest.set(footing.rest)).sub(bone.before.transformPosition(posed.set(footing.rest)));
        return dest.mul(Math.min(1 / Liquid.STEP, Clinging.FASTEST_THROW / dest.length()));
    }

    @Override
    Vector3d acceleration(Footing footing, Vector3d dest) {
        return skeleton.boneOf(footing.sample).acceleration.transformPosition(dest.set(footing.rest));
    }

    @Override
    void paint(Particle particle) {
        int sample = particle.footing.sample;
        brush.paint(particle, particle.footing.rest, normalOf(sample), skeleton.boneOf(sample).scale, skeleton.scale);
    }

    private Vector3d accelerationAt(int sample, Vector3d dest) {
        return skeleton.boneOf(sample)
                .acceleration
                .transformPosition(dest.set(Triples.get(samples.positions, sample, point)));
    }

    private Vector3fc normalOf(int sample) {
        return normal.set(
                samples.normals[3 * sample], samples.normals[3 * sample + 1], samples.normals[3 * sample + 2]);
    }

    @Override
    boolean hasJumped() {
        return skeleton.jumped;
    }
}
