package org.fakefur.gl.internal.shader;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.pattern.PatternTexture;

/** Programs and patterns, each made when it is first asked for. Whoever wants one to outlive the cache retains it. */
public final class ProgramCache {
    private final Map<Variant, ShaderProgram> programs = new HashMap<>();
    private final Map<PatternTexture.Kind, PatternTexture> patterns = new EnumMap<>(PatternTexture.Kind.class);

    public ShaderProgram program(Variant variant) {
        ShaderProgram program = programs.get(variant);
        if (program == null) {
            program = Sources.of(variant).compile();
            programs.put(new Variant().copyFrom(variant), program);
        }
        return program;
    }

    public PatternTexture pattern(PatternTexture.Kind kind, GlStateGuard guard) {
        return patterns.computeIfAbsent(kind, unused -> new PatternTexture(kind, guard));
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
    }
}
