package org.fakefur.core.paint.internal;

import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** A point inside a triangle, with its four strongest bones, the strongest first. One is reused for many points. */
public final class SkinPoint {
    public final Vector3f position = new Vector3f();
    public final Vector3f normal = new Vector3f();
    public final int[] joints = new int[4];
    public final float[] weights = new float[4];

    private final SkinMesh mesh;
    private final Vector3f scratch = new Vector3f();
    private final int[] found = new int[12];
    private final float[] sums = new float[12];

    SkinPoint(SkinMesh mesh) {
        this.mesh = mesh;
    }

    /** With the given shares of the second and third corner, which may lie outside the triangle. */
    Vector3f placeIn(int triangle, float second, float third) {
        return mesh.corner(triangle, 0, position)
                .mul(1 - second - third)
                .fma(second, mesh.corner(triangle, 1, scratch))
                .fma(third, mesh.corner(triangle, 2, scratch));
    }

    void moveTo(int triangle, float second, float third) {
        placeIn(triangle, second, third);
        normal.zero();
        int count = 0;
        for (int corner = 0; corner < 3; corner++) {
            int vertex = mesh.indices()[3 * triangle + corner];
            float share = corner == 0 ? 1 - second - third : corner == 1 ? second : third;
            normal.fma(share, Triples.get(mesh.normals(), vertex, scratch));
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                count = add(mesh.joints()[slot], share * mesh.weights()[slot], count);
            }
        }
        if (normal.lengthSquared() < 1e-12f) {
            // Files hold zero normals, and opposite corners can cancel.
            mesh.corner(triangle, 1, normal)
                    .sub(position)
                    .cross(mesh.corner(triangle, 2, scratch).sub(position));
        }
        normal.div(Math.max(normal.length(), 1e-20f));
        float total = 0;
        for (int slot = 0; slot < 4; slot++) {
            int best = 0;
            for (int i = 1; i < count; i++) {
                best = sums[i] > sums[best] ? i : best;
            }
            joints[slot] = found[best];
            weights[slot] = sums[best];
            total += sums[best];
            sums[best] = 0;
        }
        for (int slot = 0; slot < 4; slot++) {
            weights[slot] /= total;
        }
    }

    private int add(int joint, float weight, int count) {
        if (weight <= 0) {
            return count;
        }
        for (int i = 0; i < count; i++) {
            if (found[i] == joint) {
                sums[i] += weight;
                return count;
            }
        }
        found[count] = joint;
        sums[count] = weight;
        return count + 1;
    }
}
