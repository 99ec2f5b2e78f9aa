package org.fakefur.core.mesh.internal;

import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** Vertex normals, three floats each. Triangles count by their angle at the vertex, so that it does not matter how a face is cut up. */
public final class Normals {
    /** Below this share of their full length, the normals in one place cancel, as on the two sides of a card. */
    private static final float LEAST_AGREEMENT = 0.2f;

    private Normals() {}

    /** Of each vertex's own triangles, each as long as their angles there add up to. */
    public static float[] ofFaces(float[] positions, int[] indices) {
        float[] sums = new float[positions.length];
        Vector3f corner = new Vector3f();
        Vector3f one = new Vector3f();
        Vector3f other = new Vector3f();
        Vector3f face = new Vector3f();
        for (int at = 0; at < indices.length; at++) {
            Triples.get(positions, indices[at], corner);
            Triples.unit(Triples.get(positions, indices[at / 3 * 3 + (at + 1) % 3], one)
                    .sub(corner));
            Triples.unit(Triples.get(positions, indices[at / 3 * 3 + (at + 2) % 3], other)
                    .sub(corner));
            float sine = one.cross(other, face).length();
            if (sine > 1e-6f) {
                Triples.add(face.mul((float) Math.atan2(sine, one.dot(other)) / sine), sums, indices[at]);
            }
        }
        return sums;
    }

    /** One unit normal for all vertices in one place. The given ones count by their length. */
    public static float[] smoothed(Topology mesh, float[] normals) {
        float[] sums = new float[normals.length];
        float[] lengths = new float[mesh.vertexCount()];
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < lengths.length; vertex++) {
            lengths[mesh.welded(vertex)] += Triples.get(normals, vertex, normal).length();
            Triples.add(normal, sums, mesh.welded(vertex));
        }
        float[] smooth = new float[normals.length];
        for (int vertex = 0; vertex < lengths.length; vertex++) {
            if (Triples.get(sums, mesh.welded(vertex), normal).length()
                    < LEAST_AGREEMENT * lengths[mesh.welded(vertex)]) {
                Triples.get(normals, vertex, normal);
            }
            Triples.put(Triples.unit(normal), smooth, vertex);
        }
        return smooth;
    }
}
