package org.fakefur.core.shading;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The mirror of the water film on wet hair, and of eyes and nose where there is none. The twin of gloss.glsl. */
final class Gloss {
    // Measured: water, with an index of 1.33, reflects 2% head-on, the hair under it 1%, and moist tissue about 4%.
    private static final double WATER = 0.03;
    private static final double TISSUE = 0.04;

    // Chosen: the roughness of wet locks along and across the hair, and that of an eye.
    private static final double ALONG = 0.11;
    private static final double ACROSS = 0.34;
    private static final double BARE = 0.09;

    private final Vector3dc normal;
    private final Vector3dc across;
    private final Vector3dc toEye;
    private final double amount;
    private final double headOn;
    private final double smoothAlong;
    private final double smoothAcross;

    Gloss(Vector3dc normal, Vector3dc hair, Vector3dc toEye, double wetness, double mask) {
        this.normal = normal;
        this.toEye = toEye;
        Vector3d sideways = normal.cross(hair, new Vector3d());
        across = sideways.div(Math.sqrt(sideways.lengthSquared() + 1e-3));
        double bare = Math.max(1 - 4 * mask, 0);
        amount = Math.max(wetness * wetness, bare);
        headOn = WATER + bare * (TISSUE - WATER);
        smoothAlong = (1 - bare) / ALONG + bare / BARE;
        smoothAcross = (1 - bare) / ACROSS + bare / BARE;
    }

    /** Microfacets with Kelemen's visibility, on the unnormalised half vector. Their slopes follow Student's t (Ribardiere and others) to the fourth power: GGX's long tail would veil the darkening. */
    double glint(Vector3dc toLight) {
        Vector3d halfway = toLight.add(toEye, new Vector3d());
        double lengthSquared = halfway.lengthSquared();
        double up = Math.pow(halfway.dot(normal), 2);
        double sideways = Math.pow(halfway.dot(across), 2);
        double lengthways = Math.max(lengthSquared - up - sideways, 0);
        double form = up + (lengthways * smoothAlong * smoothAlong + sideways * smoothAcross * smoothAcross) / 3 + 1e-2;
        double fresnel = headOn + 0.3 * Math.pow(1 - lengthSquared / 4, 8);
        return amount
                * fresnel
                * lengthSquared
                * Math.max(normal.dot(toLight), 0)
                * smoothAlong
                * smoothAcross
                * Math.pow(up / (form * form), 2);
    }

    /** The share of the surroundings that is mirrored: Schlick's Fresnel, held down at the rim as roughness does. */
    double mirrored() {
        return amount * (headOn + 0.25 * Math.pow(1 - Math.max(normal.dot(toEye), 0), 4));
    }
}
