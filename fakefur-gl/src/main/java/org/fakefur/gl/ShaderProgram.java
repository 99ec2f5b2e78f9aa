package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.ShaderSource;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A linked program that lives until its last user releases it. */
final class ShaderProgram extends Locations {
    private static final Logger LOG = LoggerFactory.getLogger(ShaderProgram.class);

    private final int name;

    private int users = 1;
    private @Nullable Object filledBy;
    private long filledAt;

    ShaderProgram(ShaderSource vertex, ShaderSource fragment) {
        name = glCreateProgram();
        int vertexShader = glCreateShader(GL_VERTEX_SHADER);
        int fragmentShader = glCreateShader(GL_FRAGMENT_SHADER);
        try {
            attach(vertexShader, "vertex", vertex);
            attach(fragmentShader, "fragment", fragment);
            glLinkProgram(name);
            if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
                throw failure("program does not link", glGetProgramInfoLog(name));
            }
            glDetachShader(name, vertexShader);
            glDetachShader(name, fragmentShader);
            find(name);
            LOG.debug("Compiled {}", fragment.summary());
        } catch (RuntimeException e) {
            glDeleteProgram(name);
            throw e;
        } finally {
            glDeleteShader(vertexShader);
            glDeleteShader(fragmentShader);
        }
    }

    int name() {
        return name;
    }

    /** Whether its uniforms are not already those of this material at this revision. From now on they count as such. */
    boolean claim(Object material, long revision) {
        boolean differs = !material.equals(filledBy) || revision != filledAt;
        filledBy = material;
        filledAt = revision;
        return differs;
    }

    ShaderProgram retain() {
        users++;
        return this;
    }

    void release() {
        if (--users == 0) {
            // GL keeps a deleted program alive for as long as it is current.
            if (glGetInteger(GL_CURRENT_PROGRAM) == name) {
                glUseProgram(0);
            }
            glDeleteProgram(name);
        }
    }

    private void attach(int shader, String stage, ShaderSource source) {
        // From the heap: LWJGL's overload for strings uses the host's 64 KB memory stack.
        ByteBuffer text = MemoryUtil.memUTF8(source.text());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            glShaderSource(shader, stack.pointers(text), (IntBuffer) null);
        } finally {
            MemoryUtil.memFree(text);
        }
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw failure(stage + " shader does not compile", source.locate(glGetShaderInfoLog(shader)));
        }
        glAttachShader(name, shader);
    }

    private static FurShaderException failure(String what, String log) {
        return new FurShaderException("the fur " + what + " on " + glGetString(GL_RENDERER) + ":\n" + log.strip());
    }
}
