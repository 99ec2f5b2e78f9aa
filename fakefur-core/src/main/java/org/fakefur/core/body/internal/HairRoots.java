package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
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

    /** Of one region. */
    public static final int REGION_RIBBONS = 1 << 15;

    private static final int MOST_GUIDES = 14_000;

    /** A small region gets more guides than its area's share, since a mane hangs far beyond its skin. */
    private static final double LEAST_SHARE_OF_GUIDES = 0.15;
    /** Below this cosine between their normals, a root and a guide are on the two sides of something thin. */
    private static final float LEAST_AGREEMENT = 0.1f;

    public final PartData guides;
    public final float[] roots;

    /**
     * For each of a guide's four bones, an offset and a 0. Skinning a guide by blended weights bends the triangle under it, which is drawn flat, so on a coarse
     * mesh hair would leave the skin. Adding each offset, turned by its bone, puts it back. Empty for a part with no bones.
     */
    public final float[] pivots;
    /** Of the part at rest, with each triangle counted by its {@link #crowding}. */
    public final double area;

    private HairRoots(PartData part, Scatter scatter, double guideCount, double count) {
        area = scatter.area();
        Scatter.Points points = scatter.points((int) Math.ceil(count));
        guides = count == 0
                ? new PartData(new float[0], new int[0])
                : part.atPoints(Arrays.copyOf(points.triangles(), (int) Math.ceil(guideCount)), points.shares());
        guides.hasOwnTangents = part.hasOwnTangents;
        pivots = guides.has(VertexData.WEIGHTS)
                ? part.pivotsOf(guides, points.triangles(), points.shares())
                : new float[0];
        roots = new float[FLOATS * points.triangles().length];
        if (count > 0) {
            attach(part, points.triangles(), points.shares());
        }
    }

    /** One for each part. They share the hairs by their areas. */
    public static List<HairRoots> grow(PreparedMesh mesh) {
        return grow(
                mesh,
                mesh.parts().stream()
                        .map(part ->
                                new Scatter(part, vertex -> crowding(trim(part, vertex, 0), trim(part, vertex, 1))))
                        .toList(),
                MOST_GUIDES,
                MOST_RIBBONS);
    }

    /** Those of one of its regions. They have their coat's whole length, however the mesh is trimmed. */
    public static List<HairRoots> grow(PreparedMesh mesh, int region) {
        List<Scatter> scatters = mesh.parts().stream()
                .map(part -> new Scatter(
                        part,
                        vertex -> trim(part, vertex, 1)
                                * part.get(VertexData.REGIONS)[VertexData.REGIONS.width * vertex + region]))
                .toList();
        double share = Scatter.area(scatters)
                / Scatter.area(mesh.parts().stream()
                        .map(part -> new Scatter(part, vertex -> 1))
                        .toList());
        List<HairRoots> hairs =
                grow(mesh, scatters, MOST_GUIDES * Math.max(share, LEAST_SHARE_OF_GUIDES), REGION_RIBBONS);
        for (HairRoots part : hairs) {
            float[] trims = part.guides.get(VertexData.TRIMS);
            for (int at = 0; at < trims.length; at += 2) {
                trims[at] = 1;
            }
        }
        return hairs;
    }

    private static List<HairRoots> grow(PreparedMesh mesh, List<Scatter> scatters, double guides, int ribbons) {
        double total = Scatter.area(scatters);
        return IntStream.range(0, scatters.size())
                .mapToObj(part -> {
                    double share = scatters.get(part).area() / total;
                    return new HairRoots(mesh.parts().get(part), scatters.get(part), share * guides, share * ribbons);
                })
                .toList();
    }

    private static float trim(PartData part, int vertex, int channel) {
        return part.has(VertexData.TRIMS) ? Math.max(part.get(VertexData.TRIMS)[2 * vertex + channel], 0) : 1;
    }

    public int count() {
        return roots.length / FLOATS;
    }

    /** Short hair hides less, so more of it grows. The twin of {@code fakefurCrowding}. */
    static double crowding(float lengthShare, float hairShare) {
        return hairShare / Math.sqrt(Math.max(lengthShare, 0.12));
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
            int guide = root < guides.vertexCount()
                    ? root
                    : near.length > 0 ? near[0] : tree.nearest(place, 1, any -> true)[0];
            place.sub(Triples.get(positions, guide, other))
                    .mulTranspose(frame(Triples.unit(Triples.get(normals, guide, other)), frame));
            Triples.put(place, roots, 2 * root);
            roots[FLOATS * root + 3] = (float) guide;
            System.arraycopy(uvs, uvs.length == 0 ? 0 : 2 * root, roots, FLOATS * root + 4, uvs.length == 0 ? 0 : 2);
        }
    }

    /** Two tangents and the normal (Duff and others, "Building an Orthonormal Basis, Revisited"). The twin of {@code fakefurRestFrame}. */
    static Matrix3f frame(Vector3fc n, Matrix3f dest) {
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
