package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A linked program that lives until its last user releases it. */
public final class ShaderProgram {
    private static final Logger LOG = LoggerFactory.getLogger(ShaderProgram.class);

    /** The driver refused a shader. */
    public static final class Refusal extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Refusal(String what, String log) {
            super("the fur " + what + " on " + glGetString(GL_RENDERER) + ":\n" + log.strip());
        }
    }

    private final int name;
    private final Map<Uniform, Integer> locations = new EnumMap<>(Uniform.class);

    private int users = 1;
    private @Nullable Object filledBy;
    private long filledAt;

    public ShaderProgram(ShaderSource vertex, ShaderSource fragment, boolean captures) {
        name = glCreateProgram();
        int vertexShader = glCreateShader(GL_VERTEX_SHADER);
        int fragmentShader = glCreateShader(GL_FRAGMENT_SHADER);
        try {
            attach(vertexShader, "vertex", vertex);
            attach(fragmentShader, "fragment", fragment);
            if (captures) {
                glTransformFeedbackVaryings(name, "fakefurCaptured", GL_INTERLEAVED_ATTRIBS);
            }
            glLinkProgram(name);
            if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
                throw new Refusal("program does not link", glGetProgramInfoLog(name));
            }
            glDetachShader(name, vertexShader);
            glDetachShader(name, fragmentShader);
            for (Uniform uniform : Uniform.values()) {
                locations.put(uniform, glGetUniformLocation(name, uniform.glslName()));
            }
            LOG.debug("Compiled {}", (captures ? vertex : fragment).summary());
        } catch (RuntimeException e) {
            glDeleteProgram(name);
            throw e;
        } finally {
            glDeleteShader(vertexShader);
            glDeleteShader(fragmentShader);
        }
    }

    public int name() {
        return name;
    }

    /** Or -1 if this variant has no use for it, which GL then ignores. */
    public int location(Uniform uniform) {
        return locations.getOrDefault(uniform, -1);
    }

    public void set(Uniform uniform, Vector3fc value) {
        glUniform3f(location(uniform), value.x(), value.y(), value.z());
    }

    public void set(Uniform uniform, Vector4fc value) {
        glUniform4f(location(uniform), value.x(), value.y(), value.z(), value.w());
    }

    /** Whether its uniforms are not already those of this material at this revision. From now on they count as such. */
    public boolean claim(Object material, long revision) {
        boolean differs = !material.equals(filledBy) || revision != filledAt;
        filledBy = material;
        filledAt = revision;
        return differs;
    }

    public ShaderProgram retain() {
        users++;
        return this;
    }

    public boolean isDeleted() {
        return users == 0;
    }

    public void release() {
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
            throw new Refusal(stage + " shader does not compile", source.locate(glGetShaderInfoLog(shader)));
        }
        glAttachShader(name, shader);
    }
}
