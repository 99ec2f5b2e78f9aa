package org.fakefur.core.internal;

/** How liquid runs over hair, from its viscosity in pascal seconds. Every fluid has the density of water. */
public final class Film {
    public static final double DENSITY = 1000;

    private Film() {}

    /** From 0 for water to 1 for honey. */
    public static double thickness(double viscosity) {
        return Math.max(0, Math.min(1, StrictMath.log10(viscosity / 0.001) / 4));
    }

    /** Its speed over the acceleration that drives it: Nusselt's film of that depth in metres, held to under {@code longest} by the hair's drag. */
    public static double runTime(double viscosity, double depth, double longest) {
        return 1 / (1 / longest + 3 * viscosity / (DENSITY * depth * depth));
    }
}
