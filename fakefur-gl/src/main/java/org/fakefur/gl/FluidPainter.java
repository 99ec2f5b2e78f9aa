package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.JobQueue;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.PackedMap;
import org.fakefur.core.paint.internal.PaintSurface;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Paints a queue's hits onto its characters' fluid maps. One serves all characters, on the context's thread.
 *
 * <pre>{@code
 * FluidPainter painter = FluidPainter.create(queue, 1024);
 * // each frame, before drawing:
 * painter.paint();
 * fur.setFluids(painter.mapOf(dog)).bind(0);
 * }</pre>
 *
 * <p>It leaves GL's state as it found it. With nothing waiting it draws nothing, however many characters are drying; it only deletes
 * the maps of those that have become clean.
 */
public final class FluidPainter implements AutoCloseable {
    private static final int DEFAULT_BUDGET = 1024;

    private static final Logger LOG = LoggerFactory.getLogger(FluidPainter.class);

    private record BakeKey(PaintSurface surface, int resolution) {}

    final GlOwner owner = new GlOwner("FluidPainter");
    final PaintPasses passes;
    final Set<MapReadback> readbacks = new HashSet<>();
    final JobQueue queue;

    /** The meshes whose larger maps have been logged. */
    private final Set<PaintSurface> enlarged = Collections.newSetFromMap(new WeakHashMap<>());

    private final int resolution;
    private final Map<Body, FluidMap> maps = new HashMap<>();
    /** Those that have a texture. */
    private final List<FluidMap> painted = new ArrayList<>();

    private final Map<BakeKey, MeshBake> bakes = new HashMap<>();
    private boolean savesState = true;

    private FluidPainter(PaintQueue queue, int resolution) {
        this.queue = Opener.open(queue);
        this.resolution = checked(resolution);
        // Asked first, since this painter's own objects could take the names that a lost context has left.
        boolean lost = this.queue.owner() instanceof FluidPainter earlier && !earlier.isAlive();
        passes = new PaintPasses();
        if (this.queue.claim(this) instanceof FluidPainter earlier && !earlier.painted.isEmpty()) {
            if (lost) {
                LOG.warn(
                        "The context of {} fluid maps is lost, so they are rebuilt without fine detail",
                        earlier.painted.size());
                earlier.painted.forEach(map -> map.body.repaint());
                earlier.painted.clear();
            } else {
                earlier.giveMapsToQueue();
            }
        }
    }

    /**
     * A painter in the current context. It takes the queue over from any earlier one, with all its paint. If that one's context is lost,
     * its maps are rebuilt, more softly, from the characters' own state.
     *
     * @param resolution the side of a character's map: a power of two from 128 to 4,096. A mesh whose charts would run together at that size gets more.
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static FluidPainter create(PaintQueue queue, int resolution) {
        return new FluidPainter(queue, resolution);
    }

    /** The character's map, always the same object. It has no texture until something is painted. */
    public FluidMap mapOf(FurCharacter character) {
        owner.check();
        Body body = Opener.open(character);
        if (!queue.equals(body.queue)) {
            throw new IllegalArgumentException(
                    "this character was not made with the painter's queue; use new FurCharacter(mesh, queue)");
        }
        return body.isClosed() ? new FluidMap(this, body, resolution) : mapOf(body);
    }

    /** Flattens a mesh now, such as behind a loading screen. Otherwise its first hit does, which can take a second. */
    public void prepare(PaintMesh mesh) {
        owner.check();
        guarded(guard -> bake(Opener.open(mesh), sideFor(Opener.open(mesh), resolution)));
    }

    /** Frees a flattened mesh, such as when a level is unloaded. Maps keep their paint, and a later hit flattens it again. */
    public void forget(PaintMesh mesh) {
        owner.check();
        bakes.values().removeIf(bake -> {
            boolean gone = bake.surface.equals(Opener.open(mesh));
            if (gone) {
                bake.delete();
            }
            return gone;
        });
    }

    /** Paints up to 1,024 hits, which keeps up with a hose at 30 frames a second. */
    public void paint() {
        paint(DEFAULT_BUDGET);
    }

    /**
     * Restores the maps of restored characters, paints waiting hits, and frees the maps of characters that are clean or closed.
     *
     * @param budget in hits, 0 or more, for all characters together; a dose of rain or immersion counts as 8
     */
    public void paint(int budget) {
        owner.check();
        Checks.inRange("the paint budget", budget, 0, Integer.MAX_VALUE);
        if (!queue.isClaimedBy(this)) {
            throw new IllegalStateException("a newer FluidPainter has taken this one's queue; give each its own");
        }
        if (!queue.isIdle()) {
            run(queue.take(budget));
        }
        for (int i = painted.size() - 1; i >= 0; i--) {
            if (painted.get(i).body.seemsClean() && !painted.get(i).hasStains()) {
                release(painted.get(i));
            }
        }
    }

