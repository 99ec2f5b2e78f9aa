package org.fakefur.core.shading;

import static org.fakefur.core.FurParameter.*;
import static org.fakefur.core.shading.HairGeometry.*;

import org.fakefur.core.FurParameters;
import org.fakefur.core.shading.internal.Slab;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Goldman's "Fake Fur Rendering" (SIGGRAPH 1997) at one point, seen from one direction. The twin of goldman.glsl.
 * Immutable.
 *
 * <p>Radiance is linear, and scaled so that white matte skin facing a light of strength 1 gives 1.
 */
public final class GoldmanShading {
    private final FurParameters coat;
    private final Vector3dc normal;
    private final Vector3dc hair;
    private final Vector3dc toEye;
    private final Vector3dc hairDiffuse;
    private final Vector3dc skinDiffuse;
    private final double specular;
    private final double exponent;
    private final double hairArea;
    private final double coverage;

    private GoldmanShading(FurParameters coat, double wetness, FurSurface surface) {
        this.coat = coat;
        normal = new Vector3d(surface.normal);
        Slab slab = Slab.at(coat, wetness);
        hair = hairDirection(normal, surface.comb, slab);
        toEye = new Vector3d(surface.toEye);
        hairDiffuse = surface.color.mul(coat.diffuse(wetness), new Vector3d());
        skinDiffuse = surface.skinColor.mul(coat.get(SKIN_DIFFUSE), new Vector3d());
        specular = coat.specular(wetness);
        exponent = coat.exponent(wetness);
        hairArea = slab.hairArea() * surface.mask;
        coverage = 1 - Math.exp(-opticalDepth(hairArea, sineFromCosine(hair.dot(toEye)), normal.dot(toEye)));
    }

    /** Does the work that all lights share. {@code wetness} is the point's own, from 0 to 1. */
    public static GoldmanShading prepare(FurParameters coat, double wetness, FurSurface surface) {
        return new GoldmanShading(coat, wetness, surface);
    }

    /** The chance that the eye sees hair rather than skin, from 0 to 1. */
    public double coverage() {
        return coverage;
    }

    /** Writes the radiance due to a white light of strength 1 in the given direction to {@code dest}, and returns it. */
    public Vector3f shade(Vector3fc directionToLight, Vector3f dest) {
        Vector3dc toLight = Directions.unit("direction to the light", directionToLight, new Vector3d());
        double normalDotLight = normal.dot(toLight);
        double sineToLight = sineFromCosine(hair.dot(toLight));
        double cosineProduct = hair.dot(toLight) * hair.dot(toEye);
        double sineProduct = sineToLight * sineFromCosine(hair.dot(toEye));
        double blocked = 1 - Math.exp(-opticalDepth(hairArea, sineToLight, normalDotLight));

        double onHair = coverage
                * directionalFactor(azimuthCosine(toLight.dot(toEye), cosineProduct, sineProduct))
                * surfaceFactor(normalDotLight)
                * (1 - coat.get(HAIR_SHADOW) * blocked);
        double onSkin = (1 - coverage) * Math.max(normalDotLight, 0) * (1 - blocked);
        double highlight = specular * highlightKajiyaKay(cosineProduct, sineProduct, exponent);
        return dest.set(new Vector3d(highlight)
                .fma(sineToLight, hairDiffuse)
                .mul(onHair)
                .fma(onSkin, skinDiffuse));
    }

    /** Writes the radiance due to even, white ambient light of strength 1 to {@code dest}, and returns it. */
    public Vector3f ambient(Vector3f dest) {
        return dest.set(skinDiffuse.lerp(hairDiffuse, coverage, new Vector3d()));
    }

    private double directionalFactor(double kappa) {
        return (1 + kappa) / 2 * coat.get(REFLECTIVITY) + (1 - kappa) / 2 * coat.get(TRANSMISSIVITY);
    }

    private double surfaceFactor(double normalDotLight) {
        double lit = smoothstep(coat.get(SHADOW_START), coat.get(SHADOW_END), normalDotLight);
        return 1 + coat.get(SURFACE_SHADOW) * (lit - 1);
    }
}
