package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Lays a groom's shape on a mesh, or finds that it is another shape. Their boxes nearly agree, but smoothing shortens a tail and an engine may leave out a
 * saddle. So the landmarks are moved, turned and scaled onto the skin by iterative closest points, point to plane (Chen and Medioni).
 */
final class ShapeFit {
    // Chosen. Distances are shares of the longest side.
    private static final float SAME = 1e-4f;
    private static final float NEAR = 0.002f;
    private static final float SMOOTHED = 0.012f;
    private static final float MOST_SCALING = 1.5f;
    private static final int ROUNDS = 20;

    /** Keeps still what the skin leaves free, such as a ball's turn. */
    private static final double DAMPING = 0.1;

    /** A shift, a turn and a scaling. */
    private static final int UNKNOWNS = 7;

    private final BoxedSkin skin;
    private final float[] landmarks;
    private final Matrix4f boxFromShape = new Matrix4f();

    private ShapeFit(BoxedSkin skin, float[] landmarks) {
        this.skin = skin;
        this.landmarks = landmarks;
    }

    /** The matrix from the groom's shape to the skin's box. */
    static Matrix4fc of(GroomData groom, BoxedSkin skin, String meshName) {
        ShapeFit fit = new ShapeFit(skin, groom.shape().landmarks());
        BoxedSkin.Nearest[] found = fit.search();
        for (int round = 0; round < ROUNDS && within(found, 0.7) > SAME; round++) {
            fit.improve(found);
            found = fit.search();
        }
        float scale = scaleOf(fit.boxFromShape);
        // Nearly all of a smoothed skin, or most of the very same one and little else.
        boolean fits = within(found, 0.9) < SMOOTHED * scale || (within(found, 0.7) < NEAR * scale && fit.coversSkin());
        if (!(fits && scale < MOST_SCALING && scale > 1 / MOST_SCALING)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s is for another shape than %s: their skins are %.1f%% of the length apart; use the model that it was made on, facing the same way",
                    groom.source(),
                    meshName,
                    100 * within(new ShapeFit(skin, fit.landmarks).search(), 0.9)));
        }
        return fit.boxFromShape;
    }

    static float scaleOf(Matrix4fc matrix) {
        return (float) Math.cbrt(Math.abs(matrix.determinant3x3()));
    }

    /** Whether nearly all of the skin is as near to a landmark as those are to each other. If not, it has a part elsewhere, as when it faces backwards. */
    private boolean coversSkin() {
        float[] placed = Triples.changed(landmarks, boxFromShape::transformPosition);
        return gap(skin.spread(placed.length / 3), placed, 1) < gap(placed, placed, 2);
    }

    /** The distance within which nine in ten of the points have that many of the others. */
    private static double gap(float[] points, float[] others, int count) {
        PointTree tree = new PointTree(others);
        return percentile(
                IntStream.range(0, points.length / 3)
                        .mapToObj(point -> Triples.get(points, point, new Vector3f()))
                        .mapToDouble(point -> Arrays.stream(tree.nearest(point, count, any -> true))
                                .mapToDouble(other -> Triples.get(others, other, new Vector3f())
                                        .distance(point))
                                .max()
                                .orElseThrow()),
                0.9);
    }

    private static double percentile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted[(int) (share * sorted.length)];
    }

    private BoxedSkin.Nearest[] search() {
        return IntStream.range(0, landmarks.length / 3)
                .mapToObj(landmark -> skin.nearest(place(landmark)))
                .toArray(BoxedSkin.Nearest[]::new);
    }

    private Vector3f place(int landmark) {
        return Triples.get(landmarks, landmark, new Vector3f()).mulPosition(boxFromShape);
    }

    /** The distance that this share of the landmarks are within. */
    private static double within(BoxedSkin.Nearest[] found, double share) {
        return percentile(Arrays.stream(found).mapToDouble(BoxedSkin.Nearest::distance), share);
    }

    private void improve(BoxedSkin.Nearest[] found) {
        // Those much further off than the rest are on a part that this mesh lacks.
        double furthest = 2 * within(found, 0.7);
        double[][] equations = new double[UNKNOWNS][UNKNOWNS + 1];
        for (int landmark = 0; landmark < found.length; landmark++) {
            if (found[landmark].distance() <= furthest) {
                Vector3f place = place(landmark);
                Vector3f normal = new Vector3f(found[landmark].normal());
                Vector3f turn = place.cross(normal, new Vector3f());
                double gap = found[landmark].place().dot(normal) - place.dot(normal);
                double[] row = {normal.x, normal.y, normal.z, turn.x, turn.y, turn.z, place.dot(normal), gap};
                for (int i = 0; i < UNKNOWNS; i++) {
                    for (int j = 0; j <= UNKNOWNS; j++) {
                        equations[i][j] += row[i] * row[j];
                    }
                }
            }
        }
        float[] step = solve(equations);
        boxFromShape.mulLocal(new Matrix4f()
                .translation(step[0], step[1], step[2])
                .rotateXYZ(step[3], step[4], step[5])
                .scale(1 + step[6]));
    }

    // Gauss-Jordan, which needs no pivoting since the damped matrix is positive definite.
    private static float[] solve(double[][] equations) {
        for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
            equations[pivot][pivot] += DAMPING;
            for (int row = 0; row < UNKNOWNS; row++) {
                double share = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
                for (int column = 0; column <= UNKNOWNS; column++) {
                    equations[row][column] -= share * equations[pivot][column];
                }
            }
        }
        float[] unknowns = new float[UNKNOWNS];
        for (int i = 0; i < UNKNOWNS; i++) {
            unknowns[i] = (float) (equations[i][UNKNOWNS] / equations[i][i]);
        }
        return unknowns;
    }
}
