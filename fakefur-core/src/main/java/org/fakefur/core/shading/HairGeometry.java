package org.fakefur.core.shading;

import org.fakefur.core.shading.internal.Slab;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What every shading model needs to know about hairs on skin. The twin of hair.glsl. */
final class HairGeometry {
    // Chosen: within asin(1/10) of the normal a comb fades out, so that a whorl has no singular point.
    private static final double WHORL_RADIUS = 0.1;

    private HairGeometry() {}

    /** The unit direction from root to tip. It never points into the skin, whatever the comb. */
    static Vector3d hairDirection(Vector3dc normal, Vector3dc comb, Slab slab) {
        Vector3d along = comb.fma(-normal.dot(comb), normal, new Vector3d());
        double lengthSquared = Math.max(along.lengthSquared(), WHORL_RADIUS * WHORL_RADIUS * comb.lengthSquared());

        along.mul(slab.leanSine() / Math.sqrt(lengthSquared + 1e-20));
        return along.fma(slab.leanCosine(), normal).normalize();
    }

    /** The sine between two unit vectors, kept above zero so that it can divide. */
    static double sineFromCosine(double cosine) {
        return Math.sqrt(Math.max(1 - cosine * cosine, 1e-8));
    }

    /** Goldman's tau: how many hairs a ray meets on average. From below the horizon it meets them without end. */
    static double opticalDepth(double hairArea, double sineToHair, double cosineToNormal) {
        return hairArea * sineToHair / Math.max(cosineToNormal, 1e-12);
    }

    /** Goldman's kappa: the cosine between light and eye around the hair, +1 front-lit and -1 back-lit. */
    static double azimuthCosine(double lightDotEye, double cosineProduct, double sineProduct) {
        return Math.max(-1, Math.min(1, (lightDotEye - cosineProduct) / sineProduct));
    }

    /** Kajiya and Kay's highlight. It peaks on the cone of mirror directions, where T.E = -T.L. */
    static double highlightKajiyaKay(double cosineProduct, double sineProduct, double exponent) {
        return Math.pow(Math.max(sineProduct - cosineProduct, 1e-8), exponent);
    }

    static double smoothstep(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }
}
