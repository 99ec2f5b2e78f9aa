package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where one part's hairs grow. Any first so many are an even sample, so a level of detail is a count. The very first are also the guides, which are
 * posed, bent and lit for the rest. It does not depend on the coat. Immutable.
 */
public final class HairRoots {
    /** Of a whole mesh. */
    public static final int MOST_RIBBONS = 1 << 17;
    /** For each root: its offset from its guide along that one's two tangents and its normal, the guide, and its own UV. */
    public static final int FLOATS = 6;

    private static final int MOST_GUIDES = 14_000;
    /** Below this cosine between their normals, a root and a guide are on the two sides of something thin. */
    private static final float LEAST_AGREEMENT = 0.1f;

    public final PartData guides;
    public final float[] roots;
    /** Of the part at rest, with each triangle counted by its {@link #crowding}. */
    public final double area;

    private HairRoots(PartData part, double[] cumulativeAreas, double share) {
        area = cumulativeAreas.length == 0 ? 0 : cumulativeAreas[cumulativeAreas.length - 1];
        int guideCount = (int) Math.ceil(share * MOST_GUIDES);
        int count = (int) Math.ceil(share * MOST_RIBBONS);
        int[] triangles = new int[count];
        float[] shares = new float[2 * count];
        Random random = new Random(1);
        for (int root = 0; root < count; root++) {
            // Van der Corput's sequence along the triangles, whose order keeps neighbours together.
            int found = Arrays.binarySearch(
                    cumulativeAreas, area * (Integer.toUnsignedLong(Integer.reverse(root)) + 0.5) / 0x1p32);
            triangles[root] = found < 0 ? -found - 1 : found;
            float reach = (float) Math.sqrt(random.nextFloat());
            shares[2 * root + 1] = reach * random.nextFloat();
            shares[2 * root] = reach - shares[2 * root + 1];
        }
        guides = count == 0
                ? new PartData(new float[0], new int[0])
                : part.atPoints(Arrays.copyOf(triangles, guideCount), shares);
        guides.hasOwnTangents = part.hasOwnTangents;
        roots = new float[FLOATS * count];
        if (count > 0) {
            attach(part, triangles, shares);
        }
    }

    /** One for each part. They share the hairs by their areas. */
    public static List<HairRoots> grow(PreparedMesh mesh) {
        List<double[]> areas =
                mesh.parts().stream().map(HairRoots::cumulativeAreas).toList();
        double[] totals = areas.stream()
                .mapToDouble(own -> own.length == 0 ? 0 : own[own.length - 1])
                .toArray();
        double total = Math.max(Arrays.stream(totals).sum(), Double.MIN_NORMAL);
        return IntStream.range(0, totals.length)
                .mapToObj(part -> new HairRoots(mesh.parts().get(part), areas.get(part), totals[part] / total))
                .toList();
    }

    public int count() {
        return roots.length / FLOATS;
    }

    /** Short hair hides less, so more of it grows. The twin of {@code fakefurCrowding}. */
    static double crowding(float lengthShare, float hairShare) {
        return hairShare / Math.sqrt(Math.max(lengthShare, 0.12));
    }

    private static double[] cumulativeAreas(PartData part) {
        float[] positions = part.get(VertexData.POSITIONS);
        float[] trims = part.get(VertexData.TRIMS);
        double[] areas = new double[part.indices.length / 3];
        Vector3f origin = new Vector3f();
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        double sum = 0;
        for (int triangle = 0; triangle < areas.length; triangle++) {
            Triples.get(positions, part.indices[3 * triangle], origin);
            Triples.get(positions, part.indices[3 * triangle + 1], first).sub(origin);
            double area = first.cross(Triples.get(positions, part.indices[3 * triangle + 2], second)
                                    .sub(origin))
                            .length()
                    / 2;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = part.indices[3 * triangle + corner];
                sum += area
                        / 3
                        * (trims.length == 0 ? 1 : crowding(trims[2 * vertex], Math.max(trims[2 * vertex + 1], 0)));
            }
            areas[triangle] = sum;
        }
        return areas;
    }

    private void attach(PartData part, int[] triangles, float[] shares) {
        float[] positions = part.interpolated(part.get(VertexData.POSITIONS), triangles, shares);
        float[] normals = part.interpolated(part.get(VertexData.NORMALS), triangles, shares);
        float[] uvs = part.interpolated(part.get(VertexData.UVS), triangles, shares);
        PointTree tree = new PointTree(guides.get(VertexData.POSITIONS));
        Vector3f place = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f other = new Vector3f();
        Matrix3f frame = new Matrix3f();
        for (int root = 0; root < count(); root++) {
            Triples.get(positions, root, place);
            Triples.get(normals, root, normal);
            int[] near = tree.nearest(
                    place, 1, guide -> Triples.get(normals, guide, other).dot(normal) > LEAST_AGREEMENT);
            int guide = near.length > 0 ? near[0] : tree.nearest(place, 1, any -> true)[0];
            place.sub(Triples.get(positions, guide, other))
                    .mulTranspose(frame(Triples.unit(Triples.get(normals, guide, other)), frame));
            Triples.put(place, roots, 2 * root);
            roots[FLOATS * root + 3] = (float) guide;
            System.arraycopy(uvs, uvs.length == 0 ? 0 : 2 * root, roots, FLOATS * root + 4, uvs.length == 0 ? 0 : 2);
        }
    }

    /** Two tangents and the normal (Duff and others, "Building an Orthonormal Basis, Revisited"). The twin of {@code fakefurRestFrame}. */
    private static Matrix3f frame(Vector3fc n, Matrix3f dest) {
        float sign = n.z() < 0 ? -1 : 1;
        float a = -1 / (sign + n.z());
        float b = n.x() * n.y() * a;
        return dest.set(
                1 + sign * n.x() * n.x() * a,
                sign * b,
                -sign * n.x(),
                b,
                sign + n.y() * n.y() * a,
                -n.y(),
                n.x(),
                n.y(),
                n.z());
    }
}
