package org.fakefur.gl;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.internal.ShaderSource;

/**
 * Compiled programs, and the pattern textures, that many materials share. Hand one to each {@link FurMaterialBuilder#programs builder}, and
 * materials that differ only in values and textures compile once. For the context's thread only.
 */
public final class FurPrograms implements AutoCloseable {
    private final GlOwner owner = new GlOwner("FurPrograms");
    private final Map<String, ShaderProgram> bySource = new HashMap<>();

    private final Map<PatternTexture.Kind, PatternTexture> patterns = new EnumMap<>(PatternTexture.Kind.class);

    private FurPrograms() {}

    /**
     * An empty cache for the current context.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static FurPrograms create() {
        return new FurPrograms();
    }

    ShaderProgram acquire(ShaderSource vertex, ShaderSource fragment) {
        owner.check();
        return bySource.computeIfAbsent(vertex.text() + fragment.text(), text -> new ShaderProgram(vertex, fragment))
                .retain();
    }

    PatternTexture acquire(PatternTexture.Kind kind, GlStateGuard guard) {
        return patterns.computeIfAbsent(kind, unused -> new PatternTexture(kind, guard))
                .retain();
    }

    /** Lets go of the programs. Materials that use one keep working, and the last of them frees it. */
    @Override
    public void close() {
        if (owner.close()) {
            bySource.values().forEach(ShaderProgram::release);
            bySource.clear();
            patterns.values().forEach(PatternTexture::release);
            patterns.clear();
        }
    }
}
