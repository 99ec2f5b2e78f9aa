package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.SavedState;
import org.fakefur.gl.internal.MapTextures;
import org.jspecify.annotations.Nullable;

/**
 * One character's fluids on the GPU: a 16-bit texture over its paint UVs. Give it to {@link FurMaterial#setFluids}, or read it in
 * your own shader through {@code fakefurFluids}. It belongs to its painter, and to that one's thread.
 */
public final class FluidMap extends Handle<MapTextures> {
    /** Red holds wetness plus the drying since the map's clock, from 0 to 2, in these steps. */
    private static final double STEP = 2.0 / 0xFFFF;
    /** Mipmaps of red are right only while little drying is owed, so a painted map takes it out when it reaches this. */
    private static final double FOLD_AT = 1 / 16.0;

    private static final double GOLDEN_SECTION = 0.6180339887498949;

    final Body body;
    int resolution;
    final MapTextures textures = Opener.open(this);

    private final FluidPainter painter;
    private double clock;
    private int lastLevel;
    /** Whether the texture holds a stain, or null if only looking can tell. */
    private @Nullable Boolean stained = false;
    /** Runs through 0..1 evenly, so that the rounding of faint doses cancels. */
    private double rounding;

    FluidMap(FluidPainter painter, Body body, int resolution) {
        super(new MapTextures());
        this.painter = painter;
        this.body = body;
        this.resolution = painter.sideFor(body.surface, resolution);
    }

    /**
     * Gives this character another resolution than the painter's: a power of two from 128 to 4,096.
     *
     * @throws IllegalStateException if it has paint; capture and clean it first, and restore it afterwards
     */
    public FluidMap setResolution(int side) {
        painter.paint(0);
        int wanted = painter.sideFor(body.surface, FluidPainter.checked(side));
        if (textures.map() != 0 && wanted != resolution) {
            throw new IllegalStateException(
                    "this map has paint; capture it and clean the character before changing its resolution, then restore it");
        }
        resolution = wanted;
        return this;
    }

    /** The {@code GL_TEXTURE_2D}, with its filtering set, or 0 while the character is clean. Ask again after each {@code paint}. */
    public int texture() {
        painter.owner.check();
        return textures.map();
    }

    /** The drying that the texture does not hold yet, for {@code fakefurFluids}. */
    public float owedDrying() {
        painter.owner.check();
        return (float) Math.max(0, Math.min(2, body.clock() - clock));
    }

    /** The character's state, its map and its waiting hits. It waits for the GPU. */
    public Snapshot capture() {
        return captureLater().await();
    }

    /** As {@link #capture()}, of this same moment, without waiting. */
    public PendingSnapshot captureLater() {
        painter.owner.check();
        SavedState state;
        // No restore from another thread may come between the map and the state.
        synchronized (body) {
            // Another character's hit can push one of these out of the queue meanwhile.
            do {
                painter.paint(0);
                state = body.save(true);
            } while (painter.queue.isBehind(body));
        }
        return new PendingSnapshot(
                painter,
                state,
                textures.map() == 0 ? null : new MapReadback(painter, textures.map(), resolution, clock));
    }

    /** It waits for the GPU. */
    MapImage read() {
        return new MapReadback(painter, textures.map(), resolution, clock).finish();
    }

    /** Sample points can miss a small mark, so the texture itself is asked, once after each change. That waits for the GPU. */
    boolean hasStains() {
        if (stained == null) {
            painter.guarded(guard -> stained = painter.passes.hasStains(textures.map(), resolution));
        }
        return Boolean.TRUE.equals(stained);
    }

    long bytes() {
        return IntStream.rangeClosed(0, lastLevel)
                .mapToLong(level -> 8L * (resolution >> level) * (resolution >> level))
                .sum();
    }

    void allocate(MeshBake bake, double start) {
        textures.adopt(painter.passes.createMap(bake), bake.grid.createTexture(), bake.grid.box, bake.grid.cells);
        lastLevel = bake.lastLevel();
        clock = start;
        stained = false;
    }

    void free() {
        textures.delete();
    }

    void catchUp(Backlog backlog, MeshBake bake) {
        stained = null;
        painter.passes.catchUp(textures.map(), bake, backlog, (float) Math.min(backlog.start - clock, 2));
        clock = backlog.end();
        paint(backlog.specks(), clock, bake);
    }

    void load(MapImage image, MeshBake bake) {
        stained = null;
        painter.passes.load(image, textures.map(), bake);
        painter.passes.gather(textures.map(), textures.far(), bake);
    }

    /** {@code floor} is the clock of the oldest job that was waiting, these included: the map's must not pass it. */
    void paint(List<Job> jobs, double floor, MeshBake bake) {
        JobBatch batch = startBatch(floor, bake);
        for (Job job : jobs) {
            if (!Boolean.FALSE.equals(stained)
                    || job.fluid().stickiness() > 0
                    || job.fluid().dirt() > 0) {
                stained = null;
            }
            if (!batch.add(job)) {
                run(batch, bake);
                // Only the oldest-first policy takes a job this far ahead, so nothing older is left.
                batch = startBatch(job.clock() - clock > 1 ? job.clock() : floor, bake);
                batch.add(job);
            }
        }
        run(batch, bake);
        painter.passes.gather(textures.map(), textures.far(), bake);
    }

    private void run(JobBatch batch, MeshBake bake) {
        boolean faint = batch.hasFaintDose();
        rounding = (rounding + (faint ? GOLDEN_SECTION : 0)) % 1;
        painter.passes.paint(textures.map(), bake, batch, faint ? (float) Math.min(rounding, 0.9999) : 0.5f);
    }

    // In whole steps, so that no rounding builds up.
    private JobBatch startBatch(double floor, MeshBake bake) {
        double folded = floor - clock < FOLD_AT ? 0 : Math.floor((floor - clock) / STEP) * STEP;
        clock = Math.min(clock + folded, Math.max(floor, clock));
        return new JobBatch(bake.tiles, clock, (float) Math.min(folded, 2));
    }
}
