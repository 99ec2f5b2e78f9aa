package org.fakefur.core;

import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The one hair that stands for all hairs of a layer: a truncated cone that bends from a base to a tip direction.
 * Immutable.
 *
 * <p>Directions are in the comb's frame: +z is the skin's normal and +x is the way that the coat is combed.
 */
public final class ReferenceHair {
    private final double length;
    private final double baseRadius;
    private final double tipRadius;
    private final double baseLean;
    private final double tipLean;

    ReferenceHair(double length, double baseRadius, double tipRadius, double baseLean, double tipLean) {
        this.length = length;
        this.baseRadius = baseRadius;
        this.tipRadius = tipRadius;
        this.baseLean = baseLean;
        this.tipLean = tipLean;
    }

    /**
     * A hair with the default lean. All three sizes are in millimetres.
     *
     * @throws IllegalArgumentException if a size is outside the limits of its {@link FurParameter}
     */
    public static ReferenceHair of(double length, double baseRadius, double tipRadius) {
        return new ReferenceHair(
                FurParameter.HAIR_LENGTH.check(length),
                FurParameter.BASE_RADIUS.check(baseRadius),
                FurParameter.TIP_RADIUS.check(tipRadius),
                FurParameter.BASE_LEAN.defaultValue(),
                FurParameter.TIP_LEAN.defaultValue());
    }

    /** This hair with other directions at base and tip, in degrees from the normal towards the comb, 0 to 89. */
    public ReferenceHair withLean(double baseLean, double tipLean) {
        return new ReferenceHair(
                length,
                baseRadius,
                tipRadius,
                FurParameter.BASE_LEAN.check(baseLean),
                FurParameter.TIP_LEAN.check(tipLean));
    }

    /** Length in millimetres. */
    public double length() {
        return length;
    }

    /** Radius at the skin in millimetres. */
    public double baseRadius() {
        return baseRadius;
    }

    /** Radius at the tip in millimetres. */
    public double tipRadius() {
        return tipRadius;
    }

    /** Direction at the skin, in degrees from the normal towards the comb. */
    public double baseLean() {
        return baseLean;
    }

    /** Direction at the tip, in degrees from the normal towards the comb. */
    public double tipLean() {
        return tipLean;
    }

    /** The direction used for shading, in degrees: the normalised mean of two unit vectors halves their angle. */
    public double meanLean() {
        return (baseLean + tipLean) / 2;
    }

    /** How far the tip stands above the skin, in millimetres, taking the hair as straight at its mean lean. */
    public double height() {
        return length * Math.cos(Math.toRadians(meanLean()));
    }

    /** Writes the unit direction at the skin to {@code dest}, and returns it. */
    public Vector3f baseDirection(Vector3f dest) {
        return direction(baseLean, dest);
    }

    /** Writes the unit direction at the tip to {@code dest}, and returns it. */
    public Vector3f tipDirection(Vector3f dest) {
        return direction(tipLean, dest);
    }

    /** Area seen from the side, in square millimetres. Goldman's further 1/2 belongs to widths, not radii. */
    public double silhouetteArea() {
        return length * (baseRadius + tipRadius);
    }

    private static Vector3f direction(double leanDegrees, Vector3f dest) {
        double lean = Math.toRadians(leanDegrees);
        return dest.set(Math.sin(lean), 0, Math.cos(lean));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReferenceHair hair
                && length == hair.length
                && baseRadius == hair.baseRadius
                && tipRadius == hair.tipRadius
                && baseLean == hair.baseLean
                && tipLean == hair.tipLean;
    }

    @Override
    public int hashCode() {
        return Objects.hash(length, baseRadius, tipRadius, baseLean, tipLean);
    }

    @Override
    public String toString() {
        return "ReferenceHair[length %s mm, radius %s to %s mm, lean %s to %s degrees]"
                .formatted(length, baseRadius, tipRadius, baseLean, tipLean);
    }
}
