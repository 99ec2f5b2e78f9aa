package org.fakefur.gl;

import java.util.List;

/**
 * The GLSL chunks, for a host with its own shaders. They are pure functions with no {@code #version}, uniforms, inputs
 * or outputs, valid as GLSL 330 core and ES 300. Needs no GL context.
 */
public final class FurShaders {
    /** In the order in which they depend on each other. */
    static final List<String> CHUNKS = List.of("chunks/coat.glsl", "chunks/hair.glsl", "chunks/goldman.glsl");

    private FurShaders() {}

    /** All chunks as one text, to paste after the host's {@code #version} and {@code precision} lines. */
    public static String source() {
        return new ShaderSource().addResources(CHUNKS).text();
    }
}
