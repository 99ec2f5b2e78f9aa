package org.fakefur.core.paint.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Film;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The liquid that one coat cannot hold. It runs downhill on the posed body in rivulets, which paint their trails, fork, join, and drip
 * from underneath. Volumes are in millilitres, and all that came is soaked, running or dripped. A step allocates nothing. All rates and sizes are chosen by eye.
 */
final class Runoff {
    static final double STEP = 1 / 60.0;

    private static final int MOST_RIVULETS = 128;
    private static final int MOST_DRIPS = 32;

    /** Less than this stops. */
    private static final double LEAST_VOLUME = 0.05;

    /** The hair's drag: water runs down a flank at a third of a metre a second. */
    private static final double LONGEST_RUN_TIME = 0.035;

    /** On the top of the back it still spreads, as if on this slope. */
    private static final double LEAST_SLOPE = 0.15;

    /** The furthest that it turns from straight downhill, in radians. Below a right angle, it can never climb. */
    private static final double WANDER = 0.95;

    /** In metres. */
    private static final double BEND_LENGTH = 0.016;

    /** Half of a width, as a share of the body: a map would not show less. */
    private static final double NARROWEST = 1 / 450.0;

    private static final double FORKS_PER_METER = 2.5;
    private static final double LEAST_FORKING_VOLUME = 3;

    /** It drips where the skin faces this squarely down. */
    private static final double UNDERNEATH = 0.88;

    /** The share of its capacity that a soaked coat has left. */
    static final double SOAKED_ROOM = 0.15;

    /** The share of its radius at which a mark is half as strong. */
    static final float MARK_EDGE = 0.76f;

    double soaked;
    double dripped;

    /** Seconds. */
    double untilStep = STEP;

    final Wading wading = new Wading();
    private final Body body;

    /** The first {@link #count} are running. */
    private final Rivulet[] rivulets;

    private int count;
    private final Drip[] drips = Stream.generate(Drip::new).limit(MOST_DRIPS).toArray(Drip[]::new);
    private int dripCount;
    private long seed;

    private final Mark mark = new Mark();
    private final Matrix4f posed = new Matrix4f();
    private final Vector3f down = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f middle = new Vector3f();

    Runoff(Body body) {
        this.body = body;
        rivulets = Stream.generate(() -> new Rivulet(body.surface))
                .limit(MOST_RIVULETS)
                .toArray(Rivulet[]::new);
    }

    /** What a square metre of dry coat holds: a millimetre of water, and five of honey. */
    static double capacity(Fluid fluid) {
        return 1000 * (1 + 4 * Film.thickness(fluid.viscosity()));
    }

    boolean isActive() {
        return count > 0 || wading.isUnderWay();
    }

