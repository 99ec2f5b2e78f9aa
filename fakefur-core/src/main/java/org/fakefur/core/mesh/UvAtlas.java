package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.internal.VertexMap;
import org.fakefur.core.mesh.internal.IndexTable;
import org.fakefur.core.mesh.internal.Topology;

/**
 * A unique UV layout for any triangle mesh: no two points of the surface share a place in 0..1, and texels are about the
 * same size everywhere. Seams split vertices, so the host rebuilds its vertex buffers with {@link #remap}. Immutable.
 */
public final class UvAtlas extends Handle<VertexMap> {
    static {
        Opener.register(UvAtlas.class, VertexMap.class, UvAtlas::new);
    }

    private final VertexMap map;

    UvAtlas(VertexMap map) {
        super(map);
        this.map = map;
    }

    private static VertexMap split(Topology mesh, float[] cornerUvs) {
        int[] indices = new int[3 * mesh.triangleCount()];
        int[] sources = new int[indices.length];
        float[] unique = new float[cornerUvs.length];
        IndexTable seen = new IndexTable(indices.length);
        int count = 0;
        for (int corner = 0; corner < indices.length; corner++) {
            int source = mesh.vertex(corner / 3, corner % 3);
            float u = cornerUvs[2 * corner];
            float v = cornerUvs[2 * corner + 1];
            indices[corner] = seen.findOrAdd(
                    source * 1_000_003L + Float.floatToIntBits(u + 2 * v),
                    count,
                    each -> sources[each] == source && unique[2 * each] == u && unique[2 * each + 1] == v);
            if (indices[corner] == count) {
                sources[count] = source;
                unique[2 * count] = u;
                unique[2 * count + 1] = v;
                count++;
            }
        }
        return new VertexMap(
                mesh.vertexCount(), Arrays.copyOf(sources, count), indices, Arrays.copyOf(unique, 2 * count));
    }

    /**
     * Unwraps a mesh, always to the same result. Its triangles may be degenerate, duplicated or non-manifold; one with no
     * area gets none in the atlas. The arrays are not kept.
     *
     * @param resolution the side, 16 to 16,384 texels, of the smallest texture that will use the layout
     * @param gutter free texels around each chart at that resolution, 0 to 64; charts are twice this apart
     * @throws IllegalArgumentException if the arrays are not a mesh, or its charts do not fit
     */
    public static UvAtlas unwrap(float[] positions, int[] indices, int resolution, int gutter) {
        Checks.inRange("the atlas resolution", resolution, 16, 16_384);
        Checks.inRange("the gutter", gutter, 0, 64);
        Topology mesh = new Topology(positions, indices);
        List<FlatChart> charts = ChartGrower.charts(mesh).stream()
                .map(FlatChart::new)
                .sorted(Comparator.comparingDouble(chart -> -chart.height))
                .toList();
        ChartPacker.Layout layout = ChartPacker.pack(charts, resolution, gutter);

        float[] cornerUvs = new float[2 * indices.length];
        BitSet placed = new BitSet();
        for (int i = 0; i < charts.size(); i++) {
            FlatChart chart = charts.get(i);
            for (int j = 0; j < chart.corners.length; j++) {
                cornerUvs[6 * chart.triangles.get(j / 6) + j % 6] =
                        (float) ((layout.origins()[2 * i + j % 2] + layout.scale() * chart.corners[j]) / resolution);
            }
            chart.triangles.forEach(placed::set);
        }
        collapseTheRest(mesh, placed, cornerUvs);
        return new UvAtlas(split(mesh, cornerUvs));
    }

    /** The triangles, in their original order and winding, over the new vertices. A copy. */
    public int[] indices() {
        return map.indices().clone();
    }

    /** Two floats for each new vertex. A copy. */
    public float[] uvs() {
        return map.uvs().clone();
    }

    /** For each new vertex, the original one that it copies. A copy. */
    public int[] sourceVertices() {
        return map.sources().clone();
    }

    /** An attribute of the original vertices, with any number of floats each, for the new vertices. */
    public float[] remap(float[] attribute) {
        return Remapping.apply(attribute, map.originalCount(), map.sources());
    }

    /** As {@link #remap(float[])}, for integers such as joints. */
    public int[] remap(int[] attribute) {
        return Remapping.apply(attribute, map.originalCount(), map.sources());
    }

    // Skinning can open up a triangle that has no area at rest, so it reads a texel of the skin next to it.
    private static void collapseTheRest(Topology mesh, BitSet placed, float[] cornerUvs) {
        int[] cornerAt = new int[mesh.vertexCount()];
        placed.stream()
                .forEach(triangle -> IntStream.range(0, 3)
                        .forEach(corner ->
                                cornerAt[mesh.welded(mesh.vertex(triangle, corner))] = 3 * triangle + corner));
        for (int triangle = placed.nextClearBit(0);
                triangle < mesh.triangleCount();
                triangle = placed.nextClearBit(triangle + 1)) {
            for (int corner = 0; corner < 3; corner++) {
                System.arraycopy(
                        cornerUvs,
                        2 * cornerAt[mesh.welded(mesh.vertex(triangle, 0))],
                        cornerUvs,
                        6 * triangle + 2 * corner,
                        2);
            }
        }
    }
}
