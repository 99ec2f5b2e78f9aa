package org.fakefur.examples.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** One of the examples' own shader programs. */
public final class GlProgram implements AutoCloseable {
    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    /** Links two resources, named from {@code org/fakefur/examples}. Each gets the version and {@code prelude} first. */
    public GlProgram(String vertex, String fragment, String prelude) {
        attach(GL_VERTEX_SHADER, vertex, prelude);
        attach(GL_FRAGMENT_SHADER, fragment, prelude);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(vertex + " and " + fragment + " do not link: " + glGetProgramInfoLog(name));
        }
    }

    /** The text of a resource, named from {@code org/fakefur/examples}. */
    public static String resource(String path) {
        try (InputStream in = GlProgram.class.getResourceAsStream("/org/fakefur/examples/" + path)) {
            return new String(Objects.requireNonNull(in, path).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void use() {
        glUseProgram(name);
    }

    public int uniform(String uniform) {
        return locations.computeIfAbsent(uniform, unused -> glGetUniformLocation(name, uniform));
    }

    public void set(String uniform, Vector3fc value) {
        glUniform3f(uniform(uniform), value.x(), value.y(), value.z());
    }

    public void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(uniform(uniform), false, value.get(new float[16]));
    }

    private void attach(int type, String path, String prelude) {
        int shader = glCreateShader(type);
        // So that the prelude may be fakefur's chunks.
        String stage = type == GL_VERTEX_SHADER ? "#define FAKEFUR_VERTEX_SHADER\n" : "";
        glShaderSource(shader, "#version 330 core\n" + stage + prelude + "\n#line 1\n" + resource(path));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(path + " does not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    @Override
    public void close() {
        glUseProgram(0);
        glDeleteProgram(name);
    }
}