    double running() {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += rivulets[i].volume;
        }
        return sum;
    }

    /** From 0 to 1. It is SplitMix64, since a save must hold its state. */
    double random() {
        seed += 0x9E3779B97F4A7C15L;
        long bits = (seed ^ (seed >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1p-53;
    }

    /** So that splashes in two places differ, even if each is its character's first. */
    void stir(int sample) {
        seed += sample;
    }

    /** Metres in a unit of the mesh at rest around a sample point, or 0 if it is hidden. Writes gravity in that space to {@code dest}. */
    double gravityAt(int sample, Vector3f dest) {
        double scale = body.pose.around(sample, posed);
        body.gravity.mulTransposeDirection(posed, dest);
        dest.mul(body.gravity.length() / Math.max(dest.length(), 1e-30f));
        return scale / body.unitsPerMeter();
    }

    /** With no room for another, the liquid soaks in where it is. */
    void start(SkinWalker at, Fluid fluid, double volume, boolean waded) {
        if (count == MOST_RIVULETS || volume < LEAST_VOLUME) {
            soaked += volume;
            return;
        }
        Rivulet rivulet = rivulets[count++];
        rivulet.marked.set(rivulet.head.set(at).place);
        rivulet.fluid = fluid;
        rivulet.volume = volume;
        rivulet.gathered = 0;
        rivulet.unmarked = 0;
        rivulet.bias = (float) (2 * random() - 1);
        rivulet.trapped = false;
        rivulet.waded = waded;
    }

    /** An oval mark, whose half sizes are to where it is half as strong. */
    void paint(
            Fluid fluid, Vector3fc center, Vector3fc normal, Vector3fc heading, double halfLength, double halfWidth) {
        body.apply(
                Job.Shape.BLOB,
                fluid,
                1,
                mark.place(center, normal, heading, markRadius(halfLength), markRadius(halfWidth), false),
                null);
    }

    void step() {
        wading.step(this, body.surface);
        for (int i = count - 1; i >= 0; i--) {
            Rivulet rivulet = rivulets[i];
            move(rivulet);
            if (rivulet.volume < LEAST_VOLUME) {
                soaked += rivulet.volume;
                rivulets[i] = rivulets[--count];
                rivulets[count] = rivulet;
            }
        }
    }

    /** Returns false if no drip waits. */
    boolean takeDrip(Drip dest) {
        if (dripCount == 0) {
            return false;
        }
        Drip drip = drips[--dripCount];
        dest.set(drip.place, drip.sample, drip.fluid, drip.milliliters);
        return true;
    }

    private void move(Rivulet rivulet) {
        SkinWalker head = rivulet.head;
        double scale = gravityAt(head.sample, down);
        double gravity = down.length();
        if (scale == 0 || !(gravity > 0)) {
            soak(rivulet, rivulet.volume);
            return;
        }
        double facingDown = down.dot(head.normal) / gravity;
        double slope = Math.max(head.face(down), facingDown < 0 ? LEAST_SLOPE : 0);
        double thickness = Film.thickness(rivulet.fluid.viscosity());
        double size = Math.cbrt(Math.min(rivulet.volume, 60));
        float bend = Grain.noise(head.place, (float) (scale / BEND_LENGTH));
        double halfWidth = Math.max(
                0.001 * (1.3 + 1.05 * size) * (1 + 0.45 * thickness) * (1 + 0.35 * bend * rivulet.bias),
                NARROWEST * body.surface.size * scale);
        double depth = 0.001 * (1.5 + 0.8 * size);
        double distance = Math.min(
                STEP * gravity * slope * Film.runTime(rivulet.fluid.viscosity(), depth, LONGEST_RUN_TIME),
                Math.min(2 * halfWidth, scale * body.surface.samples.spacing));

        // The bends belong to the skin, so later rivulets find the same channels.
        head.turn(WANDER * (1 - 0.45 * thickness) * (0.85 * bend + 0.15 * rivulet.bias));
        if (!head.walk((float) (distance / scale))) {
            drip(rivulet, rivulet.volume);
            return;
        }
        rivulet.unmarked += distance;
        // However slowly it runs, some soaks in, so that every rivulet ends.
        double room = isUnderItsLine(rivulet) ? SOAKED_ROOM : 1;
        soak(rivulet, room * capacity(rivulet.fluid) * 2 * halfWidth * Math.max(distance, 2e-4 * STEP));
        if (rivulet.trapped || facingDown > UNDERNEATH) {
            gather(rivulet, thickness, facingDown > 0);
        }
        boolean spent = rivulet.volume < LEAST_VOLUME;
        if (spent || rivulet.unmarked >= 1.5 * halfWidth) {
            // It ends in a bead.
            leaveTrail(rivulet, scale, (spent ? 1.5 : 1) * halfWidth);
        }
    }

    private void leaveTrail(Rivulet rivulet, double scale, double halfWidth) {
        SkinWalker head = rivulet.head;
        float stride = head.place.sub(rivulet.marked, way).length();
        if (!isUnderItsLine(rivulet)) {
            paint(
                    rivulet.fluid,
                    rivulet.marked.lerp(head.place, 0.5f, middle),
                    head.normal,
                    Triples.unit(way),
                    halfWidth / scale + stride / 2,
                    halfWidth / scale);
        }
        rivulet.trapped = stride * scale < 0.35 * rivulet.unmarked;
        rivulet.marked.set(head.place);
        if (rivulet.volume > LEAST_FORKING_VOLUME
                && !rivulet.trapped
                && random() < FORKS_PER_METER * rivulet.unmarked) {
            double part = rivulet.volume * (0.05 + 0.3 * random());
            rivulet.volume -= part;
            start(head, rivulet.fluid, part, rivulet.waded);
        } else if (rivulet.gathered > 0) {
            joinNeighbors(rivulet, 2 * halfWidth / scale);
        }
        rivulet.unmarked = 0;
    }

    private boolean isUnderItsLine(Rivulet rivulet) {
        return rivulet.waded && wading.covered(body.surface.samples, rivulet.head.sample);
    }

    private void joinNeighbors(Rivulet rivulet, double reach) {
        for (int i = 0; i < count; i++) {
            Rivulet other = rivulets[i];
            if (!other.equals(rivulet)
                    && other.head.place.distance(rivulet.head.place) < reach
                    && other.fluid.equals(rivulet.fluid)) {
                rivulet.volume += other.volume;
                other.volume = 0;
            }
        }
    }

    /** What can run no further drips off, or in a hollow soaks in. */
    private void gather(Rivulet rivulet, double thickness, boolean hangs) {
        double drainingTime = 1 + 14 * thickness * thickness * thickness;
        double drop = 0.1 + 0.4 * thickness;
        rivulet.gathered += STEP * (rivulet.volume + drop) / drainingTime;
        if (rivulet.gathered >= drop) {
            if (hangs) {
                drip(rivulet, rivulet.gathered);
            } else {
                soak(rivulet, rivulet.gathered);
            }
            rivulet.gathered = 0;
        }
    }

    private void soak(Rivulet rivulet, double wanted) {
        double volume = Math.min(wanted, rivulet.volume);
        rivulet.volume -= volume;
        soaked += volume;
    }

    private void drip(Rivulet rivulet, double wanted) {
        double volume = Math.min(wanted, rivulet.volume);
        rivulet.volume -= volume;
        dripped += volume;
        if (dripCount < MOST_DRIPS && volume > 0) {
            drips[dripCount++].set(rivulet.head.place, rivulet.head.sample, rivulet.fluid, volume);
        }
    }

    // Within what a float can square.
    private float markRadius(double halfSize) {
        return (float) Math.max(1e-6 * body.surface.size, Math.min(halfSize / MARK_EDGE, 2 * body.surface.size));
    }

    byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeLong(seed);
            out.writeDouble(soaked);
            out.writeDouble(dripped);
            out.writeDouble(untilStep);
            out.writeInt(count);
            for (int i = 0; i < count; i++) {
                rivulets[i].write(out);
            }
            wading.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Throws {@link IllegalArgumentException} for what no save of this body's mesh holds. */
    static Runoff read(Body body, byte[] bytes) {
        Runoff runoff = new Runoff(body);
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            runoff.seed = in.readLong();
            runoff.soaked = SavedState.readAmount(in, "the soaked volume");
            runoff.dripped = SavedState.readAmount(in, "the dripped volume");
            runoff.untilStep = in.readDouble();
            Checks.inRange("the time to the next step", runoff.untilStep, 0, 2 * STEP);
            runoff.count = SavedState.count(in, "rivulets", MOST_RIVULETS);
            for (int i = 0; i < runoff.count; i++) {
                runoff.rivulets[i].read(in, body.surface);
            }
            runoff.wading.read(in, body.surface);
        } catch (IOException e) {
            throw new IllegalArgumentException("it is corrupted: its rivulets cannot be read", e);
        }
        return runoff;
    }
}
