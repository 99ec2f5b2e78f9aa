package org.fakefur.gl.internal.liquid;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.Objects;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.lwjgl.system.MemoryUtil;

/** One draw's worth of the instances that liquid/liquid.vert reads. */
final class Sprites {
    private static final int ATTRIBUTES = 7;
    private static final int FLOATS = 4 * ATTRIBUTES;
    private static final int START_TANGENT = 8;
    private static final int END_TANGENT = 12;
    private static final Vector3fc NO_COLOR = new Vector3f(-1);

    private final int pieces;
    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private FloatBuffer floats = MemoryUtil.memAllocFloat(FLOATS);

    /** Each sprite has that many pieces between its caps. */
    Sprites(int pieces, GlStateGuard guard) {
        this.pieces = pieces;
        guard.bindVertexArray(vertexArray);
        guard.bindArrayBuffer(buffer);
        for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
            glVertexAttribPointer(attribute, 4, GL_FLOAT, false, Float.BYTES * FLOATS, 16L * attribute);
            glVertexAttribDivisor(attribute, 1);
            glEnableVertexAttribArray(attribute);
        }
    }

    /** Empties it, with room for that many. */
    void clear(int capacity) {
        if (floats.capacity() < FLOATS * capacity) {
            floats = MemoryUtil.memRealloc(floats, FLOATS * capacity);
        }
        floats.clear();
    }

    /** With a cap at each end. The ends hold their radii, and {@code direction} is unit or zero. */
    void add(Vector4fc from, Vector4fc to, Vector3fc direction, Vector3fc normal, float waist, Fluid fluid) {
        floats.put(from.x()).put(from.y()).put(from.z()).put(from.w());
        floats.put(to.x()).put(to.y()).put(to.z()).put(to.w());
        for (int tangent = 0; tangent < 2; tangent++) {
            floats.put(direction.x()).put(direction.y()).put(direction.z()).put(1);
        }
        floats.put(normal.x()).put(normal.y()).put(normal.z()).put(waist);
        floats.put(fluid.stickiness()).put(fluid.dirt()).put(fluid.paleness()).put(fluid.snow());
        Vector3fc color = Objects.requireNonNullElse(fluid.color(), NO_COLOR);
        floats.put(color.x()).put(color.y()).put(color.z()).put(fluid.opacity());
    }

    void removeLast() {
        floats.position(floats.position() - FLOATS);
    }

    /** Makes the last two meet edge to edge, with no caps. */
    void joinLast(Vector3fc tangent) {
        putTangent(floats.position() - 2 * FLOATS + END_TANGENT, tangent);
        putTangent(floats.position() - FLOATS + START_TANGENT, tangent);
    }

    void draw(ShaderProgram program) {
        if (floats.flip().hasRemaining()) {
            glUniform1f(program.location(Uniform.PIECES), (float) pieces);
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, floats, GL_STREAM_DRAW);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (pieces + 3), floats.remaining() / FLOATS);
        }
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(floats);
    }

    private void putTangent(int at, Vector3fc tangent) {
        floats.put(at, tangent.x())
                .put(at + 1, tangent.y())
                .put(at + 2, tangent.z())
                .put(at + 3, 0);
    }
}
