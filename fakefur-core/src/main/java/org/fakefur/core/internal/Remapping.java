package org.fakefur.core.internal;

import java.util.stream.IntStream;

/** Copies a vertex attribute of any width to new vertices, each of which names its source. */
public final class Remapping {
    private Remapping() {}

    public static float[] apply(float[] attribute, int vertexCount, int[] sources) {
        int size = componentsOf(attribute.length, vertexCount);
        float[] remapped = new float[size * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(attribute, size * sources[vertex], remapped, size * vertex, size);
        }
        return remapped;
    }

    public static int[] apply(int[] attribute, int vertexCount, int[] sources) {
        int size = componentsOf(attribute.length, vertexCount);
        return IntStream.range(0, size * sources.length)
                .map(i -> attribute[size * sources[i / size] + i % size])
                .toArray();
    }

    private static int componentsOf(int length, int vertexCount) {
        if (length % Math.max(vertexCount, 1) != 0) {
            throw new IllegalArgumentException(
                    "an attribute of " + length + " values does not fit the mesh's " + vertexCount + " vertices");
        }
        return length / Math.max(vertexCount, 1);
    }
}
