package org.fakefur.gl.internal.shader;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.jspecify.annotations.Nullable;

/** The programs and patterns that one owner keeps alive. Each is made when it is first asked for, unless the context has it already. */
public final class ProgramCache {
    private final Map<Variant, ShaderProgram> programs = new HashMap<>();
    private final Map<PatternTexture.Kind, PatternTexture> patterns = new EnumMap<>(PatternTexture.Kind.class);
    private final @Nullable ProgramCache shared;
    private boolean released;

    /** {@code shared} keeps them too, until it is released. */
    public ProgramCache(@Nullable ProgramCache shared) {
        this.shared = shared;
    }

    public ShaderProgram program(Variant variant) {
        ShaderProgram program = programs.get(variant);
        if (program == null) {
            program = shared == null || shared.released
                    ? ContextPool.program(variant)
                    : shared.program(variant).retain();
            programs.put(new Variant().copyFrom(variant), program);
        }
        return program;
    }

    public PatternTexture pattern(PatternTexture.Kind kind, GlStateGuard guard) {
        return patterns.computeIfAbsent(
                kind,
                unused -> shared == null || shared.released
                        ? ContextPool.pattern(kind, guard)
                        : shared.pattern(kind, guard).retain());
    }

    /** It leaves GL's state as it was. */
    public int patternName(PatternTexture.Kind kind) {
        PatternTexture known = patterns.get(kind);
        if (known != null) {
            return known.name();
        }
        try (GlStateGuard guard = new GlStateGuard(true)) {
            return pattern(kind, guard).name();
        }
    }

    public void release() {
        programs.values().forEach(ShaderProgram::release);
        programs.clear();
        patterns.values().forEach(PatternTexture::release);
        patterns.clear();
        released = true;
        ContextPool.sweep();
    }
}
