package org.fakefur.examples.loader;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.model.Vectors;
import org.joml.Vector3f;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Joins the vertices of a mesh that are alike and drops the unused ones. The rest are numbered as the triangles first use them. */
final class Welding {
    /** Bounds the work where very many different vertices lie in one place. */
    private static final int MOST_TRIES = 32;

    interface Likeness {
        boolean holds(int vertex, int other);
    }

    final int[] indices;
    /** For each new vertex, the given one that it copies. */
    final int[] sources;

    private final float[] positions;
    private final int[] places;

    /** {@code alike} is asked only of vertices in one place. */
    Welding(float[] positions, int[] corners, Likeness alike) {
        this.positions = positions;
        places = places(positions);
        indices = new int[corners.length];
        // Chains of the new vertices in each place. They count from 1, so that 0 is none.
        int[] latest = new int[places.length];
        int[] earlier = new int[places.length];
        int[] joined = new int[places.length];
        int[] kept = new int[places.length];
        int count = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            int vertex = corners[corner];
            for (int other = latest[places[vertex]], tries = 0;
                    joined[vertex] == 0 && other > 0 && tries < MOST_TRIES;
                    other = earlier[other - 1], tries++) {
                joined[vertex] = alike.holds(vertex, kept[other - 1]) ? other : 0;
            }
            if (joined[vertex] == 0) {
                kept[count] = vertex;
                earlier[count++] = latest[places[vertex]];
                latest[places[vertex]] = count;
                joined[vertex] = count;
            }
            indices[corner] = joined[vertex] - 1;
        }
        sources = Arrays.copyOf(kept, count);
    }

    /** An attribute of the given vertices, for the new ones. It may be empty. */
    float[] remap(float[] attribute) {
        int width = attribute.length / places.length;
        float[] values = new float[width * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(attribute, width * sources[vertex], values, width * vertex, width);
        }
        return values;
    }

    /** For each new vertex, the sum of the normals of all triangles in its place, each by its angle there. */
    float[] smoothNormals() {
        float[] sums = new float[positions.length];
        Vector3f origin = new Vector3f();
        Vector3f one = new Vector3f();
        Vector3f other = new Vector3f();
        Vector3f face = new Vector3f();
        for (int at = 0; at < indices.length; at++) {
            int vertex = sources[indices[at]];
            Vectors.get(positions, vertex, origin);
            Vectors.get(positions, sources[indices[at / 3 * 3 + (at + 1) % 3]], one)
                    .sub(origin)
                    .normalize();
            Vectors.get(positions, sources[indices[at / 3 * 3 + (at + 2) % 3]], other)
                    .sub(origin)
                    .normalize();
            if (one.cross(other, face).normalize(one.angle(other)).isFinite()) {
                Vectors.put(face.add(Vectors.get(sums, places[vertex], other)), sums, places[vertex]);
            }
        }
        float[] normals = new float[3 * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            Vectors.put(Vectors.get(sums, places[sources[vertex]], face), normals, vertex);
        }
        return normals;
    }

    private static int[] places(float[] positions) {
        Natives.MESH_OPTIMIZER.load();
        int[] places = new int[positions.length / 3];
        ByteBuffer points = MemoryUtil.memAlloc(Float.BYTES * positions.length);
        IntBuffer remap = MemoryUtil.memAllocInt(places.length);
        try {
            for (int i = 0; i < positions.length; i++) {
                points.putFloat(Float.BYTES * i, positions[i] + 0f); // Adding zero makes -0 compare like 0.
            }
            MeshOptimizer.meshopt_generateVertexRemap(
                    remap, null, places.length, points, places.length, 3L * Float.BYTES);
            remap.get(0, places);
            return places;
        } finally {
            MemoryUtil.memFree(points);
            MemoryUtil.memFree(remap);
        }
    }
}
