package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.mesh.internal.TriangleOrder;
import org.joml.Vector3f;

/**
 * One level of detail of a part.
 *
 * @param error how far it may stray from the part's own triangles, in the mesh's units
 */
public record IndexList(int[] indices, float error) {
    /** The side of a square of two triangles, where a point of the skin is likely to lie. */
    public float triangleWidth(float[] positions) {
        double sum = 0;
        double sumOfSquares = 0;
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int first = 0; first < indices.length; first += 3) {
            for (int corner = 0; corner < 3; corner++) {
                Triples.get(positions, indices[first + corner], corners[corner]);
            }
            double square =
                    corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).length();
            sum += square;
            sumOfSquares += square * square;
        }
        return sum > 0 ? (float) Math.sqrt(sumOfSquares / sum) : 0;
    }

    /** For a part whose vertices have been split. {@code sources} has the old vertex of each new one. */
    IndexList onCopies(int[] sources, int oldCount) {
        int[] copies = new int[oldCount];
        Arrays.fill(copies, -1);
        for (int vertex = 0; vertex < sources.length; vertex++) {
            copies[sources[vertex]] = vertex;
        }
        int[] moved = Arrays.stream(indices).map(vertex -> copies[vertex]).toArray();
        return new IndexList(TriangleOrder.forVertexCache(moved, sources.length), error);
    }

    /** The triangles that pass a test of the least and the most share of hairs that grows on their corners. */
    public int[] select(PartData part, BiPredicate<Float, Float> test) {
        float[] trims = part.get(VertexData.TRIMS);
        IntStream.Builder chosen = IntStream.builder();
        for (int first = 0; first < indices.length; first += 3) {
            float least = 1;
            float most = 0;
            for (int at = first; at < first + 3; at++) {
                float share = trims.length == 0 ? 1 : trims[2 * indices[at] + 1];
                least = Math.min(least, share);
                most = Math.max(most, share);
            }
            if (test.test(least, most)) {
                Arrays.stream(indices, first, first + 3).forEach(chosen);
            }
        }
        return chosen.build().toArray();
    }
}
