package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.body.internal.IndexList;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.shader.Attribute;

/** One part of a prepared mesh on the GPU. All bodies of that mesh share it. */
final class PartBuffers {
    private record Slot(Attribute attribute, VertexData data) {}

    /** Which of a level's triangles to draw. */
    enum Span {
        ALL,
        /** With no bare corner. */
        FURRY,
        /** With a bare corner. */
        BARE,
        /** With a corner that has any hair. */
        COATED
    }

    /** Its furry triangles come first, and those with no hair at all last. */
    private record Level(int first, int count, int furry, int coated, float error, float triangleWidth) {}

    /** Each is at the location of its place here, and the two of the morphs follow. */
    private static final List<Slot> SLOTS = List.of(
            new Slot(Attribute.POSITION, VertexData.POSITIONS),
            new Slot(Attribute.NORMAL, VertexData.NORMALS),
            new Slot(Attribute.UV, VertexData.UVS),
            new Slot(Attribute.TANGENT, VertexData.TANGENTS),
            new Slot(Attribute.JOINTS, VertexData.JOINTS),
            new Slot(Attribute.WEIGHTS, VertexData.WEIGHTS),
            new Slot(Attribute.COMB, VertexData.COMBS),
            new Slot(Attribute.TRIM, VertexData.TRIMS),
            new Slot(Attribute.PAINT_UV, VertexData.PAINT_UVS),
            new Slot(Attribute.VERTEX_COLOR, VertexData.COLORS),
            new Slot(Attribute.SKY_SEEN, VertexData.SKY));

    /** Where a guide has its lock. */
    private static final int SAMPLES_LOCATION = 13;

    /** After the two of a guide's lock. */
    private static final int REGIONS_LOCATION = 15;

    final Map<Attribute, Integer> locations = new EnumMap<>(Attribute.class);
    final int vertexArray = glGenVertexArrays();

    private final List<Integer> buffers = new ArrayList<>();
    /** The part's own triangles and then its coarser lists, one after another in the buffer. */
    private final List<Level> levels = new ArrayList<>();
    // Blended on the CPU, once, since shells would do it again for each of their copies of a vertex.
    private final float[] morphChanges;
    private final float[] heldWeights;
    private int morphBuffer;

    PartBuffers(PartData part, int morphTargets, GlStateGuard guard) {
        guard.bindVertexArray(vertexArray);
        for (int location = 0; location < SLOTS.size(); location++) {
            Slot slot = SLOTS.get(location);
            if (part.has(slot.data)) {
                upload(part.get(slot.data), GL_STATIC_DRAW, guard);
                point(slot.attribute, location, slot.data.width, 0, 0);
            }
        }
        morphChanges = new float[part.morphs.isEmpty() ? 0 : Morph.FLOATS * part.vertexCount()];
        heldWeights = new float[morphTargets];
        if (morphChanges.length > 0) {
            morphBuffer = upload(morphChanges, GL_STREAM_DRAW, guard);
            point(Attribute.MORPH_POSITION, SLOTS.size(), 3, Morph.FLOATS, 0);
            point(Attribute.MORPH_NORMAL, SLOTS.size() + 1, 3, Morph.FLOATS, 3);
        }
        if (part.has(VertexData.REGIONS)) {
            upload(part.get(VertexData.REGIONS), GL_STATIC_DRAW, guard);
            point(Attribute.REGIONS, REGIONS_LOCATION, VertexData.REGIONS.width, 0, 0);
        }
        buffers.add(glGenBuffers());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.get(buffers.size() - 1));
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, addLevels(part), GL_STATIC_DRAW);
    }

    /** Returns the indices of all. */
    private int[] addLevels(PartData part) {
        IntStream.Builder all = IntStream.builder();
        int first = 0;
        for (IndexList list : Stream.concat(Stream.of(new IndexList(part.indices, 0)), part.coarser.stream())
                .toList()) {
            // Guides are points.
            if (list.indices().length % 3 != 0) {
                levels.add(new Level(first, list.indices().length, 0, 0, 0, 0));
                continue;
            }
            int[] furry = list.select(part, (least, most) -> least >= 0.5f);
            int[] edge = list.select(part, (least, most) -> least < 0.5f && most > 0);
            Stream.of(furry, edge, list.select(part, (least, most) -> most <= 0))
                    .flatMapToInt(Arrays::stream)
                    .forEach(all);
            levels.add(new Level(
                    first,
                    list.indices().length,
                    furry.length,
                    furry.length + edge.length,
                    list.error(),
                    list.triangleWidth(part.get(VertexData.POSITIONS))));
            first += list.indices().length;
        }
        return all.build().toArray();
    }

    /** The coarsest that strays less than a pixel of that many units. */
    int levelFor(double pixel) {
        int level = levels.size() - 1;
        while (level > 0 && levels.get(level).error >= pixel) {
            level--;
        }
        return level;
    }

    float triangleWidth(int level) {
        return levels.get(level).triangleWidth;
    }

    void prepareSamples(PartData part, PaintMesh paintMesh) {
        if (!locations.containsKey(Attribute.SAMPLES)) {
            try (GlStateGuard guard = new GlStateGuard(true)) {
                guard.bindVertexArray(vertexArray);
                upload(
                        Opener.open(paintMesh)
                                .samples
                                .nearestTo(part.get(VertexData.POSITIONS), part.get(VertexData.NORMALS)),
                        GL_STATIC_DRAW,
                        guard);
                point(Attribute.SAMPLES, SAMPLES_LOCATION, 4, 0, 0);
            }
        }
    }

    void morph(PartData part, float[] weights) {
        if (morphBuffer != 0 && !Arrays.equals(weights, heldWeights)) {
            System.arraycopy(weights, 0, heldWeights, 0, weights.length);
            Morph.blend(part.morphs, weights, morphChanges);
            Buffers.fill(morphBuffer, morphChanges);
        }
    }

    /** In indices. */
    int count(int level, Span span) {
        Level own = levels.get(level);
        return switch (span) {
            case ALL -> own.count;
            case FURRY -> own.furry;
            case BARE -> own.count - own.furry;
            case COATED -> own.coated;
        };
    }

    void draw(int level, Span span, int instances) {
        int first = levels.get(level).first + (span == Span.BARE ? count(level, Span.FURRY) : 0);
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(
                GL_TRIANGLES, count(level, span), GL_UNSIGNED_INT, (long) Integer.BYTES * first, instances);
    }

    /** No more than that many. */
    void drawPoints(int most) {
        glBindVertexArray(vertexArray);
        glDrawArrays(GL_POINTS, 0, Math.min(most, levels.get(0).count));
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        buffers.forEach(buffer -> glDeleteBuffers(buffer));
    }

    private int upload(float[] values, int usage, GlStateGuard guard) {
        int buffer = glGenBuffers();
        buffers.add(buffer);
        guard.bindArrayBuffer(buffer);
        glBufferData(GL_ARRAY_BUFFER, values, usage);
        return buffer;
    }

    private void point(Attribute attribute, int location, int width, int stride, int first) {
        glVertexAttribPointer(location, width, GL_FLOAT, false, Float.BYTES * stride, (long) Float.BYTES * first);
        glEnableVertexAttribArray(location);
        locations.put(attribute, location);
    }
}
