package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;

/** The triangles around each welded vertex. */
final class Neighborhood {
    /** Receives a triangle's other two corners, welded, in its winding order. */
    interface Corner {
        void accept(int next, int previous);
    }

    private final Topology mesh;
    private final int[] first;
    private final int[] others;

    Neighborhood(Topology mesh) {
        this.mesh = mesh;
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

    /** Unit at each welded vertex, and zero at the others. Triangles count by their area. */
    Vector3d[] normals() {
        Vector3d[] normals =
                Stream.generate(Vector3d::new).limit(mesh.vertexCount()).toArray(Vector3d[]::new);
        Vector3d face = new Vector3d();
        for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
            normals[mesh.welded(mesh.vertex(corner / 3, corner % 3))].add(
                    corner % 3 == 0 ? mesh.areaNormal(corner / 3, face) : face);
        }
        Arrays.stream(normals).forEach(CombField::unit);
        return normals;
    }

    void forEachCorner(int vertex, Corner corner) {
        for (int at = first[vertex]; at < first[vertex + 1]; at += 2) {
            corner.accept(others[at], others[at + 1]);
        }
    }
}
