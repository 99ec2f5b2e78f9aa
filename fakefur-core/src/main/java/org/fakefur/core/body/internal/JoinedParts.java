package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A mesh's parts as one body, so that the seams between them do not show. */
final class JoinedParts {
    final float[] positions;
    final int[] indices;

    private final List<PartData> parts;
    /** Where each part's vertices start, and then their number. */
    private final int[] firsts;

    JoinedParts(List<PartData> parts) {
        this.parts = parts;
        firsts = new int[parts.size() + 1];
        IntStream.range(0, parts.size())
                .forEach(part ->
                        firsts[part + 1] = firsts[part] + parts.get(part).vertexCount());
        positions = join(VertexData.POSITIONS);
        indices = IntStream.range(0, parts.size())
                .flatMap(part -> Arrays.stream(parts.get(part).indices).map(index -> firsts[part] + index))
                .toArray();
    }

    int vertexCount() {
        return firsts[parts.size()];
    }

    int first(int part) {
        return firsts[part];
    }

    /** What a part lacks is zero. */
    float[] join(VertexData data) {
        return join(data.width, part -> part.get(data));
    }

    float[] join(int width, Function<PartData, float[]> array) {
        return overlay(new float[width * vertexCount()], width, array);
    }

    /** Writes what the parts have over {@code all}, and returns that. */
    float[] overlay(float[] all, int width, Function<PartData, float[]> array) {
        for (int part = 0; part < parts.size(); part++) {
            float[] own = array.apply(parts.get(part));
            System.arraycopy(own, 0, all, width * firsts[part], own.length);
        }
        return all;
    }

    int[] joints() {
        float[] joints = join(VertexData.JOINTS);
        return IntStream.range(0, joints.length).map(slot -> (int) joints[slot]).toArray();
    }

    float[] slice(float[] all, int part, int width) {
        return Arrays.copyOfRange(all, width * firsts[part], width * firsts[part + 1]);
    }
}
