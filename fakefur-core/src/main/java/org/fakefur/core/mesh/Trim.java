package org.fakefur.core.mesh;

import static org.fakefur.core.mesh.AnimalLengths.regrown;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Says where a model with no mask or length map is bare or short-haired. The result is two floats for each vertex, for the
 * material's trim attribute: the share of the hair's length, and the share of hairs that grow.
 *
 * <pre>{@code
 * float[] trims = new Trim(positions, indices).shortenLikeAnAnimal(forward, up).bareSphere(nose, 0.02f).toArray();
 * }</pre>
 *
 * <p>All points and directions are in the space of the mesh at rest. Arguments are copied. Not thread-safe.
 */
public final class Trim {

    // Chosen by eye. Distances are shares of the mesh's diagonal.
    private static final double REGROWTH = 0.075;
    private static final double STUBBLE = 0.06;
    private static final double SMALL_PIECE = 0.01;

    private final Topology mesh;
    private final Vector3d[] points;
    private final double size;
    private final double[] lengths;
    private final BitSet bare = new BitSet();
    private final BitSet inMouth = new BitSet();

    /**
     * The full coat everywhere.
     *
     * @throws IllegalArgumentException if the arrays are not a mesh
     */
    public Trim(float[] positions, int[] indices) {
        mesh = new Topology(positions.clone(), indices.clone());
        points = mesh.points();
        size = Math.max(mesh.diagonal(), 1e-30);
        lengths = new double[points.length];
        Arrays.fill(lengths, 1);
    }

    /** Bares the vertices in a ball. */
    public Trim bareSphere(Vector3fc center, float radius) {
        Vector3d middle = checkedCenter(center, radius);
        vertices().filter(vertex -> points[vertex].distance(middle) <= radius).forEach(bare::set);
        return this;
    }

    /** Bares a run of vertices, such as those of one material. */
    public Trim bareVertices(int first, int count) {
        Checks.inRange("the first vertex", first, 0, points.length);
        Checks.inRange("the number of vertices", count, 0, points.length - first);
        bare.set(first, first + count);
        return this;
    }

    /** Bares the vertices that have at least half of their weight on these bones. There are four joints and weights for each vertex. */
    public Trim bareBones(int[] joints, float[] weights, int... bones) {
        if (joints.length != 4 * points.length || weights.length != joints.length) {
            throw new IllegalArgumentException(points.length + " vertices need " + 4 * points.length
                    + " joints and weights, but there are " + joints.length + " and " + weights.length);
        }
        Set<Integer> chosen = Arrays.stream(bones).boxed().collect(Collectors.toSet());
        vertices().forEach(vertex -> {
            double balance = 0;
            double total = 0;
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                balance += chosen.contains(joints[slot]) ? weights[slot] : -weights[slot];
                total += weights[slot];
            }
            bare.set(vertex, bare.get(vertex) || (total > 0 && balance >= 0));
        });
        return this;
    }

    /** Bares each separate piece that has under 1% of the area: on most models the eyes, teeth, claws and whiskers. */
    public Trim bareSmallPieces() {
        int[] pieces = mesh.pieces();
        double[] shares = mesh.areaShares(pieces);
        // A body that is nothing but small pieces keeps its coat.
        if (Arrays.stream(shares).filter(share -> share < SMALL_PIECE).sum() < 0.25) {
            vertices()
                    .filter(vertex -> shares[pieces[vertex]] > 0 && shares[pieces[vertex]] < SMALL_PIECE)
                    .forEach(bare::set);
        }
        return this;
    }

    /** Cuts the hair in a ball to a share of its length, 0 to 1. It has grown back by twice the radius. */
    public Trim shortenSphere(Vector3fc center, float radius, float share) {
        Vector3d middle = checkedCenter(center, radius);
        Checks.inRange("the share of the length", share, 0, 1);
        vertices().forEach(vertex -> cut(vertex, share, points[vertex].distance(middle) / radius - 1));
        return this;
    }

    /**
     * Shortens the hair of the face, the ears and the paws, and bares the inside of the mouth, on an animal that stands on four legs or upright. A shape
     * that is no animal, such as a ball or a cushion, is left as it is.
     */
    public Trim shortenLikeAnAnimal(Vector3fc forward, Vector3fc up) {
        BodyPlan plan = new BodyPlan(
                mesh,
                new Vector3d(forward).div(Checks.direction("forward", forward.x(), forward.y(), forward.z())),
                new Vector3d(up).div(Checks.direction("up", up.x(), up.y(), up.z())));
        if (plan.kind != BodyPlan.Kind.NO_ANIMAL) {
            double[] shares = AnimalLengths.of(mesh, plan);
            vertices().forEach(vertex -> cut(vertex, shares[vertex], 0));
            inMouth.or(Mouth.inside(mesh, plan, AnimalLengths.faceReach(plan)));
        }
        return this;
    }

    /** Two floats for each vertex. Hair is stubble beside bare skin and grows back gradually, so that it never covers an eye. */
    public float[] toArray() {
        // The chin is near the tongue, but its hair cannot cover it.
        NearestPoint nearest = new NearestPoint(
                bare.stream()
                        .filter(vertex -> !inMouth.get(vertex))
                        .mapToObj(vertex -> points[vertex])
                        .toList(),
                REGROWTH * size);
        float[] trims = new float[2 * points.length];
        vertices().filter(vertex -> !bare.get(vertex) && !inMouth.get(vertex)).forEach(vertex -> {
            trims[2 * vertex] = (float)
                    Math.min(lengths[vertex], regrown(STUBBLE, nearest.distance(points[vertex]) / (REGROWTH * size)));
            trims[2 * vertex + 1] = 1;
        });
        return trims;
    }

    private void cut(int vertex, double share, double growth) {
        lengths[vertex] = Math.min(lengths[vertex], regrown(share, growth));
    }

    private IntStream vertices() {
        return IntStream.range(0, points.length);
    }

    private static Vector3d checkedCenter(Vector3fc center, float radius) {
        Checks.finite("a sphere's centre", center.x(), center.y(), center.z());
        Checks.positive("a sphere's radius", radius);
        return new Vector3d(center);
    }

    /** Whether the name of a bone or a material is one such as "Eye_L" or "tongue", on which no fur grows. It goes by whole words. */
    public static boolean isUsuallyBare(String name) {
        return BareNames.matches(name);
    }
}
