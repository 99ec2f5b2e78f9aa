package org.fakefur.gl.engine;

import java.util.Objects;
import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.engine.internal.DressedBody;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The fur on one object in an engine's scene. Use it on the engine's thread. A bad value is refused and changes nothing. */
public final class WornFur extends Handle<DressedBody> {
    private final DressedBody dressed;

    WornFur(DressedBody dressed) {
        super(dressed);
        this.dressed = dressed;
    }

    /** Wets the whole object evenly, from 0 (dry) to 1 (soaked); clamped to that, and NaN is refused. It stays until it is set again: only painted
     * wetness dries, and only that is the {@link #character}'s. */
    public WornFur setWetness(float wetness) {
        dressed.setWetness(wetness);
        return this;
    }

    /** Changes the coat. Keep coats rather than making one each frame. */
    public WornFur setCoat(FurParameters coat) {
        dressed.material.coat.setCoat(Objects.requireNonNull(coat, "coat"));
        return this;
    }

    /** Grows another coat on one of the {@link Dressing#withRegion dressing's regions}; null takes it away. */
    public WornFur setCoat(String region, @Nullable FurParameters coat) {
        dressed.setCoat(region, coat);
        return this;
    }

    /** Presses the coat with a capsule in the world, as {@code FurBody.touch} does. With both ends alike it is a ball. */
    public WornFur touch(Vector3fc from, Vector3fc to, float radius) {
        dressed.touch(from, to, radius);
        return this;
    }

    /** Caps the quality, as {@code FurMaterial.setMaxShells} does. */
    public WornFur setMaxShells(int count) {
        dressed.material.setMaxShells(count);
        return this;
    }

    /** Sets the linear colour, 0 to 1, of dry dirt. */
    public WornFur setDirtColor(Vector3fc color) {
        dressed.material.colors.setDirt(color);
        return this;
    }

    /** Sets the linear colours, 0 to 1, of sticky fluids with a paleness of 0 and of 1. */
    public WornFur setStickyColors(Vector3fc amber, Vector3fc pale) {
        dressed.material.colors.setSticky(amber, pale);
        return this;
    }

    /** For wind and gravity. The adapter advances it. */
    public FurMotion motion() {
        return dressed.motion();
    }

    /**
     * For paint, per-bone state and liquid. The adapter poses and advances it each frame, and this call poses it too.
     *
     * @throws IllegalStateException if it was dressed without fluids
     */
    public FurCharacter character() {
        dressed.pose();
        return dressed.character();
    }

    /**
     * For capturing the paint, and for the map's resolution. It needs the engine's GL thread.
     *
     * @throws IllegalStateException if it was dressed without fluids
     */
    public FluidMap fluidMap() {
        FurCharacter character = dressed.character();
        return dressed.engine.painter().mapOf(character);
    }
}
