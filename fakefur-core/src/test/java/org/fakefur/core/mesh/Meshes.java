package org.fakefur.core.mesh;

import java.nio.FloatBuffer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Meshes that the tests make. */
record Meshes(float[] positions, int[] indices) {
    /** A grid of quads over the unit square, bent into space. */
    static Meshes grid(int columns, int rows, BiFunction<Double, Double, Vector3d> surface) {
        FloatBuffer positions = FloatBuffer.allocate(3 * (columns + 1) * (rows + 1));
        IntStream.Builder indices = IntStream.builder();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                Vector3d point = surface.apply((double) column / columns, (double) row / rows);
                positions.put((float) point.x).put((float) point.y).put((float) point.z);
                int at = row * (columns + 1) + column;
                if (row < rows && column < columns) {
                    IntStream.of(at, at + 1, at + columns + 2, at, at + columns + 2, at + columns + 1)
                            .forEach(indices);
                }
            }
        }
        return new Meshes(positions.array(), indices.build().toArray());
    }

    /** A closed ball or egg along z, with a seam of doubled vertices and slivers at its poles. */
    static Meshes egg(int steps, double length) {
        return grid(
                steps,
                steps,
                (u, v) -> new Vector3d(v % 1 == 0 ? 0 : Math.sin(Math.PI * v), 0, -length * Math.cos(Math.PI * v))
                        .rotateZ(2 * Math.PI * (u % 1)));
    }

    Vector3d position(int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    double area(int triangle) {
        Vector3d origin = position(indices[3 * triangle]);
        return position(indices[3 * triangle + 1])
                        .sub(origin)
                        .cross(position(indices[3 * triangle + 2]).sub(origin))
                        .length()
                / 2;
    }
}