    /** A host that tracks GL state itself can turn off its saving. What a pass changed is then left at GL's default, and the viewport is undefined. */
    public FluidPainter setSaveState(boolean save) {
        owner.check();
        savesState = save;
        return this;
    }

    /** The GPU memory that it holds, give or take a few small tables: maps, flattened meshes and scratch space. */
    public long bytes() {
        owner.check();
        return passes.scratchBytes()
                + painted.stream().mapToLong(FluidMap::bytes).sum()
                + bakes.keySet().stream()
                        .mapToLong(key -> (long) MeshBake.BYTES_PER_TEXEL * key.resolution() * key.resolution())
                        .sum();
    }

    /**
     * Frees all its GL objects, and cancels captures. The maps of characters that are still open are read back and compressed, for the queue's
     * next painter; close the characters first to skip that. Closing twice is harmless.
     */
    @Override
    public void close() {
        if (owner.close()) {
            giveMapsToQueue();
            List.copyOf(readbacks).forEach(MapReadback::free);
            bakes.values().forEach(MeshBake::delete);
            passes.delete();
        }
    }

    static int checked(int resolution) {
        if (!MapImage.isValidSize(resolution) || resolution > glGetInteger(GL_MAX_TEXTURE_SIZE)) {
            throw Checks.refusal(
                    "a fluid map's resolution", "a power of two from 128 to 4096 that the driver takes", resolution);
        }
        return resolution;
    }

    int sideFor(PaintSurface surface, int wanted) {
        if (surface.smallestSize > wanted && enlarged.add(surface)) {
            LOG.info(
                    "The fluid maps of {} have {} texels a side, not {}, to keep its UV charts apart",
                    surface.name,
                    surface.smallestSize,
                    wanted);
        }
        return Math.max(wanted, surface.smallestSize);
    }

    private boolean isAlive() {
        return owner.isUsable() && passes.exists();
    }

    private void giveMapsToQueue() {
        for (FluidMap map : List.copyOf(painted)) {
            if (!queue.isReplacing(map.body)) {
                queue.keep(map.body, PackedMap.of(map.read())::expand);
            }
            release(map);
        }
    }

    void guarded(Consumer<GlStateGuard> work) {
        try (GlStateGuard guard = new GlStateGuard(savesState)) {
            passes.begin(guard);
            work.accept(guard);
            passes.end();
        }
    }

    private FluidMap mapOf(Body body) {
        FluidMap map = maps.get(body);
        if (map == null) {
            map = new FluidMap(this, body, resolution);
            maps.put(body, map);
        }
        return map;
    }

    private void run(JobQueue.Work work) {
        for (JobQueue.Replacement replacement : work.replacements()) {
            release(mapOf(replacement.body()));
            if (replacement.body().isClosed()) {
                maps.remove(replacement.body());
            }
        }
        Map<Body, List<Job>> jobs = new LinkedHashMap<>();
        work.jobs()
                .forEach(each -> jobs.computeIfAbsent(each.body(), unused -> new ArrayList<>())
                        .add(each.job()));
        if (jobs.isEmpty()
                && work.backlogs().isEmpty()
                && work.replacements().stream().allMatch(replacement -> replacement.image() == null)) {
            return;
        }
        guarded(guard -> {
            for (JobQueue.Replacement replacement : work.replacements()) {
                if (replacement.image() != null) {
                    // One at a time, since a herd of them would not fit in memory.
                    MapImage image = replacement.image().get();
                    FluidMap map = mapOf(replacement.body());
                    map.load(image, allocate(map, image.clock()));
                }
            }
            work.backlogs()
                    .forEach((body, backlog) -> mapOf(body).catchUp(backlog, allocate(mapOf(body), backlog.start)));
            jobs.forEach((body, own) -> {
                double floor = work.floors().getOrDefault(body, 0.0);
                mapOf(body).paint(own, floor, allocate(mapOf(body), floor));
            });
        });
    }

    private MeshBake allocate(FluidMap map, double clock) {
        MeshBake bake = bake(map.body.surface, map.resolution);
        if (map.textures.map() == 0) {
            map.allocate(bake, clock);
            painted.add(map);
        }
        return bake;
    }

    private MeshBake bake(PaintSurface surface, int size) {
        return bakes.computeIfAbsent(new BakeKey(surface, size), unused -> new MeshBake(surface, size));
    }

    private void release(FluidMap map) {
        if (painted.remove(map)) {
            map.free();
        }
    }
}
