package org.fakefur.gl.internal.scene;

import org.fakefur.core.internal.Checks;
import org.joml.Matrix4fc;

/** Checks on a host's matrices. */
public final class Matrices {
    private Matrices() {}

    /** Finite, with a last row of 0, 0, 0, 1 give or take rounding. */
    public static boolean isAffine(Matrix4fc matrix) {
        return matrix.isFinite()
                && Math.abs(matrix.m03()) + Math.abs(matrix.m13()) + Math.abs(matrix.m23()) + Math.abs(matrix.m33() - 1)
                        <= 1e-3f;
    }

    public static void checkAffine(String name, Matrix4fc matrix) {
        Checks.finite(name, matrix);
        if (!isAffine(matrix)) {
            throw new IllegalArgumentException(
                    name + " must be affine, with a last row of 0, 0, 0, 1; is it transposed, or a projection?");
        }
    }
}
