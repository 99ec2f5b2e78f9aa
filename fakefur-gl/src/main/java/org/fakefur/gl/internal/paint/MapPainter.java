package org.fakefur.gl.internal.paint;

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
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.JobQueue;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.PackedMap;
import org.fakefur.core.paint.internal.PaintSurface;
import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Paints a queue's jobs onto its bodies' maps. {@code FluidPainter} documents what it does. */
public final class MapPainter {
    public static final int DEFAULT_BUDGET = 1024;

    private static final Logger LOG = LoggerFactory.getLogger(MapPainter.class);

    private record BakeKey(PaintSurface surface, int resolution) {}

    public final GlOwner owner = new GlOwner("FluidPainter");
    final PaintPasses passes;
    final Set<MapReadback> readbacks = new HashSet<>();
    final JobQueue queue;

    /** The meshes whose larger maps have been logged. */
    private final Set<PaintSurface> enlarged = Collections.newSetFromMap(new WeakHashMap<>());

    private final int resolution;
    private final Map<Body, PaintedMap> maps = new HashMap<>();
    /** Those that have a texture. */
    private final List<PaintedMap> painted = new ArrayList<>();

    private final Map<BakeKey, MeshBake> bakes = new HashMap<>();
    private boolean savesState = true;

    public MapPainter(JobQueue queue, int resolution) {
        this.queue = queue;
        this.resolution = checked(resolution);
        // Asked first, since this painter's own objects could take the names that a lost context has left.
        boolean lost = this.queue.owner() instanceof MapPainter earlier && !earlier.isAlive();
        passes = new PaintPasses();
        if (this.queue.claim(this) instanceof MapPainter earlier && !earlier.painted.isEmpty()) {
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

    public PaintedMap mapFor(Body body) {
        owner.check();
        if (!queue.equals(body.queue)) {
            throw new IllegalArgumentException(
                    "this character was not made with the painter's queue; use new FurCharacter(mesh, queue)");
        }
        return body.isClosed() ? new PaintedMap(this, body, resolution) : mapOf(body);
    }

    public void prepare(PaintSurface surface) {
        owner.check();
        guarded(guard -> bake(surface, sideFor(surface, resolution)));
    }

    public void forget(PaintSurface surface) {
        owner.check();
        bakes.values().removeIf(bake -> {
            boolean gone = bake.surface.equals(surface);
            if (gone) {
                bake.delete();
            }
            return gone;
        });
    }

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

    public void setSaveState(boolean save) {
        owner.check();
        savesState = save;
    }

    public long bytes() {
        owner.check();
        return passes.scratchBytes()
                + painted.stream().mapToLong(PaintedMap::bytes).sum()
                + bakes.keySet().stream()
                        .mapToLong(key -> (long) MeshBake.BYTES_PER_TEXEL * key.resolution() * key.resolution())
                        .sum();
    }

    public void close() {
        if (!owner.isClosed()) {
            owner.check();
            giveMapsToQueue();
            owner.close();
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
        for (PaintedMap map : List.copyOf(painted)) {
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

    private PaintedMap mapOf(Body body) {
        PaintedMap map = maps.get(body);
        if (map == null) {
            map = new PaintedMap(this, body, resolution);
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
                    PaintedMap map = mapOf(replacement.body());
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

    private MeshBake allocate(PaintedMap map, double clock) {
        MeshBake bake = bake(map.body.surface, map.resolution);
        if (map.texture() == 0) {
            map.allocate(bake, clock);
            painted.add(map);
        }
        return bake;
    }

    private MeshBake bake(PaintSurface surface, int size) {
        return bakes.computeIfAbsent(new BakeKey(surface, size), unused -> new MeshBake(surface, size));
    }

    private void release(PaintedMap map) {
        if (painted.remove(map)) {
            map.free();
        }
    }
}
