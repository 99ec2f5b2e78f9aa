package org.fakefur.examples.playground;

import org.fakefur.core.paint.PaintMesh;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A paved path along z with a puddle in it. Its paving is a prop that takes paint. */
final class Ground {
    static final float LENGTH = 9;
    static final float WIDTH = 2.4f;
    /** Its centre along the path, and its half-length and half-width. */
    static final Vector3fc PUDDLE = new Vector3f(0.1f, 0.72f, 0.6f);

    private Ground() {}

    static PaintMesh paving() {
        float x = WIDTH / 2;
        float z = LENGTH / 2;
        return PaintMesh.builder("paving")
                .addPart(
                        new float[] {-x, 0, -z, -x, 0, z, x, 0, z, x, 0, -z},
                        new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0},
                        new int[] {0, 1, 2, 0, 2, 3})
                .uvs(new float[] {0, 0, 0, 1, 1, 1, 1, 0})
                .build();
    }

    /** As a share of the wader's height. */
    static float puddleDepth(float x, float z) {
        float inside =
                Math.max(0, Math.min(1, 1.6f * (1 - Vector2f.length((z - PUDDLE.x()) / PUDDLE.y(), x / PUDDLE.z()))));
        return 0.36f * inside * inside * (3 - 2 * inside);
    }
}
