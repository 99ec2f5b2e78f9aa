package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.jspecify.annotations.Nullable;

/** The bones of whatever is being drawn, in a buffer texture. A uniform block would be too small for 1,024 on GL 3.3, and a 2D texture would depend on the host's unpack state. */
public final class BoneBuffer {
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private @Nullable BoneRows held;
    private long heldRevision;

    public BoneBuffer(GlStateGuard guard) {
        guard.bindBufferTexture(texture, buffer);
        glBufferData(GL_TEXTURE_BUFFER, 16, GL_STREAM_DRAW);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    }

    public void bind(BoneRows bones, ShaderProgram program, TextureUnits units) {
        if (!bones.equals(held) || bones.revision != heldRevision) {
            Buffers.fill(buffer, bones.rows);
            held = bones;
            heldRevision = bones.revision;
        }
        units.bind(program, Uniform.BONES, GL_TEXTURE_BUFFER, texture, 0);
        glUniform1i(program.location(Uniform.LAST_BONE), bones.count - 1);
        glUniform1i(program.location(Uniform.SWAYING_JOINTS), bones.swaying ? 4 : 0);
    }

    public void delete() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
