package org.fakefur.core.paint;

import java.util.Objects;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Scent;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Contact;
import org.fakefur.core.paint.internal.Exposure;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.SaveFile;
import org.fakefur.core.paint.internal.Splatter;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One animal that gets wet, sticky and dirty. The host poses it and lets time pass; hits change its per-bone state at once, and
 * reach its picture through the queue. Every method is for any thread. A bad value is refused and changes nothing.
 *
 * <pre>{@code
 * dog.setPose(model, bones).advance(seconds);
 * Spot spot = dog.raycast(muzzle, aim, 20);
 * if (spot != null) dog.paint(Hit.sphere(spot, Fluids.MUD, 0.05f));
 * }</pre>
 *
 * <p>Positions and sizes are in the world's space and unit. Wetness, stickiness and dirt are means over skin, from 0 to 1.
 */
public final class FurCharacter extends Handle<Body> implements AutoCloseable {
    // Chosen: a coat under water is two thirds soaked in this many seconds, and the level's edge is this share of the
    // body.
    private static final double SOAKING_TIME = 0.08;
    private static final float LEVEL_EDGE = 0.01f;

    // Chosen: snow stays only on skin within about 75 degrees of facing it, where rain reaches round to 110.
    private static final float SNOW_FACING_GAIN = 2.2f;
    private static final float SNOW_FACING_OFFSET = -0.9f;

    private static final Matrix4fc[] AT_REST = {};
    private static final float[] NO_MORPHS = {};

    private final PaintMesh mesh;
    private final Body body;

    /** With no picture, as on a server. */
    public FurCharacter(PaintMesh mesh) {
        this(mesh, new Body(Opener.open(mesh), null));
    }

    /** With a fluid map, which the queue's painter makes at the first hit. */
    public FurCharacter(PaintMesh mesh, PaintQueue queue) {
        this(mesh, new Body(Opener.open(mesh), Opener.open(queue)));
    }

    private FurCharacter(PaintMesh mesh, Body body) {
        super(body);
        this.mesh = mesh;
        this.body = body;
    }

    /** The mesh that it was made with. */
    public PaintMesh mesh() {
        return mesh;
    }

    /** Places a mesh that has no bones, or is at rest. */
    public FurCharacter setPose(Matrix4fc model) {
        return setPose(model, AT_REST);
    }

    /** Takes one matrix for every bone, as the material gets them: from the mesh at rest to the model's space. They are copied. */
    public FurCharacter setPose(Matrix4fc model, Matrix4fc[] bones) {
        return setPose(model, bones, NO_MORPHS);
    }

    /** Also takes a weight for each morph target of the {@code FurMesh} that its mesh came from. */
    public FurCharacter setPose(Matrix4fc model, Matrix4fc[] bones, float[] morphWeights) {
        synchronized (body) {
            body.pose.set(model, bones, morphWeights);
        }
        return this;
    }

    /** Sets the seconds in which soaked fur dries, from now on. The default is 120; infinity never dries. */
    public FurCharacter setDryingTime(double seconds) {
        if (!(seconds > 0)) {
            throw Checks.refusal("the drying time", "above 0", seconds);
        }
        synchronized (body) {
            body.dryingTime = seconds;
        }
        return this;
    }

    /** Sets the seconds in which the deepest snow melts, from now on. The default is 1,200; infinity never melts. */
    public FurCharacter setMeltingTime(double seconds) {
        if (!(seconds >= 1e-3)) {
            throw Checks.refusal("the melting time", "0.001 or more", seconds);
        }
        synchronized (body) {
            body.meltingTime = seconds;
        }
        return this;
    }

    /** Sets the gravity that liquid runs by, in metres a second squared. The default is 9.81 along -y. A {@code FurBody} sets it from its motion. */
    public FurCharacter setGravity(Vector3fc acceleration) {
        Checks.finite("gravity", acceleration.x(), acceleration.y(), acceleration.z());
        synchronized (body) {
            body.gravity.set(acceleration);
        }
        return this;
    }

