package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.IntStream;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.shader.Sources;

/** Where the guides and points of whatever is being drawn are kept between its passes, and the corners of its ribbons. One serves a whole scene. */
final class HairScratch {
    /** A buffer that one pass writes and the next reads. It grows to the most that has been asked of it. */
    static final class Records {
        final int buffer = glGenBuffers();
        final int texture = glGenTextures();
        private int vec4s = 1;

        Records(GlStateGuard guard) {
            guard.bindBufferTexture(texture, buffer);
            glBufferData(GL_TEXTURE_BUFFER, 16, GL_DYNAMIC_COPY);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
        }

        void reserve(int wanted) {
            if (wanted > vec4s) {
                // With room to spare, or a camera that comes closer would grow it each frame.
                vec4s = wanted + wanted / 4;
                Buffers.reserve(buffer, 16L * vec4s);
            }
        }
    }

    static final int VEC4S_PER_RIBBON = Sources.POINT_VEC4S * (Sources.HAIR_SEGMENTS + 1);
    /** The most texels that the buffers may need. GL 3.3 promises only 65,536, but drivers have thousands of times that. */
    static final int MOST_VEC4S = 2 * VEC4S_PER_RIBBON * HairRoots.MOST_RIBBONS;

    private static final int CORNERS = 2 * (Sources.HAIR_SEGMENTS + 1);
    private static final int INDICES = 6 * Sources.HAIR_SEGMENTS;
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    final Records guides;
    final Records points;

    private final int vertexArray = glGenVertexArrays();
    private final int cornerBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();

    HairScratch(GlStateGuard guard) {
        guides = new Records(guard);
        points = new Records(guard);
        // Numbered by an attribute, since some compatibility profiles draw nothing without one.
        guard.bindVertexArray(vertexArray);
        guard.bindArrayBuffer(cornerBuffer);
        glBufferData(
                GL_ARRAY_BUFFER,
                IntStream.range(0, CORNERS * HairRoots.MOST_RIBBONS).toArray(),
                GL_STATIC_DRAW);
        glVertexAttribIPointer(0, 1, GL_INT, 0, 0);
        glEnableVertexAttribArray(0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(
                GL_ELEMENT_ARRAY_BUFFER,
                IntStream.range(0, INDICES * HairRoots.MOST_RIBBONS)
                        .map(i -> (HairRoots.MOST_RIBBONS - 1 - i / INDICES) * CORNERS
                                + i % INDICES / 6 * 2
                                + QUAD[i % 6])
                        .toArray(),
                GL_STATIC_DRAW);
    }

    /** Last to first, so that those which come in as the count grows lie under the rest. */
    void drawRibbons(int count) {
        glBindVertexArray(vertexArray);
        glDrawElements(
                GL_TRIANGLES,
                INDICES * count,
                GL_UNSIGNED_INT,
                (long) Integer.BYTES * INDICES * (HairRoots.MOST_RIBBONS - count));
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteTextures(new int[] {guides.texture, points.texture});
        glDeleteBuffers(new int[] {guides.buffer, points.buffer, cornerBuffer, indexBuffer});
    }
}
