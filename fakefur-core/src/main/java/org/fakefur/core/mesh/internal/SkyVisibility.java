package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How much of the sky each vertex sees past the rest of the body: shadow maps from all sides, weighed by the cosine. */
public final class SkyVisibility {
    private static final int AXES = 32;
    private static final int SIDE = 160;
    /** In texels. A vertex looks from this far above the skin, which its own triangles then cannot hide. */
    private static final float LIFT = 1.5f;

    private static final int SMOOTHING_ROUNDS = 3;

    // The body's extent along the axis, which serves the sky at both of its ends.
    private final float[] lowest = new float[SIDE * SIDE];
    private final float[] highest = new float[SIDE * SIDE];

    private SkyVisibility() {}

    /** From 0 to 1 for each vertex. The body lies within the ball, and the normals are unit or zero. */
    public static float[] of(
            Topology mesh, float[] positions, float[] normals, int[] indices, Vector3fc center, float radius) {
        SkyVisibility map = new SkyVisibility();
        float[] seen = new float[mesh.vertexCount()];
        float[] offered = new float[seen.length];
        float scale = (SIDE / 2f - 2 * LIFT) / Math.max(radius, 1e-30f);
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int axis = 0; axis < AXES; axis++) {
            // A Fibonacci spiral over half of the sphere.
            Matrix3f turn = new Matrix3f()
                    .rotateX((float) Math.acos((axis + 0.5) / AXES))
                    .rotateZ(2.399963f * axis);
            float[] places = Triples.changed(
                    positions, place -> place.sub(center).mul(turn).mul(scale).add(SIDE / 2f, SIDE / 2f, 0));
            map.draw(places, indices);
            for (int vertex = 0; vertex < seen.length; vertex++) {
                Triples.get(places, vertex, point)
                        .fma(LIFT, Triples.get(normals, vertex, normal).mul(turn));
                int texel = clamped(point.y) * SIDE + clamped(point.x);
                boolean open = normal.z > 0 ? point.z > map.highest[texel] - 1 : point.z < map.lowest[texel] + 1;
                offered[vertex] += Math.abs(normal.z);
                seen[vertex] += open ? Math.abs(normal.z) : 0;
            }
        }
        for (int vertex = 0; vertex < seen.length; vertex++) {
            seen[vertex] = offered[vertex] > 0 ? seen[vertex] / offered[vertex] : 1;
        }
        for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
            smooth(mesh, seen);
        }
        return seen;
    }

    private void draw(float[] places, int[] indices) {
        Arrays.fill(lowest, Float.POSITIVE_INFINITY);
        Arrays.fill(highest, Float.NEGATIVE_INFINITY);
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (int first = 0; first < indices.length; first += 3) {
            Triples.get(places, indices[first], a);
            Triples.get(places, indices[first + 1], b).sub(a);
            Triples.get(places, indices[first + 2], c).sub(a);
            float area = b.x * c.y - b.y * c.x;
            int left = clamped(a.x + Math.min(0, Math.min(b.x, c.x)) + 0.5f);
            int right = clamped(a.x + Math.max(0, Math.max(b.x, c.x)) - 0.5f);
            int top = clamped(a.y + Math.max(0, Math.max(b.y, c.y)) - 0.5f);
            for (int y = clamped(a.y + Math.min(0, Math.min(b.y, c.y)) + 0.5f); y <= top; y++) {
                for (int x = left; x <= right; x++) {
                    float second = ((x + 0.5f - a.x) * c.y - (y + 0.5f - a.y) * c.x) / area;
                    float third = ((y + 0.5f - a.y) * b.x - (x + 0.5f - a.x) * b.y) / area;
                    if (second >= 0 && third >= 0 && second + third <= 1) {
                        float height = a.z + second * b.z + third * c.z;
                        lowest[y * SIDE + x] = Math.min(lowest[y * SIDE + x], height);
                        highest[y * SIDE + x] = Math.max(highest[y * SIDE + x], height);
                    }
                }
            }
        }
    }

    // So few directions leave bands, and seams would show.
    private static void smooth(Topology mesh, float[] values) {
        float[] sums = new float[values.length];
        int[] counts = new int[values.length];
        for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
            int vertex = mesh.vertex(corner / 3, corner % 3);
            sums[mesh.welded(vertex)] += values[vertex] + values[mesh.vertex(corner / 3, (corner + 1) % 3)];
            counts[mesh.welded(vertex)] += 2;
        }
        for (int vertex = 0; vertex < values.length; vertex++) {
            int place = mesh.welded(vertex);
            values[vertex] = counts[place] == 0 ? 1 : sums[place] / counts[place];
        }
    }

    private static int clamped(float coordinate) {
        return Math.max(0, Math.min(SIDE - 1, (int) coordinate));
    }
}
