package org.fakefur.gl.internal.material;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.fakefur.core.FurParameters;
import org.fakefur.core.Shells;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Vector4f;

/** How a coat looks, whatever it is drawn on. It owns no GL object. */
public final class MaterialState {
    /** A texture, with the samplers for the skin and for shells; 0 leaves it to the texture's own parameters. */
    public static final class Slot {
        public int texture;
        public int sampler;
        public int shellSampler;
    }

    /** Its own switches and hooks. What is drawn, and in what light, adds the rest. */
    public final Variant variant = new Variant();

    public final CoatUniforms coat;
    public final FluidColors colors = new FluidColors();
    /** An offset and a scale, for {@link Switch#UV_TRANSFORM}. */
    public final Vector4f uvTransform = new Vector4f(0, 0, 1, 1);
    /** Of the normal map's slopes. */
    public float normalScale = 1;

    public Detail detail = Detail.AUTO;
    public IntConsumer hookUniforms = program -> {};

    private final Map<MapRole, Slot> slots = new EnumMap<>(MapRole.class);
    private int maxShells = Shells.DEFAULT_CAP;

    public MaterialState(FurParameters parameters) {
        coat = new CoatUniforms(parameters);
        MapRole.ALL.forEach(role -> slots.put(role, new Slot()));
    }

    public Slot slot(MapRole role) {
        return Objects.requireNonNull(slots.get(role));
    }

    /** 0 takes the map away. */
    public void setMap(MapRole role, int texture) {
        slot(role).texture = texture;
        variant.set(role.feature, texture != 0);
    }

    public void setDetail(Detail level) {
        detail = level;
        variant.set(Switch.STRANDS, level != Detail.FAR);
    }

    public void setMaxShells(int count) {
        Checks.inRange("the most shells", count, 0, Shells.MAX);
        maxShells = count;
    }

    public int maxShells() {
        return maxShells;
    }

    void bindMaps(ShaderProgram program, TextureUnits units, boolean forShells) {
        for (int i = 0; i < MapRole.ALL.size(); i++) {
            MapRole role = MapRole.ALL.get(i);
            Slot slot = slot(role);
            if (slot.texture != 0 && role != MapRole.SHADOW) {
                units.bind(
                        program,
                        role.uniform,
                        role.target(),
                        slot.texture,
                        forShells && slot.shellSampler != 0 ? slot.shellSampler : slot.sampler);
            }
        }
    }
}
