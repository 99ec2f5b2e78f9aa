package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.sculpt.Shape;
import org.fakefur.examples.sculpt.Shell;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What each vertex of a shell knows: its normal, regions, bones and comb. All come from the solids nearest to it, and
 * are then spread along the surface, so that a paw never takes from the paw beside it.
 */
final class Skin {
    static final int REGIONS = Region.values().length;

    final Shell shell;
    final float[] normals;
    final float[] regions;
    final float[] comb;
    final float[] occlusion;

    /** One weight for every joint of the rig. */
    final float[] weights;

    private final Rig rig;
    private final Build build;
    private final Head head;

    /** {@code only} is the region of a shell that has just one, and null for the body. */
    Skin(Shell shell, Shape solid, @Nullable Region only, Anatomy anatomy, Breed breed, Rig rig) {
        this.shell = shell;
        this.rig = rig;
        build = breed.build();
        head = breed.head();
        int count = shell.vertexCount();
        // An ear is too thin for its distance field to give a steady normal at the rim.
        normals = only == Region.EAR ? shell.normals() : new float[3 * count];
        regions = new float[REGIONS * count];
        comb = new float[3 * count];
        occlusion = new float[count];
        weights = new float[rig.size() * count];
        IntStream.range(0, count).parallel().forEach(vertex -> {
            Vector3f point = Vectors.get(shell.positions(), vertex, new Vector3f());
            Vector3f normal = only == Region.EAR
                    ? Vectors.get(normals, vertex, new Vector3f()).normalize()
                    : solid.normal(point, 0.2 * head.scale(), new Vector3f());
            Vectors.put(normal, normals, vertex);
            occlusion[vertex] = occlusion(anatomy, point, normal);
            if (only == null) {
                shareAmong(anatomy.regions, vertex, point);
            } else {
                claim(only, 1, vertex, point);
            }
        });
        shell.spread(normals, only == Region.EAR ? 2 : 0);
        CompletableFuture<Void> bones = CompletableFuture.runAsync(() -> shell.spread(weights, 24));
        shell.spread(comb, 20);
        shell.spread(regions, 4);
        shell.spread(occlusion, 2);
        bones.join();
    }

    private void shareAmong(Map<Region, Shape> solids, int vertex, Vector3fc point) {
        double[] closeness = new double[REGIONS];
        solids.forEach((region, solid) -> closeness[region.slot()] =
                Math.exp(-solid.distance(Math.abs(point.x()), point.y(), point.z()) / (0.6 * build.unit())));
        double total = Arrays.stream(closeness).sum();
        solids.keySet().forEach(region -> claim(region, closeness[region.slot()] / total, vertex, point));
    }

    private void claim(Region region, double share, int vertex, Vector3fc point) {
        if (share < 1e-3) {
            return;
        }
        regions[REGIONS * vertex + region.slot()] = (float) share;
        int side = point.x() < 0 ? 1 : 0;
        int[] chain = switch (region) {
            case TORSO -> new int[] {rig.hips, rig.spine, rig.chest};
            case NECK -> new int[] {rig.chest, rig.neck, rig.head};
            case HEAD, EYE -> new int[] {rig.head};
            case FRONT_LEG -> withParent(rig.legs[side]);
            case HIND_LEG -> withParent(rig.legs[2 + side]);
            case TAIL -> withParent(rig.tail);
            case EAR -> new int[] {rig.head, rig.ears[side]};
        };
        double remaining = share;
        for (int i = 0; i < chain.length; i++) {
            double passed = i + 1 < chain.length ? pastJoint(region, chain, i + 1, point) : 0;
            weights[rig.size() * vertex + chain[i]] += (float) (remaining * (1 - passed));
            remaining *= passed;
        }
        Vectors.put(Vectors.get(comb, vertex, new Vector3f()).fma((float) share, combOf(region, point)), comb, vertex);
    }

    private int[] withParent(int[] chain) {
        return IntStream.concat(IntStream.of(rig.parent(chain[0])), Arrays.stream(chain))
                .toArray();
    }

    /** How far a point lies beyond a joint of a chain, from 0 to 1. */
    private double pastJoint(Region region, int[] chain, int index, Vector3fc point) {
        Vector3fc joint = rig.position(chain[index]);
        Vector3f offset = point.sub(joint, new Vector3f());
        double span = joint.distance(rig.position(chain[index - 1]));
        return switch (region) {
            case EAR ->
                ramp(0.5, 4, offset.length() / head.scale())
                        * ramp(-1, 1, (Math.abs(point.x()) - Math.abs(joint.x())) / head.scale());
            case FRONT_LEG, HIND_LEG -> {
                double reach = index == 1 ? 0.14 * build.withers() : 0.3 * span;
                yield ramp(reach, -reach, offset.y);
            }
            case TAIL -> ramp(-4, 4, offset.dot(tailHeading(index - 1)) / build.unit());
            default ->
                ramp(-0.6, 0.6, offset.dot(joint.sub(rig.position(chain[index - 1]), new Vector3f())) / (span * span));
        };
    }

    private Vector3f tailHeading(int segment) {
        return Build.point(build.tail()[segment + 1])
                .sub(Build.point(build.tail()[segment]))
                .normalize();
    }

    private Vector3f combOf(Region region, Vector3fc point) {
        Vector3f direction = switch (region) {
            case TORSO ->
                new Vector3f()
                        .set(
                                0.04 * point.x() / build.unit(),
                                -0.35
                                        - 1.2 * ramp(-6, 4, (point.z() - build.chest()) / build.unit())
                                        - 1.5 * ramp(5, -5, (point.z() - build.rump()) / build.unit()),
                                -1);
            case NECK ->
                Build.point(build.neck()[0]).sub(head.center()).normalize().add(0, -0.35f, 0);
            case HEAD, EYE ->
                point.sub(head.nose().bounds().center().add(0, 0, 2).mulPosition(head.frame()), new Vector3f());
            case FRONT_LEG, HIND_LEG ->
                new Vector3f()
                        .set(
                                0,
                                -1,
                                -0.3
                                        - 0.9 * ramp(0.55, 0.95, point.y() / build.withers())
                                        + 1.6
                                                * ramp(
                                                        1.8,
                                                        0.6,
                                                        point.y()
                                                                / build.front().paw()));
            case TAIL ->
                IntStream.range(0, rig.tail.length)
                        .mapToObj(i ->
                                tailHeading(i).div((float) Math.pow(point.distance(rig.position(rig.tail[i])), 3)))
                        .reduce(new Vector3f(), Vector3f::add);
            case EAR ->
                new Vector3f(Math.abs(point.x()), point.y(), point.z())
                        .sub(head.earRoot().mul(0.6f, 1, 1, new Vector3f()).mulPosition(head.frame()))
                        .mul(Math.signum(point.x()), 1, 1);
        };
        return direction.normalize();
    }

    /** How closed in a point is, from 0 to 1: how much nearer other skin is than the way out along the normal. */
    private float occlusion(Anatomy anatomy, Vector3fc point, Vector3fc normal) {
        double sum = 0;
        for (double reach : new double[] {0.6, 1.5, 3.5}) {
            float step = (float) (reach * head.scale());
            Vector3f probe = point.fma(step, normal, new Vector3f());
            sum += ramp(0.85, -0.1, Math.min(anatomy.body.distance(probe), anatomy.ears.distance(probe)) / step);
        }
        return (float) (sum / 3);
    }
}
