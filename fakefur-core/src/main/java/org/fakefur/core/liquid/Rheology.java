package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Film;

/** How a fluid moves, from its viscosity and stickiness. Every fluid has the density and surface tension of water. */
final class Rheology {
    static final Rheology WATER = new Rheology(Fluids.WATER);

    private static final double SURFACE_TENSION = 0.07;

    final Fluid fluid;
    /** Whether its strands last long enough to be worth joining and dividing. */
    final boolean stringy;

    /** A strand snaps at this radius. */
    final double thinnest;
    /** The chance that a fast drop rebounds. */
    final double splashing;
    /** How fast a resting drop's radius shrinks as it soaks in. */
    final double soaking;
    /** The radius of the largest drop that can hang under a surface. */
    final double hanging;
    /** The radius up to which drops on a surface gather. */
    final double largest;

    /** The seconds for which a drop must be pulled before it comes off. */
    final double lettingGo;

    private final double viscosity;
    private final double stickiness;

    Rheology(Fluid fluid) {
        this.fluid = fluid;
        viscosity = fluid.viscosity();
        stickiness = fluid.stickiness();
        double thickness = Film.thickness(viscosity);
        // All of these are chosen by eye.
        stringy = toughness(0.001) > 0.01;
        thinnest = 0.0008 - 0.0005 * stickiness;
        splashing = 0.45 * (1 - thickness) * (1 - stickiness);
        soaking = 0.005 / (1 + 4 * thickness + 2 * stickiness);
        hanging = 0.002 + 0.003 * stickiness * thickness;
        largest = 0.005 + 0.005 * thickness;
        lettingGo = 0.4 * thickness * thickness;
    }

    /** A thread's resistance to stretching, in square metres a second: Trouton's, and a chosen hardening of sticky threads as they thin. */
    double toughness(double radius) {
        return 3 * viscosity / Film.DENSITY * (1 + stickiness * Math.min(60, 0.007 * 0.007 / (radius * radius)));
    }

    /** The seconds in which surface tension pinches off a thread: Rayleigh's time for inertia, plus Papageorgiou's for viscosity. */
    double pinchTime(double radius) {
        return 2.9 * Math.sqrt(Film.DENSITY * radius * radius * radius / SURFACE_TENSION)
                + 14.1 * viscosity * radius / SURFACE_TENSION;
    }

    /** A drop's speed down a wall over the acceleration that drives it: Nusselt's film, as deep as the drop's diameter, and a chosen drag of the hair. */
    double runTime(double radius) {
        return Film.runTime(viscosity, 2 * radius, 0.08);
    }
}
