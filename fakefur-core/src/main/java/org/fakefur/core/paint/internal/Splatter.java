package org.fakefur.core.paint.internal;

import java.util.stream.DoubleStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Film;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One splash: an uneven mark with fingers and spatter, all of small ovals that follow the skin, and rivulets for what that cannot hold. All numbers are chosen by eye. */
public final class Splatter {
    /** In millilitres. */
    public static final double MOST_VOLUME = 1e9;

    private static final int LOBES = 11;
    private static final int MOST_RIVULETS = 12;

    private final Runoff runoff;
    private final Fluid fluid;

    /** It heads along the splash's travel. */
    private final SkinWalker center;

    private final SkinWalker walker;
    private final Vector3f down = new Vector3f();

    /** Metres in a unit of the mesh at rest. */
    private final double scale;

    /** Of the mark, on the mesh at rest. */
    private double halfLength;

    private double halfWidth;

    /** From 0 for a splash that lands squarely to 1 for a fast one that grazes. */
    private double glancing;

    Splatter(Runoff runoff, PaintSurface surface, Contact contact, Fluid fluid) {
        this.runoff = runoff;
        this.fluid = fluid;
        walker = new SkinWalker(surface);
        center = new SkinWalker(surface).set(contact.sample(), contact.position());
        scale = runoff.gravityAt(center.sample, down);
        runoff.stir(center.sample);
    }

    /** {@code travel} is a direction on the mesh at rest. The speed and the radius are in metres, and a radius of 0 follows from the volume. */
    void land(double volume, Vector3fc travel, double speed, double radius, double wetness) {
        if (scale == 0) {
            runoff.dripped += volume;
            return;
        }
        double thickness = Film.thickness(fluid.viscosity());
        double energy = Math.min(speed, 10) * (1 - 0.9 * thickness * thickness);
        double size = (radius > 0 ? radius : 0.01 * Math.cbrt(volume) * (0.8 + 0.06 * energy)) / scale;
        glancing = center.face(travel) * Math.min(1, speed / 3);
        halfLength = size * (1 + 0.65 * glancing * glancing);
        halfWidth = size * size / halfLength;
        center.walk((float) (0.8 * (halfLength - size)));

        paintMiddle(size);
        paintFingers(size, (int) (2.4 * energy));
        paintSpatter(size, (int) (2 + 10 * energy));
        double room = Math.PI
                * size
                * size
                * scale
                * scale
                * Runoff.capacity(fluid)
                * (1 - (1 - Runoff.SOAKED_ROOM) * wetness);
        double held = fluid.wetness() > 0 ? Math.min(volume, room) : volume;
        runoff.soaked += held;
        spill(volume - held);
    }

    private void paintMiddle(double size) {
        paint(center, 0.62 * halfLength, 0.62 * halfWidth);
        for (int lobe = 0; lobe < LOBES; lobe++) {
            double radius = size * between(0.17, 0.4);
            if (goOut(2 * Math.PI * (lobe + runoff.random()) / LOBES, between(0.45, 0.8))) {
                paint(walker, radius * between(1, 1.4), radius);
            }
        }
    }

    private void paintFingers(double size, int count) {
        for (int finger = 0; finger < count; finger++) {
            double width = size * between(0.06, 0.12);
            boolean onSkin = goOut(scatteredAngle(), 0.8);
            for (int joint = (int) between(2, 5 + 2 * glancing); onSkin && joint > 0; joint--) {
                paint(walker, 2 * width, width);
                onSkin = walker.turn(between(-0.2, 0.2)).walk((float) (2.2 * width));
                width *= 0.8;
            }
        }
    }

    private void paintSpatter(double size, int count) {
        for (int drop = 0; drop < count; drop++) {
            double far = runoff.random();
            double radius = size * (0.03 + 0.075 * (1 - 0.6 * far) * Math.pow(runoff.random(), 2));
            if (goOut(scatteredAngle(), 1.15 + 1.3 * far * far)) {
                paint(walker, radius * between(1, 1.6 + glancing), radius);
            }
        }
    }

    /** From the mark's lower rim, or all round on level skin. A few rivulets take most of it. */
    private void spill(double volume) {
        int count = (int) Math.min(MOST_RIVULETS, Math.ceil(1.25 * Math.cbrt(volume)));
        double[] shares = DoubleStream.generate(() -> 0.02 + Math.pow(runoff.random(), 4))
                .limit(count)
                .toArray();
        double total = DoubleStream.of(shares).sum();
        double steepness = Math.min(1, 2.5 * walker.set(center).face(down));
        double downhill = center.heading.angleSigned(walker.heading, center.normal);
        for (int i = 0; i < count; i++) {
            double side = 2 * (i + between(0.3, 0.7)) / count - 1;
            // On a slope they are spaced evenly across it.
            goOut(downhill + (1 - steepness) * Math.PI * side + steepness * Math.asin(side), 0.8);
            runoff.start(walker, fluid, volume * shares[i] / total, false);
        }
    }

    /** From the travel. The more it grazes, the more of them are ahead. */
    private double scatteredAngle() {
        double even = between(-1, 1);
        return Math.PI * Math.copySign(Math.pow(Math.abs(even), 1 + 2 * glancing), even);
    }

    /** Takes the walker that share of the way to the mark's rim, at an angle from the travel. Returns false if it left the skin. */
    private boolean goOut(double angle, double share) {
        double along = halfLength * Math.cos(angle);
        double across = halfWidth * Math.sin(angle);
        return walker.set(center).turn(Math.atan2(across, along)).walk((float) (share * Math.hypot(along, across)));
    }

    private void paint(SkinWalker at, double length, double width) {
        runoff.paint(fluid, at.place, at.normal, at.heading, length, width);
    }

    private double between(double least, double most) {
        return least + (most - least) * runoff.random();
    }
}
