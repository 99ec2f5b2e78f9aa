package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** Spreads points over a part's triangles, so that any first so many are an even sample. */
final class Scatter {
    /** Each point has a triangle, and the shares of that one's second and third corner. */
    record Points(int[] triangles, float[] shares) {}

    private final double[] cumulativeAreas;

    /** {@code density} is for each vertex. */
    Scatter(PartData part, IntToDoubleFunction density) {
        float[] positions = part.get(VertexData.POSITIONS);
        cumulativeAreas = new double[part.indices.length / 3];
        Vector3f origin = new Vector3f();
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        double sum = 0;
        for (int triangle = 0; triangle < cumulativeAreas.length; triangle++) {
            Triples.get(positions, part.indices[3 * triangle], origin);
            Triples.get(positions, part.indices[3 * triangle + 1], first).sub(origin);
            double area = first.cross(Triples.get(positions, part.indices[3 * triangle + 2], second)
                                    .sub(origin))
                            .length()
                    / 2;
            for (int corner = 0; corner < 3; corner++) {
                sum += area / 3 * density.applyAsDouble(part.indices[3 * triangle + corner]);
            }
            cumulativeAreas[triangle] = sum;
        }
    }

    /** With each triangle counted by its density. */
    double area() {
        return cumulativeAreas.length == 0 ? 0 : cumulativeAreas[cumulativeAreas.length - 1];
    }

    static double area(List<Scatter> parts) {
        return Math.max(parts.stream().mapToDouble(Scatter::area).sum(), Double.MIN_NORMAL);
    }

    Points points(int count) {
        int[] triangles = new int[count];
        float[] shares = new float[2 * count];
        Random random = new Random(1);
        for (int point = 0; point < count; point++) {
            // Van der Corput's sequence along the triangles, whose order keeps neighbours together.
            int found = Arrays.binarySearch(
                    cumulativeAreas, area() * (Integer.toUnsignedLong(Integer.reverse(point)) + 0.5) / 0x1p32);
            triangles[point] = found < 0 ? -found - 1 : found;
            float reach = (float) Math.sqrt(random.nextFloat());
            shares[2 * point + 1] = reach * random.nextFloat();
            shares[2 * point] = reach - shares[2 * point + 1];
        }
        return new Points(triangles, shares);
    }
}
