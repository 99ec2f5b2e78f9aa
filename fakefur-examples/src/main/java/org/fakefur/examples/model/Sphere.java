package org.fakefur.examples.model;

import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3f;

/** A ball 30 cm across, which shows every angle between hair, eye and light at once. */
public final class Sphere {
    private static final float RADIUS = 0.15f;
    private static final int RINGS = 64;
    private static final int SEGMENTS = 128;

    private Sphere() {}

    public static Model model() {
        int vertices = (RINGS + 1) * (SEGMENTS + 1);
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] uvs = new float[2 * vertices];
        IntBuffer indices = IntBuffer.allocate(6 * RINGS * SEGMENTS);
        for (int vertex = 0; vertex < vertices; vertex++) {
            int ring = vertex / (SEGMENTS + 1);
            int segment = vertex % (SEGMENTS + 1);
            double latitude = Math.PI * ring / RINGS;
            double longitude = 2 * Math.PI * (segment % SEGMENTS) / SEGMENTS;
            double girth = ring == RINGS ? 0 : Math.sin(latitude);
            // The seam is at -x, away from the default camera.
            Vector3f normal =
                    new Vector3f().set(-girth * Math.cos(longitude), -Math.cos(latitude), girth * Math.sin(longitude));
            Vectors.put(normal, normals, vertex);
            Vectors.put(normal.add(0, 1, 0).mul(RADIUS), positions, vertex);
            uvs[2 * vertex] = (float) segment / SEGMENTS;
            uvs[2 * vertex + 1] = (float) ring / RINGS;
            if (ring < RINGS && segment < SEGMENTS) {
                int above = vertex + SEGMENTS + 1;
                indices.put(new int[] {vertex, vertex + 1, above + 1, vertex, above + 1, above});
            }
        }
        Mesh mesh = new Mesh(positions, normals, uvs, new int[0], new float[0], indices.array());
        return new Model(
                "sphere", List.of(new Part(mesh, Surface.plain(Surface.DEFAULT_COLOR))), Skeleton.NONE, List.of());
    }
}
