package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Sorts guides into locks of very uneven size, which are longer along the comb than across it, and smaller where the hair is short. */
public final class Locks {
    /** For each guide: the offset to its lock's middle and the lock's radius, the normal there along the guide's two tangents, the skin's curvature under the lock, and a number from 0 to 1 for it. */
    public static final int FLOATS = 8;

    /** Chosen, against photographs: how much longer than wide a straight lock's patch of skin is. */
    public static final int STRAIGHT = 4;

    /** Likewise: the spread of the logarithm of its width. */
    private static final double UNEVENNESS = 0.55;

    private static final int CANDIDATES = 10;

    private final PartData guides;
    private final float stretch;
    private final float[] positions;
    private final float[] normals;
    private final Vector3f offset = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    private Locks(PartData guides, float stretch) {
        this.stretch = stretch;
        this.guides = guides;
        positions = guides.get(VertexData.POSITIONS);
        normals = guides.get(VertexData.NORMALS);
    }

    /** {@code width} is that of a typical lock of full length, in the mesh's own units, and its patch of skin is {@code stretch} times as long. */
    public static float[] of(HairRoots hairs, double width, int stretch) {
        return new Locks(hairs.guides, stretch).gather(hairs.area, width);
    }

    private float[] gather(double area, double width) {
        int count = guides.vertexCount();
        float[] trims = guides.get(VertexData.TRIMS);
        // The first guides are an even sample, of any density.
        int[] middles = IntStream.range(0, count)
                .filter(guide -> {
                    float length = trims.length == 0 ? 1 : Math.max(trims[2 * guide], 0.12f);
                    // The half keeps rounding from deciding, since the count is often whole.
                    return guide
                            <= 0.5 + area / HairRoots.crowding(length, 1) / (stretch * Math.pow(width * length, 2));
                })
                .toArray();
        Random random = new Random(2);
        double[] sizes = Arrays.stream(middles)
                .mapToDouble(unused -> Math.exp(UNEVENNESS * random.nextGaussian()))
                .toArray();
        double[] seeds = random.doubles(middles.length).toArray();
        PointTree tree = new PointTree(Remapping.apply(positions, count, middles));
        int[] lockOf = new int[count];
        double[] spreads = new double[middles.length];
        double[] lengths = new double[middles.length];
        double[] bends = new double[middles.length];
        int[] members = new int[middles.length];
        for (int guide = 0; guide < count; guide++) {
            int lock = nearestLock(guide, tree, middles, sizes);
            lockOf[guide] = lock;
            if (lock >= 0) {
                spreads[lock] += distanceSquared(guide, middles[lock], 0);
                lengths[lock] += distanceSquared(guide, middles[lock], 1);
                bends[lock] += bend(guide, middles[lock]);
                members[lock]++;
            }
        }
        Matrix3f frame = new Matrix3f();
        float[] locks = new float[FLOATS * count];
        // A guide stands for the skin around it, even alone.
        double ownSpread = area / Math.max(count, 1) / 12;
        for (int guide = 0; guide < count; guide++) {
            int lock = lockOf[guide];
            int middle = lock < 0 ? guide : middles[lock];
            for (int axis = 0; axis < 3; axis++) {
                locks[FLOATS * guide + axis] = positions[3 * middle + axis] - positions[3 * guide + axis];
            }
            Triples.unit(Triples.get(normals, middle, offset))
                    .mulTranspose(HairRoots.frame(Triples.unit(Triples.get(normals, guide, scratch)), frame));
            locks[FLOATS * guide + 4] = offset.x;
            locks[FLOATS * guide + 5] = offset.y;
            locks[FLOATS * guide + 3] =
                    (float) Math.sqrt(3 * (ownSpread + (lock < 0 ? 0 : spreads[lock] / members[lock])));
            locks[FLOATS * guide + 7] = lock < 0 ? random.nextFloat() : (float) seeds[lock];
            locks[FLOATS * guide + 6] =
                    lock < 0 ? 0 : (float) (bends[lock] / (lengths[lock] + ownSpread + Double.MIN_NORMAL));
        }
        return locks;
    }

    /** Or -1 if those near it all face another way. */
    private int nearestLock(int guide, PointTree tree, int[] middles, double[] sizes) {
        Vector3f normal = Triples.get(normals, guide, new Vector3f());
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int lock : tree.nearest(Triples.get(positions, guide, new Vector3f()), CANDIDATES, any -> true)) {
            double distance = distanceSquared(guide, middles[lock], 1 / stretch) / (sizes[lock] * sizes[lock]);
            if (distance < least && Triples.get(normals, middles[lock], scratch).dot(normal) > 0.5f) {
                best = lock;
                least = distance;
            }
        }
        return best;
    }

    /** Their squared distance times the curvature between them. */
    private double bend(int guide, int middle) {
        Triples.get(positions, middle, offset).sub(Triples.get(positions, guide, scratch));
        return Triples.get(normals, middle, scratch).dot(offset)
                - Triples.get(normals, guide, scratch).dot(offset);
    }

    /** With the part along the comb scaled. */
    private double distanceSquared(int guide, int middle, float alongScale) {
        Triples.get(positions, middle, offset).sub(Triples.get(positions, guide, scratch));
        float along = guides.has(VertexData.COMBS)
                ? Triples.unit(Triples.get(guides.get(VertexData.COMBS), guide, scratch))
                        .dot(offset)
                : 0;
        return Math.max(0, offset.lengthSquared() - (1 - alongScale * alongScale) * along * along);
    }
}
