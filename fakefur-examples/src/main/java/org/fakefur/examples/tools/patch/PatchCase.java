package org.fakefur.examples.tools.patch;

import java.util.List;
import java.util.stream.DoubleStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.HairLayer;
import org.fakefur.core.ReferenceHair;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Straight matte hairs on flat skin that faces +z, leaning towards +x, under one distant light. Lengths are in
 * millimetres and angles in degrees.
 *
 * @param density hairs per square millimetre
 * @param albedo of hair and skin alike
 */
public record PatchCase(
        double length,
        double baseRadius,
        double tipRadius,
        double density,
        double lean,
        double eyePolar,
        double eyeAzimuth,
        double lightPolar,
        double lightAzimuth,
        double albedo) {
    /** The columns of a table, in the order of the components. */
    public static final List<String> COLUMNS = List.of(
            "length_mm",
            "base_radius_mm",
            "tip_radius_mm",
            "hairs_per_mm2",
            "lean_deg",
            "eye_polar_deg",
            "eye_azimuth_deg",
            "light_polar_deg",
            "light_azimuth_deg",
            "albedo");

    public PatchCase {
        if (!(albedo >= 0 && albedo <= 1)) {
            throw new IllegalArgumentException("albedo must be from 0 to 1, was " + albedo);
        }
    }

    static PatchCase of(double[] row) {
        return new PatchCase(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9]);
    }

    /** In the order of the columns. */
    public DoubleStream values() {
        return DoubleStream.of(
                length, baseRadius, tipRadius, density, lean, eyePolar, eyeAzimuth, lightPolar, lightAzimuth, albedo);
    }

    /** These hairs as a coat: parallel, on flat skin, with Kd 1 and no highlight. */
    public FurParameters coat() {
        ReferenceHair hair = ReferenceHair.of(length, baseRadius, tipRadius).withLean(lean, lean);
        return FurParameters.builder()
                .overcoat(HairLayer.of(hair, 100 * density))
                .diffuse(1, 1)
                .specular(0, 0)
                .set(FurParameter.TOUSLE, 0)
                .set(FurParameter.CURVATURE, 0)
                .build();
    }

    public Vector3f toEye() {
        return direction(eyePolar, eyeAzimuth);
    }

    public Vector3f toLight() {
        return direction(lightPolar, lightAzimuth);
    }

    private static Vector3f direction(double polar, double azimuth) {
        return new Vector3f(new Vector3d(0, 0, 1).rotateY(Math.toRadians(polar)).rotateZ(Math.toRadians(azimuth)));
    }
}
