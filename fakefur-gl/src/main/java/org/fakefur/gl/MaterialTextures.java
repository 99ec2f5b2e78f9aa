package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.gl.internal.Uniform;

/** Everything that one material samples, on consecutive units: the host's maps and the library's patterns. */
final class MaterialTextures {
    private final TextureSlot[] slots;
    private final List<PatternTexture> patterns = new ArrayList<>();

    MaterialTextures(MaterialSettings settings, MaterialMaps maps, GlStateGuard guard) {
        List<TextureSlot> all = maps.createSlots(settings.firstUnit);
        if (settings.hasStrands()) {
            all.add(pattern(
                    PatternTexture.Kind.STRANDS, Uniform.STRAND_MAP, settings.firstUnit + all.size(), settings, guard));
        }
        if (settings.hasShells()) {
            all.add(pattern(
                    PatternTexture.Kind.TUFTS, Uniform.TUFT_MAP, settings.firstUnit + all.size(), settings, guard));
        }
        slots = all.toArray(TextureSlot[]::new);
    }

    private TextureSlot pattern(
            PatternTexture.Kind kind, Uniform uniform, int unit, MaterialSettings settings, GlStateGuard guard) {
        PatternTexture texture =
                settings.programs == null ? new PatternTexture(kind, guard) : settings.programs.acquire(kind, guard);
        patterns.add(texture);
        return new TextureSlot(unit, GL_TEXTURE_2D, texture.name(), 0, 0, uniform);
    }

    int unitCount() {
        return slots.length;
    }

    void bind(ShaderProgram program, boolean forShells) {
        for (TextureSlot slot : slots) {
            slot.bind(program, forShells);
        }
    }

    void unbind() {
        for (TextureSlot slot : slots) {
            slot.unbind();
        }
    }

    void delete() {
        for (TextureSlot slot : slots) {
            glDeleteSamplers(slot.sampler());
            glDeleteSamplers(slot.shellSampler());
        }
        patterns.forEach(PatternTexture::release);
    }
}
