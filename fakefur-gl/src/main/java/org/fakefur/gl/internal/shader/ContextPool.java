package org.fakefur.gl.internal.shader;

import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetShaderSource;
import static org.lwjgl.opengl.GL33C.glIsShader;
import static org.lwjgl.opengl.GL33C.glShaderSource;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** The programs and patterns that are alive in one context, so that none is made twice. It keeps none of them alive itself. */
final class ContextPool {
    private static final Map<GLCapabilities, ContextPool> POOLS = new WeakHashMap<>();

    private final Map<Variant, ShaderProgram> programs = new HashMap<>();
    private final Map<PatternTexture.Kind, PatternTexture> patterns = new EnumMap<>(PatternTexture.Kind.class);

    // Hosts give one set of capabilities to several contexts, so a shader with this text marks the right one.
    private final String mark = "// fakefur " + System.identityHashCode(this) + " " + System.nanoTime();
    private final int markedShader = glCreateShader(GL_VERTEX_SHADER);

    private ContextPool() {
        glShaderSource(markedShader, mark);
    }

    /** The caller releases it. */
    static ShaderProgram program(Variant variant) {
        ContextPool pool = existing();
        ShaderProgram known = pool == null ? null : pool.programs.get(variant);
        if (known != null) {
            return known.retain();
        }
        ShaderProgram made = Sources.of(variant).compile();
        // A host may set its hooks' uniforms just once, and apart for each material.
        if (!(variant.deformHook + variant.visibilityHook + variant.finalColorHook).contains("uniform")) {
            current().programs.put(new Variant().copyFrom(variant), made);
        }
        return made;
    }

    /** The caller releases it. */
    static PatternTexture pattern(PatternTexture.Kind kind, GlStateGuard guard) {
        ContextPool pool = current();
        PatternTexture known = pool.patterns.get(kind);
        return known != null
                ? known.retain()
                : pool.patterns.computeIfAbsent(kind, unused -> new PatternTexture(kind, guard));
    }

    /** Forgets what has been deleted. */
    static synchronized void sweep() {
        ContextPool pool = existing();
        if (pool != null) {
            pool.programs.values().removeIf(ShaderProgram::isDeleted);
            pool.patterns.values().removeIf(PatternTexture::isDeleted);
            if (pool.programs.isEmpty() && pool.patterns.isEmpty()) {
                glDeleteShader(pool.markedShader);
                POOLS.remove(GL.getCapabilities());
            }
        }
    }

    private static synchronized ContextPool current() {
        ContextPool pool = existing();
        if (pool == null) {
            pool = new ContextPool();
            POOLS.put(GL.getCapabilities(), pool);
        }
        return pool;
    }

    private static synchronized @Nullable ContextPool existing() {
        ContextPool pool = POOLS.get(GL.getCapabilities());
        if (pool != null
                && !(glIsShader(pool.markedShader) && pool.mark.equals(glGetShaderSource(pool.markedShader)))) {
            POOLS.remove(GL.getCapabilities());
            return null;
        }
        return pool;
    }
}
