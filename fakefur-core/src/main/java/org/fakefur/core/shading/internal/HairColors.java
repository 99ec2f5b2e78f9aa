package org.fakefur.core.shading.internal;

import static org.fakefur.core.FurParameter.*;

import org.fakefur.core.FurParameters;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The colours along a coat's hairs, and what they average to: {@code scale * color + grey}. */
public record HairColors(
        Vector3fc root, Vector3fc band, Vector3fc tip, float bandStart, float bandEnd, float greyShare) {
    /** Chosen: what a hair with no pigment reflects. */
    public static final float GREY = 0.7f;

    public static HairColors of(FurParameters coat) {
        return new HairColors(
                new Vector3f().set(coat.get(ROOT_RED), coat.get(ROOT_GREEN), coat.get(ROOT_BLUE)),
                new Vector3f().set(coat.get(BAND_RED), coat.get(BAND_GREEN), coat.get(BAND_BLUE)),
                new Vector3f().set(coat.get(TIP_RED), coat.get(TIP_GREEN), coat.get(TIP_BLUE)),
                (float) coat.get(BAND_START),
                (float) Math.max(coat.get(BAND_START), coat.get(BAND_END)),
                (float) coat.get(GREY_SHARE));
    }

    public boolean isPlain() {
        return greyShare == 0 && root.equals(1, 1, 1) && band.equals(1, 1, 1) && tip.equals(1, 1, 1);
    }

    public Vector3f scale() {
        return new Vector3f()
                .fma(seenBelow(bandStart), root)
                .fma(seenBelow(bandEnd) - seenBelow(bandStart), band)
                .fma(1 - seenBelow(bandEnd), tip)
                .mul(1 - greyShare);
    }

    public float grey() {
        return greyShare * GREY;
    }

    /** The share of a coat's light that its hairs give below that place along them. Roots are hidden, and tips are thin. HairColorsTest holds it to real hairs. */
    private static float seenBelow(float along) {
        float share = (float) Math.pow(along, 1.4);
        return share * share * (3 - 2 * share);
    }
}
