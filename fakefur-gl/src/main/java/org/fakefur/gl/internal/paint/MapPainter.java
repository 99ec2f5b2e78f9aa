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
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
    public static final long NO_MEMORY_LIMIT = Long.MAX_VALUE;

    private static final Logger LOG = LoggerFactory.getLogger(MapPainter.class);

    public final GlOwner owner = new GlOwner("FluidPainter");
    public final SampleBuffer samples = new SampleBuffer();
    final PaintPasses passes;
    final Set<MapReadback> readbacks = new HashSet<>();
    final JobQueue queue;

    /** The meshes whose larger maps have been logged. */
    private final Set<PaintSurface> enlarged = Collections.newSetFromMap(new WeakHashMap<>());

    private final int resolution;
    private final Map<Body, PaintedMap> maps = new HashMap<>();
    /** Those that have paint. */
    private final List<PaintedMap> painted = new ArrayList<>();

    private final List<MeshBake> bakes = new ArrayList<>();
    private long memory = NO_MEMORY_LIMIT;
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
        int full = sideFor(surface, resolution);
        guarded(guard -> IntStream.iterate(
                        hasBudget() ? surface.smallestSize : full, side -> side <= full, side -> 2 * side)
                .forEach(side -> bake(surface, side)));
    }

    public void forget(PaintSurface surface) {
        owner.check();
        deleteBakes(bake -> bake.surface.equals(surface));
    }

    public void paint(int budget) {
        owner.check();
        Checks.inRange("the paint budget", budget, 0, Integer.MAX_VALUE);
        if (!queue.isClaimedBy(this)) {
            throw new IllegalStateException("a newer FluidPainter has taken this one's queue; give each its own");
        }
        if (!queue.isIdle()) {
            run(queue.take(
                    budget,
                    body -> (hasBudget() || maps.containsKey(body))
                            && mapOf(body).isOffGpu()));
        }
        for (int i = painted.size() - 1; i >= 0; i--) {
            painted.get(i).settle();
            if (painted.get(i).hasBecomeClean()) {
                release(painted.get(i));
            }
        }
        if (hasBudget()) {
            keepToBudget(budget > 0);
        }
    }

    /** In bytes. It holds from the next {@link #paint}. */
    public void setMemory(long bytes) {
        memory = bytes;
    }

    public void setSaveState(boolean save) {
        owner.check();
        savesState = save;
    }

    public long bytes() {
        owner.check();
        long bytes = passes.scratch.bytes() + samples.bytes();
        for (int i = 0; i < painted.size(); i++) {
            bytes += painted.get(i).bytes();
        }
        for (int i = 0; i < bakes.size(); i++) {
            bytes += (long) MeshBake.BYTES_PER_TEXEL * bakes.get(i).resolution * bakes.get(i).resolution;
        }
        return bytes;
    }

    public void close() {
        if (!owner.isClosed()) {
            owner.check();
            giveMapsToQueue();
            owner.close();
            List.copyOf(readbacks).forEach(MapReadback::free);
            deleteBakes(bake -> true);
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

    boolean hasBudget() {
        return memory != NO_MEMORY_LIMIT;
    }

    MeshBake bake(PaintSurface surface, int side) {
        for (MeshBake known : bakes) {
            if (known.surface.equals(surface) && known.resolution == side) {
                return known;
            }
        }
        bakes.add(new MeshBake(surface, side));
        return bakes.get(bakes.size() - 1);
    }

    private boolean isAlive() {
        return owner.isUsable() && passes.exists();
    }

    private void giveMapsToQueue() {
        for (PaintedMap map : List.copyOf(painted)) {
            if (!queue.isReplacing(map.body)) {
                queue.keep(map.body, PackedMap.of(map.readBack().finish())::expand);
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
                    willPaint(replacement.body()).restore(replacement.image());
                }
            }
            work.backlogs().forEach((body, backlog) -> willPaint(body).add(backlog));
            jobs.forEach((body, own) -> willPaint(body).add(own, work.floors().getOrDefault(body, 0.0)));
        });
    }

    private PaintedMap willPaint(Body body) {
        PaintedMap map = mapOf(body);
        if (!map.hasPaint()) {
            painted.add(map);
        }
        return map;
    }

    private void keepToBudget(boolean isNewFrame) {
        MapBudget.fit(painted, memory - samples.bytesToHold(painted));
        // All shrink before any grows.
        for (int i = 0; i < painted.size(); i++) {
            painted.get(i)
                    .resize(Math.min(painted.get(i).wantedSide, painted.get(i).side()));
        }

        for (int i = 0; i < painted.size(); i++) {
            painted.get(i).resize(painted.get(i).wantedSide);
            if (isNewFrame) {
                painted.get(i).forgetSomeSize();
            }
        }
        if (bytes() > memory) {
            passes.scratch.free();
            deleteBakes(bake -> painted.stream()
                    .noneMatch(map -> map.side() == bake.resolution && map.body.surface.equals(bake.surface)));
        }
    }

    private void deleteBakes(Predicate<MeshBake> unwanted) {
        bakes.stream().filter(unwanted).forEach(MeshBake::delete);
        bakes.removeIf(unwanted);
    }

    private void release(PaintedMap map) {
        if (painted.remove(map)) {
            map.free();
        }
    }
}
