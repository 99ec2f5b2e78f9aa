package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.fakefur.core.mesh.internal.Topology;

/** The triangles around each welded vertex. */
final class Neighborhood {
    /** Receives a triangle's other two corners, welded, in its winding order. */
    interface Corner {
        void accept(int next, int previous);
    }

    private final int[] first;
    private final int[] others;

    Neighborhood(Topology mesh) {
        first = new int[mesh.vertexCount() + 1];
        others = new int[6 * mesh.triangleCount()];
        int corners = 3 * mesh.triangleCount();
        IntBinaryOperator vertexAt = (corner, ahead) -> mesh.welded(mesh.vertex(corner / 3, (corner + ahead) % 3));
        for (int corner = 0; corner < corners; corner++) {
            first[vertexAt.applyAsInt(corner, 0)] += 2;
        }
        Arrays.parallelPrefix(first, Integer::sum);
        for (int corner = 0; corner < corners; corner++) {
            int vertex = vertexAt.applyAsInt(corner, 0);
            first[vertex] -= 2;
            others[first[vertex]] = vertexAt.applyAsInt(corner, 1);
            others[first[vertex] + 1] = vertexAt.applyAsInt(corner, 2);
        }
    }

    void forEachCorner(int vertex, Corner corner) {
        for (int at = first[vertex]; at < first[vertex + 1]; at += 2) {
            corner.accept(others[at], others[at + 1]);
        }
    }
}
