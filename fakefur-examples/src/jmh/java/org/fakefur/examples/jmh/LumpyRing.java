package org.fakefur.examples.jmh;

import java.util.stream.IntStream;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.examples.model.Vectors;
import org.joml.Vector3f;

/** A closed, bumpy mesh of any size, with the same shape at each. */
record LumpyRing(float[] positions, float[] normals, int[] indices) {
    static LumpyRing of(int triangles) {
        int around = (int) Math.round(Math.sqrt(triangles / 8.0));
        int along = 4 * around;
        float[] positions = new float[3 * along * around];
        float[] normals = new float[positions.length];
        for (int vertex = 0; vertex < along * around; vertex++) {
            float turn = 2 * (float) Math.PI * Math.floorDiv(vertex, around) / along;
            float roll = 2 * (float) Math.PI * (vertex % around) / around;
            Vector3f out = new Vector3f(1, 0, 0).rotateZ(roll);
            float radius = 0.1f + 0.02f * (float) (Math.sin(7 * turn) * Math.cos(3 * roll));
            Vectors.put(new Vector3f(0.4f, 0, 0).fma(radius, out).rotateY(-turn), positions, vertex);
            Vectors.put(out.rotateY(-turn), normals, vertex);
        }
        int[] indices = IntStream.range(0, along * around)
                .flatMap(vertex -> {
                    int beside = vertex - vertex % around + (vertex + 1) % around;
                    int ahead = (vertex + around) % (along * around);
                    int diagonal = (beside + around) % (along * around);
                    return IntStream.of(vertex, beside, diagonal, vertex, diagonal, ahead);
                })
                .toArray();
        return new LumpyRing(positions, normals, indices);
    }

    PaintMesh paintMesh() {
        return PaintMesh.builder("ring").addPart(positions, normals, indices).build();
    }
}
