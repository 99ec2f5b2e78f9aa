package org.fakefur.core.liquid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.internal.Body;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Drops and strands that fly, stick to characters, run down them and paint what they touch.
 *
 * <pre>{@code
 * Liquid liquid = new Liquid(10_000, seed).add(dog).add(Colliders.plane(origin, up));
 * liquid.addEmitter(Fluids.HONEY).setPosition(spout).setFlow(40);
 * // each frame, after posing the dog:
 * liquid.advance(seconds);
 * }</pre>
 *
 * <p>It runs in fixed steps, which allocate nothing, and the same calls give the same result. Keep it and its emitters to one thread at
 * a time. Volumes are in millilitres, and emitted = alive + deposited + retired. A bad value is refused and changes nothing.
 * If a collider or a callback throws, the rest of that frame's time is dropped, and the next frame goes on from where it stopped.
 */
public final class Liquid {
    /** The seconds in a step, in every release. */
    public static final double STEP = 1 / 120.0;

    static final double MILLILITER = 1e-6;
    /** A longer frame is cut short, so that a stall does not cause the next. */
    private static final double LONGEST_FRAME = 0.25;
    /** Of a step: frame times that add up to a whole number of steps do so only within rounding. */
    private static final double ROUNDING = 1e-3;

    private final World world;
    private final Particles particles;
    private final List<Skin> skins = new ArrayList<>();
    private final List<Emitter> emitters = new ArrayList<>();
    private final Flight flight;
    private final Clinging clinging;
    private final Meetings meetings;
    private final Strands strands;
    private final Shedding shedding;
    private final DropView view = new DropView();
    /** Seconds since the last step. */
    private double ahead;
    /** The slot of the next particle to move in this step, or -1 between steps. A collider that throws leaves a step there. */
    private int nextToMove = -1;
    /** Particles that are born later wait for the next step. */
    private long lastBorn;

    /** For 1 to 1,000,000 particles, of about 350 bytes each. When it is full, new ones retire the oldest. */
    public Liquid(int capacity, long seed) {
        Checks.inRange("the liquid's capacity", capacity, 1, 1_000_000);
        world = new World(capacity, seed);
        particles = world.particles;
        flight = new Flight(world);
        clinging = new Clinging(world);
        meetings = new Meetings(world);
        strands = new Strands(world);
        shedding = new Shedding(world);
    }

    /** States the world's unit, while no particle is alive: 1, the default, for metres, or 100 for centimetres. */
    public Liquid setUnitsPerMeter(float units) {
        Checks.inRange("units per metre", units, 1e-6f, 1e6f);
        if (particles.count > 0 && units != world.unitsPerMeter) {
            throw new IllegalStateException("liquid has been emitted already; state the unit first, or clear() it");
        }
        world.unitsPerMeter = units;
        skins.forEach(skin -> skin.skeleton.read(0, units));
        return this;
    }

    /** Sets gravity, in metres a second squared. The default is 9.81 along -y. */
    public Liquid setGravity(Vector3fc acceleration) {
        for (int axis = 0; axis < 3; axis++) {
            Checks.inRange("gravity", acceleration.get(axis), -1000, 1000);
        }
        world.gravity.set(acceleration);
        return this;
    }

    /**
     * Makes liquid land on a character and paint it. From now on its coat also drips when soaked, and throws water off and dries faster
     * when shaken. The first character with a mesh is slow to add, so do it while loading. Adding one twice is harmless.
     */
    public Liquid add(FurCharacter character) {
        Body body = inSameUnit(character);
        if (skins.stream().noneMatch(skin -> skin.body.equals(body))) {
            Skin skin = new Skin(world, body);
            skin.skeleton.read(0, world.unitsPerMeter);
            skins.add(skin);
            world.obstacles.add(skin);
        }
        return this;
    }

    /** Makes liquid land on a shape that shows no paint. */
    public Liquid add(Collider collider) {
        return addSolid(collider, null);
    }

    /** Makes liquid land on a shape, and paint there a prop: a character with no bones, whose mesh lies on that shape. */
    public Liquid add(Collider collider, FurCharacter prop) {
        int bones = prop.mesh().boneNames().size();
        if (bones > 1) {
            throw new IllegalArgumentException(
                    "a prop has no bones, but this character has " + bones + "; add it without a collider");
        }
        return addSolid(collider, inSameUnit(prop));
    }

    /** What clings to it falls. Closing a character does the same. A prop goes with the colliders that it was added with. */
    public Liquid remove(FurCharacter character) {
        Body body = Opener.open(character);
        world.obstacles.stream()
                .filter(obstacle ->
                        obstacle instanceof Solid solid ? solid.paints(body) : ((Skin) obstacle).body.equals(body))
                .toList()
                .forEach(this::remove);
        return this;
    }

    /** What clings to it falls. */
    public Liquid remove(Collider collider) {
        world.obstacles.stream()
                .filter(obstacle -> obstacle instanceof Solid solid && solid.collider.equals(collider))
                .findFirst()
                .ifPresent(this::remove);
        return this;
    }

    /** A new source of a fluid. */
    public Emitter addEmitter(Fluid fluid) {
        Emitter emitter = new Emitter(world, Objects.requireNonNull(fluid, "fluid"));
        emitters.add(emitter);
        return emitter;
    }

    /** What it has emitted flies on. */
    public Liquid remove(Emitter emitter) {
        if (emitters.remove(emitter)) {
            emitter.letGo();
        }
        return this;
    }

