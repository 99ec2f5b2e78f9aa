package org.fakefur.gl.engine;

import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.gl.FluidMap;
import org.joml.Vector3fc;

/** The fur on one object in an engine's scene. Use it on the engine's thread. Only the library implements it, and may add methods. */
public interface WornFur {
    /** Wets the whole object evenly, from 0 (dry) to 1 (soaked); clamped to that, and NaN is refused. It does not dry by itself. */
    WornFur setWetness(float wetness);

    /** Changes the coat. Keep coats rather than making one each frame. */
    WornFur setCoat(FurParameters coat);

    /** Caps the quality, as {@code FurMaterial.setMaxShells} does. */
    WornFur setMaxShells(int count);

    /** Sets the linear colour, 0 to 1, of dry dirt. */
    WornFur setDirtColor(Vector3fc color);

    /** Sets the linear colours, 0 to 1, of sticky fluids with a paleness of 0 and of 1. */
    WornFur setStickyColors(Vector3fc amber, Vector3fc pale);

    /** For wind and gravity. The adapter updates it. */
    FurMotion motion();

    /**
     * For paint, per-bone state and liquid. The adapter poses and advances it.
     *
     * @throws IllegalStateException if it was dressed without fluids
     */
    FurCharacter character();

    /**
     * For capturing the paint. It needs the engine's GL thread.
     *
     * @throws IllegalStateException if it was dressed without fluids
     */
    FluidMap fluidMap();
}
