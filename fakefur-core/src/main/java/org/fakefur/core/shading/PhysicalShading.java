package org.fakefur.core.shading;

import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.shading.internal.CoatOptics;
import org.fakefur.core.shading.internal.PhysicalCoat;
import org.fakefur.core.shading.internal.Scattering;
import org.fakefur.core.shading.internal.Slab;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What real hairs would do at one point, seen from one direction: the twin of physical.glsl, with no strand detail.
 * Immutable.
 *
 * <p>A colour is what the dry coat shows under a white sky, on average over views. Radiance is linear, and scaled so that
 * white matte skin facing a light of strength 1 gives 1.
 */
public final class PhysicalShading {
    private final PhysicalCoat coat;
    private final double hairArea;
    private final double mask;
    private final Vector3dc normal;
    private final Vector3dc hair;
    private final Vector3dc toEye;
    private final Scattering.Ray eye;
    private final Vector3dc color;
    private final Vector3dc skinColor;
    private final Gloss gloss;

    private PhysicalShading(FurParameters parameters, double wetness, FurSurface surface) {
        coat = PhysicalCoat.at(parameters, wetness);
        Slab slab = Slab.at(parameters, wetness);
        hairArea = slab.hairArea();
        mask = surface.mask;
        normal = new Vector3d(surface.normal);
        hair = HairGeometry.hairDirection(normal, surface.comb, slab);
        toEye = new Vector3d(surface.toEye);
        // Smooth normals turn away from the eye just inside an outline.
        eye = Scattering.Ray.of(Math.max(normal.dot(toEye), 0.02), hair.dot(toEye), coat.straightness());
        color = underFilm(new Vector3d(surface.color));
        skinColor = underFilm(new Vector3d(surface.skinColor));
        gloss = new Gloss(normal, hair, toEye, wetness, mask);
    }

    /** Does the work that all lights share. {@code wetness} is the point's own, from 0 to 1. */
    public static PhysicalShading prepare(FurParameters coat, double wetness, FurSurface surface) {
        return new PhysicalShading(coat, Checks.clampedFraction("wetness", wetness), surface);
    }

    /** The colour, 0 to 1, to paint on a coat whose single hairs and skin have this albedo, 0 to 1. */
    public static double colorOfAlbedo(FurParameters coat, double albedo) {
        Checks.inRange("albedo", albedo, 0, 1);
        return CoatOptics.of(coat, 0).colorOf(albedo);
    }

    /** The chance that the eye sees hair rather than skin, from 0 to 1. */
    public double coverage() {
        return mask * (1 - Math.exp(-hairArea * eye.sine() / eye.up()));
    }

    /** Writes the radiance due to a white light of strength 1 in the given direction to {@code dest}, and returns it. */
    public Vector3f shade(Vector3fc directionToLight, Vector3f dest) {
        Vector3dc toLight = Directions.unit("direction to the light", directionToLight, new Vector3d());
        double normalDotLight = normal.dot(toLight);
        Scattering.Ray light = Scattering.Ray.of(wrapped(normalDotLight), hair.dot(toLight), coat.straightness());
        Scattering scattering = Scattering.of(coat.optics(), hairArea, eye, light, toLight.dot(toEye));
        double offCone = light.cosine() + eye.cosine();
        double highlight = coat.highlight()
                * scattering.hairSeenLit()
                * (0.5 + 0.5 * scattering.kappa())
                / Math.pow(1 + coat.highlightSharpness() * offCone * offCone, 2);
        double rim = rimLight(normalDotLight, toLight.dot(toEye));
        double glint = gloss.glint(toLight);
        CoatOptics optics = coat.optics();
        for (int channel = 0; channel < 3; channel++) {
            double albedo = coat.diffuse() * optics.fiberAlbedo(color.get(channel));
            double skinAlbedo = coat.skinDiffuse() * optics.fiberAlbedo(skinColor.get(channel));
            double seen = seen(channel);
            double fur = albedo * (scattering.onHair() + rim)
                    + skinAlbedo * scattering.onSkin()
                    + seenDiffuse()
                            * scattering.laterBounces(seen - optics.firstEscape() * optics.fiberAlbedo(seen), seen)
                    + highlight * highlightTint(albedo);
            double bare = coat.skinDiffuse() * skinColor.get(channel) * Math.max(normalDotLight, 0);
            dest.setComponent(channel, (float) (bare + mask * (fur - bare) + glint));
        }
        return dest;
    }

    /** Writes the radiance under a uniform white sky of strength 1 to {@code dest}, and returns it. Never above 1. */
    public Vector3f ambient(Vector3f dest) {
        for (int channel = 0; channel < 3; channel++) {
            double fur = seenDiffuse() * Scattering.underSky(coat.optics(), eye, normal.dot(hair), seen(channel));
            double matte = mask * fur + (1 - mask) * coat.skinDiffuse() * skinColor.get(channel);
            dest.setComponent(channel, (float) (matte + gloss.mirrored() * (1 - matte)));
        }
        return dest;
    }

    /** Hair and skin together, by how much of each takes part. */
    private double seen(int channel) {
        return skinColor.get(channel) + coat.optics().depth() * (color.get(channel) - skinColor.get(channel));
    }

    private double seenDiffuse() {
        return coat.skinDiffuse() + coat.optics().depth() * (coat.diffuse() - coat.skinDiffuse());
    }

    // Water traps light (Angstrom; Lekner and Dorf), so dark coats darken most.
    private Vector3d underFilm(Vector3d dry) {
        double k = coat.filmEscape();

        return dry.div(dry.mul(k - 1, new Vector3d()).add(1, 1, 1)).mul(k);
    }

    /** N.L with its corner rounded, since the tips of hair on a curved body see a light that has set on the skin. */
    private double wrapped(double normalDotLight) {
        double within = Math.max(coat.wrap() - Math.abs(normalDotLight), 0);
        return Math.max(normalDotLight, 1e-6) + within * within / (4 * coat.wrap());
    }

    /** Light from behind, through the fringe of hair that stands out from the body's outline. */
    private double rimLight(double normalDotLight, double lightDotEye) {
        double fringe = Math.max(1 - eye.up() / (1.5 * coat.wrap()), 0);
        double reaches = Math.max(0, Math.min(1, 1 + normalDotLight / (2.5 * coat.wrap())));
        return coat.translucency() * coat.optics().depth() * fringe * reaches * Math.pow(Math.min(lightDotEye, 0), 2);
    }

    // Part of the highlight has been through the fibre. A white one has no light to spare for it.
    private static double highlightTint(double albedo) {
        return (0.45 + albedo) * (1 - albedo);
    }
}