    /** States the world's unit, for scent and splashes: 1, the default, for metres, or 100 for centimetres. */
    public FurCharacter setUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        body.statedUnitsPerMeter = units;
        return this;
    }

    /** Lets 0 or more seconds pass. The coat dries, liquid runs down it in fixed steps, and snow melts or is shaken off, alike at any frame rate. */
    public FurCharacter advance(double seconds) {
        Checks.step(seconds);
        synchronized (body) {
            body.advance(seconds);
        }
        return this;
    }

    /** The first skin that a ray meets within {@code reach}, which may be infinite. For a near miss, the skin under the first capsule that it meets; or else null. */
    public @Nullable Spot raycast(Vector3fc origin, Vector3fc direction, float reach) {
        checkPoint("a ray's origin", origin);
        Checks.inRange("a ray's reach", reach, 0, Double.POSITIVE_INFINITY);
        Vector3f way = unit("a ray's direction", direction);
        synchronized (body) {
            return spot(body.pose.raycast(origin, way, reach));
        }
    }

    /** The skin nearest to a ball's centre, if the ball touches a capsule; or null. */
    public @Nullable Spot touch(Vector3fc center, float radius) {
        checkPoint("a ball's centre", center);
        Checks.inRange("a ball's radius", radius, 0, Float.MAX_VALUE);
        synchronized (body) {
            return spot(body.pose.touch(center, radius));
        }
    }

    /** The skin under a contact from the host's own physics. {@code direction} points into the body, or is zero for the nearest skin. */
    public Spot locate(Vector3fc point, Vector3fc direction) {
        return locateOn(-1, point, direction);
    }

    /** As {@link #locate(Vector3fc, Vector3fc)}, on the skin of one bone if it has any. */
    public Spot locate(int bone, Vector3fc point, Vector3fc direction) {
        return locateOn(checked(bone), point, direction);
    }

    /** Lands a hit now. On a closed character it is discarded, and the queue counts it. */
    public void paint(Hit hit) {
        checkOwn(hit.spot);
        body.apply(
                hit.splash == null ? Job.Shape.BLOB : Job.Shape.STAMP, hit.fluid, hit.strength, hit.mark(), hit.splash);
    }

    /**
     * Lands a volume of fluid now. It leaves an uneven mark with spatter, stretched along its travel. What the coat cannot hold runs downhill as time
     * passes, and drips. The first splash on a mesh indexes its skin, which is slow.
     *
     * @param velocity in the world's units a second; zero for a gentle pour
     */
    public void splash(Spot spot, Fluid fluid, double milliliters, Vector3fc velocity) {
        splashOn(spot, fluid, milliliters, velocity, 0);
    }

    /** As {@link #splash(Spot, Fluid, double, Vector3fc)}, with a mark of about that radius instead of one that follows from the volume and the speed. */
    public void splash(Spot spot, Fluid fluid, double milliliters, Vector3fc velocity, float radius) {
        Checks.positive("a splash's radius", radius);
        splashOn(spot, fluid, milliliters, velocity, radius);
    }

    /** Keeps what is under a level in a fluid for some seconds, as posed now. Call it each frame; it paints ten times a second. The line drains once the body is out. */
    public void immerse(Fluid fluid, Vector3fc onSurface, Vector3fc up, double seconds) {
        checkPoint("a point on the surface", onSurface);
        Vector3f upwards = unit("up", up);
        synchronized (body) {
            body.expose(new Exposure(
                    Job.Shape.LEVEL,
                    fluid,
                    upwards,
                    upwards.dot(onSurface) / body.pose.size(),
                    body.pose.depthsUnder(onSurface, upwards, LEVEL_EDGE),
                    seconds,
                    1 / SOAKING_TIME));
        }
    }

    /**
     * Rains, or with {@code Fluids.SNOW} snows, for some seconds on the skin that faces the rain, as posed now. Call it each frame; it paints ten times a second.
     *
     * @param direction the way that the drops travel
     * @param rate per second: at 1, skin that faces the rain is two thirds soaked in a second
     * @param shelter the share, 0 to 1, that the host's scene keeps off
     */
    public void rain(Fluid fluid, Vector3fc direction, float rate, float shelter, double seconds) {
        Vector3f toCloud = unit("the rain's direction", direction).negate();
        Checks.inRange("the rain's rate", rate, 0, Float.MAX_VALUE);
        Checks.inRange("the shelter", shelter, 0, 1);
        boolean snows = fluid.snow() > 0;
        synchronized (body) {
            body.expose(new Exposure(
                    Job.Shape.RAIN,
                    fluid,
                    toCloud,
                    0,
                    body.pose.facings(toCloud, snows ? SNOW_FACING_GAIN : 1, snows ? SNOW_FACING_OFFSET : 0),
                    seconds,
                    rate * (1 - shelter)));
        }
    }

    /** Makes it dry and clean at once, and frees its map. */
    public void clean() {
        body.clean();
    }

    /** Of the whole body. */
    public float wetness() {
        return body.mean(mesh.boneNames().size(), 0);
    }

    /** Of the skin that a bone dominates; 0 if there is none. */
    public float wetness(int bone) {
        return body.mean(checked(bone), 0);
    }

    /** Of the whole body. */
    public float stickiness() {
        return body.mean(mesh.boneNames().size(), 1);
    }

    /** Of the skin that a bone dominates; 0 if there is none. */
    public float stickiness(int bone) {
        return body.mean(checked(bone), 1);
    }

    /** Of the whole body. */
    public float dirt() {
        return body.mean(mesh.boneNames().size(), 2);
    }

    /** Of the skin that a bone dominates; 0 if there is none. */
    public float dirt(int bone) {
        return body.mean(checked(bone), 2);
    }

    /**
     * How much of the whole body a fluid covers, from 0 to 1. Fluids are told apart by name. One that stains counts until it is washed out, even under another, and any
     * other until it has dried. Up to 16 are tracked at once, besides snow; any more show but count as 0, and a warning is logged.
     */
    public float amount(Fluid fluid) {
        return body.amount(fluid, mesh.boneNames().size());
    }

    /** As {@link #amount(Fluid)}, of the skin that a bone dominates; 0 if there is none. */
    public float amount(Fluid fluid, int bone) {
        return body.amount(fluid, checked(bone));
    }

    /** The millilitres that still run over it. All that was splashed on it, or drained from a wading line, since it was last cleaned is running, soaked or dripped. */
    public double runningVolume() {
        return body.runningVolume();
    }

    /** The millilitres that its coat has taken up, whether or not they have dried since. See {@link #runningVolume}. */
    public double soakedVolume() {
        return body.soakedVolume();
    }

    /** The millilitres that have run off it. A {@code Liquid} that it was added to shows them as drops. See {@link #runningVolume}. */
    public double drippedVolume() {
        return body.drippedVolume();
    }

    /** How strong a kind of smell is at a listener, from 0 to 1. The wind is in metres a second. See {@link Scent#carried}. */
    public float scent(Scent kind, Vector3fc listener, Vector3fc wind) {
        synchronized (body) {
            float source = switch (kind) {
                case BODY -> 1 - dirt() / 2;
                case WET -> wetness();
                case STICKY -> body.fresh(1);
                case DIRT -> body.fresh(2);
            };
            return source * carriedTo(listener, wind);
        }
    }

    /** How strongly it smells of one fluid at a listener: its {@link #amount(Fluid) amount}, at a third of its strength once dry, as the wind carries it. */
    public float scent(Fluid fluid, Vector3fc listener, Vector3fc wind) {
        synchronized (body) {
            return body.fresh(fluid) * carriedTo(listener, wind);
        }
    }

    /** Its state with no map: small, and all that a server has, but it restores without fine detail. {@code FluidMap.capture} saves exactly. */
    public Snapshot snapshot() {
        return new Snapshot(new SaveFile(body.save(false), null));
    }

    /**
     * Replaces its fluids with a snapshot's. The map follows at the painter's next call; from a snapshot with none, it is rebuilt
     * from the character's own state, which blurs it by about 1% of the body's size. The pose, gravity and the drying and melting times stay.
     *
     * @throws SnapshotException if it does not {@link Snapshot#fits fit} the mesh, or is corrupted; nothing has changed then
     */
    public void restore(Snapshot snapshot) throws SnapshotException {
        String misfit = snapshot.misfit(body.surface);
        if (misfit != null) {
            throw new SnapshotException(misfit + "; restore it by bone name instead");
        }
        try {
            body.restore(snapshot.file());
        } catch (IllegalArgumentException e) {
            throw new SnapshotException(e);
        }
    }

    /** Restores a snapshot of any mesh, roughly: each bone gets the means of the bone of its name, or else those of the whole body. */
    public void restoreByBoneName(Snapshot snapshot) {
        body.restoreByBoneName(snapshot.file().state);
    }

    /** Discards its waiting hits. A painter holds on to it until then, and frees its map at its next call. Afterwards, saving and restoring
     * throw {@link IllegalStateException}. Closing twice is harmless. */
    @Override
    public void close() {
        body.close();
    }

    private void splashOn(Spot spot, Fluid fluid, double milliliters, Vector3fc velocity, float radius) {
        checkOwn(spot);
        Checks.inRange("a splash's millilitres", milliliters, 0, Splatter.MOST_VOLUME);
        checkPoint("a splash's velocity", velocity);
        body.splash(spot.contact, Objects.requireNonNull(fluid, "fluid"), milliliters, velocity, radius);
    }

    private void checkOwn(Spot spot) {
        Objects.requireNonNull(spot, "the spot is null, as it is for a ray that misses");
        if (spot.contact.surface().meshHash != body.surface.meshHash) {
            throw new IllegalArgumentException(
                    "the hit's spot is on " + spot.contact.surface().name + ", which is not this character's mesh");
        }
    }

    private float carriedTo(Vector3fc listener, Vector3fc wind) {
        return Scent.carried(listener.sub(body.pose.center(), new Vector3f()).div(body.unitsPerMeter()), wind);
    }

    private Spot locateOn(int bone, Vector3fc point, Vector3fc direction) {
        checkPoint("the contact", point);
        Vector3f way = direction.equals(0, 0, 0) ? new Vector3f() : unit("the contact's direction", direction);
        synchronized (body) {
            return new Spot(body.pose.locate(point, way, bone));
        }
    }

    private int checked(int bone) {
        Checks.inRange("the bone", bone, 0, mesh.boneNames().size() - 1);
        return bone;
    }

    private static @Nullable Spot spot(@Nullable Contact contact) {
        return contact == null ? null : new Spot(contact);
    }

    // Within what a float can square.
    private static void checkPoint(String name, Vector3fc point) {
        for (int axis = 0; axis < 3; axis++) {
            Checks.inRange(name, point.get(axis), -1e15, 1e15);
        }
    }

    private static Vector3f unit(String name, Vector3fc direction) {
        return new Vector3f()
                .set(new Vector3d(direction).div(Checks.direction(name, direction.x(), direction.y(), direction.z())));
    }
}
