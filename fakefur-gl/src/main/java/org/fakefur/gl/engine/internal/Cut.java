package org.fakefur.gl.engine.internal;

import java.util.function.Predicate;
import org.fakefur.core.FurParameters;
import org.fakefur.gl.FurDetail;
import org.joml.Vector3fc;

/** What a dressing asks for. */
public record Cut(
        FurParameters coat,
        FurDetail detail,
        Predicate<String> materials,
        Vector3fc forward,
        Vector3fc up,
        float unitsPerMeter,
        boolean hasGrooming,
        boolean hasFluids) {
    public boolean covers(String material) {
        return materials.test(material);
    }
}
