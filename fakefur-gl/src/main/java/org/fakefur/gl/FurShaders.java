package org.fakefur.gl;

import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.fakefur.gl.internal.shader.Sources;

/**
 * The GLSL chunks, for a host with its own shaders. They are pure functions with no {@code #version}, uniforms, inputs
 * or outputs, valid as GLSL 330 core and ES 300.
 */
public final class FurShaders {

    private FurShaders() {}

    /** All chunks as one text, to paste after the host's {@code #version} and {@code precision} lines. In a vertex shader, define {@code FAKEFUR_VERTEX_SHADER} first. Needs no GL context. */
    public static String source() {
        return new ShaderSource().addResources(Sources.CHUNKS).text();
    }

    /**
     * Creates the {@code GL_TEXTURE_2D} that {@code fakefurStrands} reads, with its filtering set, and leaves GL's state as it
     * was. It belongs to the caller.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static int createStrandTexture() {
        return create(PatternTexture.Kind.STRANDS);
    }

    /** As {@link #createStrandTexture()}, for {@code fakefurTuft}. */
    public static int createTuftTexture() {
        return create(PatternTexture.Kind.TUFTS);
    }

    private static int create(PatternTexture.Kind kind) {
        new GlOwner("pattern texture").check();
        try (GlStateGuard guard = new GlStateGuard(true)) {
            return new PatternTexture(kind, guard).name();
        }
    }
}
