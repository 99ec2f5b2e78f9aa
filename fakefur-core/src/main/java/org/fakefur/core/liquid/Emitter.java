package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A source of liquid, such as a tap, a hose or a cloud. {@link Liquid#addEmitter} makes one, which is off until it has a flow. Places and
 * velocities are in the world's space and unit. Setters copy their arguments; a bad value is refused and changes nothing.
 */
public final class Emitter {
    /** Chosen: drops that leave within this many of their radii of each other are one jet. */
    private static final double JOINING_RADII = 10;

    private static final double MOST_FLOW = 1e9;

    private final World world;
    private final Rheology rheology;
    private final Vector3d goal = new Vector3d();
    private final Vector3d position = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d before = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double flow;
    private double radius = 0.003;
    private double spread;
    private double width;
    private double owed;
    private double bursting;
    /** Of the usual volume, for the next drop. */
    private double nextShare = 1;

    private boolean flowing;
    private @Nullable Particle last;
    private long lastSerial;

    Emitter(World world, Fluid fluid) {
        this.world = world;
        rheology = new Rheology(fluid);
    }

    /** Moves the nozzle. While it flows, it gets there evenly over the next frame's steps. */
    public Emitter setPosition(float x, float y, float z) {
        checkWithin("an emitter's position", x, y, z, 1e15);
        goal.set(x, y, z);
        return this;
    }

    /** As {@link #setPosition(float, float, float)}. */
    public Emitter setPosition(Vector3fc place) {
        return setPosition(place.x(), place.y(), place.z());
    }

    /** Sets how the liquid leaves, in units a second. The default is at rest. */
    public Emitter setVelocity(float x, float y, float z) {
        checkWithin("an emitter's velocity", x, y, z, 1e9);
        velocity.set(x, y, z);
        return this;
    }

    /** As {@link #setVelocity(float, float, float)}. */
    public Emitter setVelocity(Vector3fc unitsPerSecond) {
        return setVelocity(unitsPerSecond.x(), unitsPerSecond.y(), unitsPerSecond.z());
    }

    /** Sets the millilitres a second; 0 turns it off. A tap gives about 100. */
    public Emitter setFlow(double millilitersPerSecond) {
        Checks.inRange("an emitter's flow", millilitersPerSecond, 0, MOST_FLOW);
        flow = millilitersPerSecond * Liquid.MILLILITER;
        return this;
    }

    /** Sets the radius of a particle, from 1 to 20 mm. The default is 3; twice that takes an eighth as many for the same flow. */
    public Emitter setDropMillimeters(float millimeters) {
        Checks.inRange("a drop's radius in millimetres", millimeters, 1, 20);
        radius = millimeters / 1000.0;
        return this;
    }

    /** Scatters the velocity by up to that share of itself, 0 to 1, in any direction. The default, 0, is a clean jet. */
    public Emitter setSpread(float share) {
        Checks.inRange("an emitter's spread", share, 0, 1);
        spread = share;
        return this;
    }

    /** Lets drops start anywhere on a disc of that radius across the velocity, as from a cloud. The default is 0. */
    public Emitter setNozzleRadius(float units) {
        Checks.inRange("a nozzle's radius", units, 0, 1e9);
        width = units;
        return this;
    }

    /** Adds that many millilitres to the next step, as for a splash. */
    public Emitter burst(double milliliters) {
        Checks.inRange("a burst", milliliters, 0, MOST_FLOW);
        bursting += milliliters * Liquid.MILLILITER;
        return this;
    }

    /** Goes that share of the way to its place, and emits a step's worth. */
    void step(double share) {
        before.set(flowing ? position : goal);
        before.lerp(goal, share, position);
        double added = flow * Liquid.STEP + bursting;
        flowing = flow > 0;
        boolean burst = bursting > 0;
        bursting = 0;
        owed += added;
        double usual = Particle.volumeOf(radius);
        long excess = (long) (owed / usual) - world.particles.all.length;
        if (excess > 0) {
            world.particles.overflow(excess, excess * usual);
            owed -= excess * usual;
        }
        while (added > 0 && owed >= nextShare * usual) {
            double volume = nextShare * usual;
            owed = Math.max(0, owed - volume);
            emit(volume, 1 - Math.min(1, owed / added));
            // Drops that are all alike look like beads.
            nextShare = rheology.stringy ? 1 : 0.4 + 1.2 * world.random.nextDouble();
        }
        if (burst && owed > Particle.volumeOf(Particle.LEAST_RADIUS)) {
            emit(owed, 1);
            owed = 0;
        }
        Particle newest = newest();
        if (newest != null && (!flowing || !isNear(newest, position.div(world.unitsPerMeter, scratch)))) {
            letGo();
        }
    }

    void letGo() {
        Particle newest = newest();
        if (newest != null) {
            newest.held = false;
        }
        last = null;
    }

    /** {@code moment} is the share of the step that has passed. */
    private void emit(double volume, double moment) {
        Particle drop = world.particles.emit(rheology, volume);
        drop.flown = (float) (-moment * Liquid.STEP);
        before.lerp(position, moment, drop.position);
        double speed = velocity.length();
        if (width > 0) {
            drop.position.fma(width, inDisc(speed));
        }
        drop.position.div(world.unitsPerMeter);
        velocity.fma(spread * speed, world.inBall(scratch), drop.velocity).div(world.unitsPerMeter);
        Particle newest = newest();
        if (newest != null && newest.hasFreeEnd() && isNear(newest, drop.position)) {
            Strands.extend(newest, drop);
        }
        letGo();
        drop.held = rheology.stringy && flowing;
        last = drop;
        lastSerial = drop.serial;
    }

    // The shadow of a ball's surface is too dense at its rim, and that of a ball at its middle; this one is even.
    private Vector3dc inDisc(double speed) {
        world.inBall(scratch);
        if (speed > 0) {
            scratch.fma(-scratch.dot(velocity) / (speed * speed), velocity);
            scratch.mul(Math.sqrt(world.random.nextDouble()) / Math.max(scratch.length(), 1e-30));
        }
        return scratch;
    }

    private static void checkWithin(String name, float x, float y, float z, double limit) {
        Checks.inRange(name, x, -limit, limit);
        Checks.inRange(name, y, -limit, limit);
        Checks.inRange(name, z, -limit, limit);
    }

    private @Nullable Particle newest() {
        return last != null && last.alive && last.serial == lastSerial ? last : null;
    }

    private boolean isNear(Particle particle, Vector3dc place) {
        return particle.position.distance(place) < JOINING_RADII * radius;
    }
}
