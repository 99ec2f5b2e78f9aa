package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.shader.Sources;

/** Where the guides and points of whatever is being drawn are kept between its passes, and the corners of its ribbons. One serves a whole scene. */
final class HairScratch {
    private static final int MOST_POINTS = (Sources.FEWEST_SEGMENTS + 1) * HairRoots.MOST_RIBBONS;

    /** The most texels that the buffers may need. GL 3.3 promises only 65,536, but drivers have thousands of times that. */
    static final int MOST_VEC4S = 2 * Sources.pointVec4s(true) * MOST_POINTS;

    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    /** For long hair that is too far away to be seen to swing. */
    final Records chains;

    final Records guides;
    final Records points;
    private final int vertexArray = glGenVertexArrays();
    private final int cornerBuffer = glGenBuffers();

    /** By the number of segments, or 0 until one is needed. */
    private final int[] indexBuffers = new int[Sources.MOST_SEGMENTS + 1];

    HairScratch(GlStateGuard guard) {
        chains = new Records(guard);
        guides = new Records(guard);
        points = new Records(guard);
        // Numbered by an attribute, since some compatibility profiles draw nothing without one.
        guard.bindVertexArray(vertexArray);
        guard.bindArrayBuffer(cornerBuffer);
        glBufferData(GL_ARRAY_BUFFER, IntStream.range(0, 2 * MOST_POINTS).toArray(), GL_STATIC_DRAW);
        glVertexAttribIPointer(0, 1, GL_INT, 0, 0);
        glEnableVertexAttribArray(0);
    }

    static int mostRibbons(int segments) {
        return HairRoots.MOST_RIBBONS * Sources.FEWEST_SEGMENTS / segments;
    }

    /** Last to first, so that those which come in as the count grows lie under the rest. */
    void drawRibbons(int count, int segments) {
        glBindVertexArray(vertexArray);
        if (indexBuffers[segments] == 0) {
            indexBuffers[segments] = makeIndices(segments);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffers[segments]);
        int indices = QUAD.length * segments;
        glDrawElements(
                GL_TRIANGLES,
                indices * count,
                GL_UNSIGNED_INT,
                (long) Integer.BYTES * indices * (mostRibbons(segments) - count));
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(cornerBuffer);
        glDeleteBuffers(indexBuffers);
        List.of(chains, guides, points).forEach(Records::delete);
    }

    private static int makeIndices(int segments) {
        int indices = QUAD.length * segments;
        int ribbons = mostRibbons(segments);
        int buffer = glGenBuffers();
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
        glBufferData(
                GL_ELEMENT_ARRAY_BUFFER,
                IntStream.range(0, indices * ribbons)
                        .map(i -> 2 * ((ribbons - 1 - i / indices) * (segments + 1) + i % indices / QUAD.length)
                                + QUAD[i % QUAD.length])
                        .toArray(),
                GL_STATIC_DRAW);
        return buffer;
    }
}
