package org.fakefur.gl.engine.internal;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurRegion;
import org.fakefur.gl.FurDetail;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a dressing asks for. */
public record DressingSettings(
        FurParameters coat,
        FurDetail detail,
        Predicate<String> materials,
        Vector3fc forward,
        Vector3fc up,
        float unitsPerMeter,
        boolean hasGrooming,
        boolean hasFluids,
        List<Region> regions,
        @Nullable FurGroom groom) {
    /** In place of the units per metre: whatever gives the model its groom's length. */
    public static final float UNITS_BY_GROOM = 0;

    /** Another coat, and where it grows. */
    public record Region(String name, FurRegion place, FurParameters coat) {}

    /** The exception for a dressing that covers nothing. */
    public static IllegalArgumentException nothingToDress(String model, Collection<String> materials) {
        return new IllegalArgumentException(
                materials.isEmpty()
                        ? model + " has no triangles to grow fur on"
                        : "the dressing covers none of the materials of " + model + "; they are " + materials);
    }

    public boolean covers(String material) {
        return materials.test(material);
    }
}
