package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.Mark;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns liquid's contacts with one body into hits. Contacts that repeat a fresh mark are merged into it, or a hose would flood the queue. */
final class Brush {
    private static final int REMEMBERED = 8192;
    private static final int FRESH_STEPS = 60;
    /** As for a host's own hits: a mark on shrunken skin would otherwise spread over the parts that are not. */
    private static final double MOST_GROWTH = 1.5;

    private static final Vector3fc ANY_HEADING = new Vector3f();

    private final World world;
    private final Body body;
    private final Mark mark = new Mark();
    private final int[] keys = new int[REMEMBERED];
    private final long[] staleAt = new long[REMEMBERED];

    Brush(World world, Body body) {
        this.world = world;
        this.body = body;
        body.reserve();
    }

    /** The place and its unit normal are on the mesh at rest, one of whose units is {@code scale} metres there, and {@code bodyScale} on average. */
    void paint(Particle particle, Vector3fc place, Vector3fc normal, double scale, double bodyScale) {
        // Chosen: how far a drop wicks.
        float radius = (float) ((0.007 + 2.5 * particle.radius) / Math.max(scale, bodyScale / MOST_GROWTH));
        // Cells are smaller than marks, so a trail has no gaps.
        int fineness = -Math.getExponent(radius);
        Fluid fluid = particle.rheology.fluid;
        double cellsPerUnit = Math.scalb(1.25, fineness);
        int key = Cells.hash(place.x() * cellsPerUnit, place.y() * cellsPerUnit, place.z() * cellsPerUnit)
                + 31 * fineness
                + fluid.hashCode();
        int slot = key & (REMEMBERED - 1);
        if (keys[slot] != key || world.step >= staleAt[slot]) {
            keys[slot] = key;
            staleAt[slot] = world.step + FRESH_STEPS;
            body.apply(Job.Shape.BLOB, fluid, 1, mark.place(place, normal, ANY_HEADING, radius, radius, false), null);
        }
    }
}