    /** Lets 0 or more seconds pass, but at most a quarter of one. Characters move evenly from their last poses to the present ones. */
    public void advance(double seconds) {
        Checks.step(seconds);
        if (seconds == 0) {
            return;
        }
        boolean missedPoses = nextToMove >= 0 || seconds > LONGEST_FRAME;
        finishStep();
        readPoses(missedPoses ? 0 : seconds);
        ahead += Math.min(seconds, LONGEST_FRAME);
        try {
            while (isStepDue()) {
                step(Math.min(1, STEP / ahead));
            }
        } finally {
            dropBacklog();
        }
    }

    /**
     * As {@link #advance(double)}, for a result that does not depend on the frame rate.
     *
     * @param beforeStep gets the liquid's time at the end of each step, in seconds, and poses and advances the characters, and sets the
     *     emitters, for that time
     */
    public void advance(double seconds, DoubleConsumer beforeStep) {
        Checks.step(seconds);
        Objects.requireNonNull(beforeStep, "beforeStep");
        finishStep();
        ahead += Math.min(seconds, LONGEST_FRAME);
        try {
            while (isStepDue()) {
                beforeStep.accept((world.step + 1) * STEP);
                readPoses(STEP);
                step(1);
            }
        } finally {
            dropBacklog();
        }
    }

    /** Shows every particle, strand by strand and in order along each. The visitor must not change the liquid. It allocates nothing. */
    public void forEach(Consumer<Drop> visitor) {
        for (int i = 0; i < particles.end; i++) {
            if (particles.all[i].alive && particles.all[i].previous == null) {
                for (Particle particle = particles.all[i]; particle != null; particle = particle.next) {
                    visitor.accept(view.show(particle, ahead, world.unitsPerMeter));
                }
            }
        }
    }

    /** Retires every particle, such as when a save is loaded. */
    public void clear() {
        for (int i = 0; i < particles.end; i++) {
            if (particles.all[i].alive) {
                particles.retire(particles.all[i]);
            }
        }
    }

    /** How many particles it can hold. */
    public int capacity() {
        return particles.all.length;
    }

    /** How many particles are alive. */
    public int count() {
        return particles.count;
    }

    /** How many particles were retired because it was full. */
    public long overflowed() {
        return particles.overflowed;
    }

    /** All that emitters and wet coats have given off. */
    public double emittedVolume() {
        return particles.emitted / MILLILITER;
    }

    /** All that is in the air or clings to something. */
    public double aliveVolume() {
        return particles.aliveVolume() / MILLILITER;
    }

    /** All that has soaked into a surface. */
    public double depositedVolume() {
        return particles.deposited / MILLILITER;
    }

    /** All that overflowed, was cleared, or met nothing in ten seconds of flight. */
    public double retiredVolume() {
        return particles.retired / MILLILITER;
    }

    private Body inSameUnit(FurCharacter character) {
        Body body = Opener.open(character);
        float units = body.statedUnitsPerMeter;
        if (units > 0 && units != world.unitsPerMeter) {
            throw new IllegalArgumentException(
                    "this character's world has " + units + " units a metre, but the liquid's has "
                            + world.unitsPerMeter + "; call setUnitsPerMeter on the liquid first");
        }
        return body;
    }

    private boolean isStepDue() {
        return ahead >= STEP * (1 - ROUNDING);
    }

    /** A step is still due after a frame only if the host's code threw. */
    private void dropBacklog() {
        if (isStepDue()) {
            ahead = 0;
        }
    }

    private void readPoses(double seconds) {
        for (int i = skins.size() - 1; i >= 0; i--) {
            if (skins.get(i).body.isClosed()) {
                remove(skins.get(i));
            } else {
                skins.get(i).skeleton.read(seconds, world.unitsPerMeter);
            }
        }
    }

    /** {@code share} is how much of the way to the host's poses this step covers. */
    private void step(double share) {
        ahead -= STEP;
        world.step++;
        for (int i = 0; i < skins.size(); i++) {
            skins.get(i).step(share);
            shedding.step(skins.get(i));
        }
        for (int i = 0; i < emitters.size(); i++) {
            emitters.get(i).step(share);
        }
        meetings.beginStep();
        lastBorn = particles.born;
        nextToMove = 0;
        finishStep();
    }

    private void finishStep() {
        if (nextToMove < 0) {
            return;
        }
        for (; nextToMove < particles.end; nextToMove++) {
            Particle particle = particles.all[nextToMove];
            if (particle.alive && particle.serial <= lastBorn) {
                move(particle);
            }
        }
        nextToMove = -1;
        strands.step();
    }

    private void move(Particle particle) {
        Obstacle on = particle.on;
        if (on == null) {
            flight.move(particle);
        } else {
            clinging.move(particle, on);
        }
        if (particle.alive) {
            meetings.visit(particle);
        }
    }

    private Liquid addSolid(Collider collider, @Nullable Body prop) {
        remove(Objects.requireNonNull(collider, "collider"));
        world.obstacles.add(new Solid(world, collider, prop));
        return this;
    }

    private void remove(Obstacle obstacle) {
        world.obstacles.remove(obstacle);
        skins.removeIf(obstacle::equals);
        for (int i = 0; i < particles.end; i++) {
            if (particles.all[i].on == obstacle) {
                Clinging.release(particles.all[i]);
            }
        }
    }
}
