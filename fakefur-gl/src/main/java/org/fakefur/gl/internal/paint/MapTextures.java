package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import java.util.List;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.PaintSurface;
import org.jspecify.annotations.Nullable;

/** One character's fluids on the GPU at one size: a fluid map over its paint UVs, a colour map if it needs one, and their far grid. What changes them runs inside {@link MapPainter#guarded}. */
final class MapTextures {
    /** Red holds wetness plus the drying since the map's clock, from 0 to 2, in these steps. */
    private static final double STEP = 2.0 / 0xFFFF;

    /** Mipmaps of red are right only while little drying is owed, so a painted map takes it out when it reaches this. */
    private static final double FOLD_AT = 1 / 16.0;

    private static final double GOLDEN_SECTION = 0.6180339887498949;

    final MapTexture fluids;

    /** A corner and cells in a unit, then the numbers of cells. */
    final float[] farBox = new float[8];

    @Nullable
    MapTexture colors;

    int far;
    double clock;

    private final MapPainter painter;
    private final PaintSurface surface;

    /** Whether the texture holds a stain, or null if only looking can tell. */
    private @Nullable Boolean stained = false;

    /** Runs through 0..1 evenly, so that the rounding of faint doses cancels. */
    private double rounding;

    /** Clean, at that reading of the drying clock. */
    MapTextures(MapPainter painter, PaintSurface surface, int side, double clock) {
        this.painter = painter;
        this.surface = surface;
        this.clock = clock;
        MeshBake bake = painter.bake(surface, side);
        fluids = painter.passes.createMap(bake, false);
        far = painter.passes.createFarGrid(bake, false);
        for (int i = 0; i < 7; i++) {
            farBox[i] = i < 4 ? bake.grid.box.get(i) : (float) bake.grid.cells.get(i - 4);
        }
    }

    MapTextures shrunk(int side) {
        MapTextures copy = new MapTextures(painter, surface, side, clock);
        copy.stained = null;
        painter.passes.resample(fluids.name(), fluids.size(), copy.fluids, copy.bake());
        if (colors != null) {
            painter.passes.resample(colors.name(), colors.size(), copy.colors(), copy.bake());
        }
        copy.gather();
        return copy;
    }

    /** Not inside a guard. */
    MapReadback readBack() {
        return new MapReadback(painter, fluids, colors, clock);
    }

    /** Sample points can miss a small mark, so the texture itself is asked, once after each change. That waits for the GPU. Not inside a guard. */
    boolean hasStains() {
        if (stained == null) {
            painter.guarded(guard ->
                    stained = painter.passes.hasStains(fluids) || (colors != null && painter.passes.hasStains(colors)));
        }
        return Boolean.TRUE.equals(stained);
    }

    long bytes() {
        return fluids.bytes() + (colors == null ? 0 : colors.bytes());
    }

    void delete() {
        glDeleteTextures(new int[] {fluids.name(), colors == null ? 0 : colors.name(), far});
    }

    void catchUp(Backlog backlog) {
        stained = null;
        painter.passes.catchUp(fluids, bake(), backlog, (float) Math.min(backlog.start - clock, 2));
        MapImage.Colors changes = backlog.colors();
        if (changes != null) {
            painter.passes.catchUpColors(colors(), bake(), changes);
        }
        clock = backlog.end();
        paint(backlog.specks(), clock);
    }

    void load(MapImage image) {
        stained = null;
        painter.passes.load(image.size(), image.texels(), fluids, bake());
        MapImage.Colors layers = image.colors();
        if (layers != null) {
            painter.passes.load(layers.size(), layers.texels(), colors(), bake());
        }
        gather();
    }

    /** {@code floor} is the clock of the oldest job that was waiting, these included: the map's must not pass it. */
    void paint(List<Job> jobs, double floor) {
        if (colors == null
                && jobs.stream()
                        .anyMatch(job -> job.shape() == Job.Shape.THAW || FluidChannels.needsColors(job.fluid()))) {
            colors();
        }
        JobBatch batch = startBatch(floor);
        for (Job job : jobs) {
            if (!Boolean.FALSE.equals(stained) || FluidChannels.stains(job.fluid())) {
                stained = null;
            }
            if (!batch.add(job)) {
                run(batch);
                // Only the oldest-first policy takes a job this far ahead, so nothing older is left.
                batch = startBatch(job.clock() - clock > 1 ? job.clock() : floor);
                batch.add(job);
            }
        }
        run(batch);
        gather();
    }

    // Asked for each time, since a host may have it forgotten.
    private MeshBake bake() {
        return painter.bake(surface, fluids.size());
    }

    /** Made at the first fluid with a colour of its own, or snow. */
    private MapTexture colors() {
        if (colors == null) {
            colors = painter.passes.createMap(bake(), true);
            glDeleteTextures(far);
            far = painter.passes.createFarGrid(bake(), true);
        }
        return colors;
    }

    private void gather() {
        painter.passes.gather(fluids, far, bake());
        if (colors != null) {
            painter.passes.gather(colors, far, bake());
        }
    }

    private void run(JobBatch batch) {
        boolean faint = batch.hasFaintDose();
        rounding = (rounding + (faint ? GOLDEN_SECTION : 0)) % 1;
        painter.passes.paint(fluids, colors, bake(), batch, faint ? (float) Math.min(rounding, 0.9999) : 0.5f);
    }

    // In whole steps, so that no rounding builds up.
    private JobBatch startBatch(double floor) {
        double folded = floor - clock < FOLD_AT ? 0 : Math.floor((floor - clock) / STEP) * STEP;
        clock = Math.min(clock + folded, Math.max(floor, clock));
        return new JobBatch(bake().tiles, clock, (float) Math.min(folded, 2), colors != null);
    }
}
