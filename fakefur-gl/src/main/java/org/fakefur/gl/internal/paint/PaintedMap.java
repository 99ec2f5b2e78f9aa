package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Objects;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.SavedState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.jspecify.annotations.Nullable;

/** One character's fluids on the GPU: a fluid map over its paint UVs, a colour map if it needs one, and their far grid. It has none while there is no paint. */
public final class PaintedMap {
    /** A moment's state, and the map that goes with it if there is one. */
    public record Capture(SavedState state, @Nullable MapReadback map) {}

    /** Red holds wetness plus the drying since the map's clock, from 0 to 2, in these steps. */
    private static final double STEP = 2.0 / 0xFFFF;
    /** Mipmaps of red are right only while little drying is owed, so a painted map takes it out when it reaches this. */
    private static final double FOLD_AT = 1 / 16.0;

    private static final double GOLDEN_SECTION = 0.6180339887498949;

    private static final float[] NO_BOX = {0, 0, 0, 0, 1, 1, 1, 0};

    public final MapPainter painter;
    /** The public object that stands for it. */
    public @Nullable Object face;

    final Body body;
    int resolution;
    private @Nullable MapTexture fluids;
    private @Nullable MapTexture colors;

    /** A corner and cells in a unit, then the numbers of cells. */
    private final float[] farBox = NO_BOX.clone();

    private int far;
    private double clock;

    /** Whether the texture holds a stain, or null if only looking can tell. */
    private @Nullable Boolean stained = false;
    /** Runs through 0..1 evenly, so that the rounding of faint doses cancels. */
    private double rounding;

    PaintedMap(MapPainter painter, Body body, int resolution) {
        this.painter = painter;
        this.body = body;
        this.resolution = painter.sideFor(body.surface, resolution);
    }

    public void setResolution(int side) {
        painter.paint(0);
        int wanted = painter.sideFor(body.surface, MapPainter.checked(side));
        if (fluids != null && wanted != resolution) {
            throw new IllegalStateException(
                    "this map has paint; capture it and clean the character before changing its resolution, then restore it");
        }
        resolution = wanted;
    }

    public int texture() {
        painter.owner.check();
        return fluids == null ? 0 : fluids.name();
    }

    public int colorTexture() {
        painter.owner.check();
        return colors == null ? 0 : colors.name();
    }

    public float owedDrying() {
        painter.owner.check();
        return (float) Math.max(0, Math.min(2, body.clock() - clock));
    }

    public Capture capture() {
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
        return new Capture(state, fluids == null ? null : new MapReadback(painter, fluids, colors, clock));
    }

    /** With null, the program shows no paint. */
    public static void bind(@Nullable PaintedMap map, ShaderProgram program, TextureUnits units) {
        units.bind(program, Uniform.FLUID_MAP, GL_TEXTURE_2D, map == null ? 0 : map.texture(), 0);
        units.bind(program, Uniform.FAR_FLUID_MAP, GL_TEXTURE_2D, map == null ? 0 : map.far, 0);
        units.bind(program, Uniform.FLUID_COLOR_MAP, GL_TEXTURE_2D_ARRAY, map == null ? 0 : map.colorTexture(), 0);
        glUniform3f(
                program.location(Uniform.FLUID_STATE),
                map == null || map.fluids == null ? 0 : 1,
                map == null ? 0 : map.owedDrying(),
                map == null || map.colors == null ? 0 : 1);
        glUniform4fv(program.location(Uniform.FAR_BOX), map == null ? NO_BOX : map.farBox);
    }

    /** It waits for the GPU. */
    MapImage read() {
        return new MapReadback(painter, fluids(), colors, clock).finish();
    }

    /** Sample points can miss a small mark, so the texture itself is asked, once after each change. That waits for the GPU. */
    boolean hasStains() {
        if (stained == null) {
            painter.guarded(guard -> stained =
                    painter.passes.hasStains(fluids()) || (colors != null && painter.passes.hasStains(colors)));
        }
        return Boolean.TRUE.equals(stained);
    }

    long bytes() {
        return fluids().bytes() + (colors == null ? 0 : colors.bytes());
    }

    void allocate(MeshBake bake, double start) {
        fluids = painter.passes.createMap(bake, false);
        far = painter.passes.createFarGrid(bake, false);
        for (int i = 0; i < 7; i++) {
            farBox[i] = i < 4 ? bake.grid.box.get(i) : (float) bake.grid.cells.get(i - 4);
        }

        clock = start;
        stained = false;
    }

    void free() {
        glDeleteTextures(new int[] {fluids().name(), colors == null ? 0 : colors.name(), far});
        fluids = null;
        colors = null;
        far = 0;
    }

    void catchUp(Backlog backlog, MeshBake bake) {
        stained = null;
        painter.passes.catchUp(fluids(), bake, backlog, (float) Math.min(backlog.start - clock, 2));
        MapImage.Colors changes = backlog.colors();
        if (changes != null) {
            painter.passes.catchUpColors(colors(bake), bake, changes);
        }
        clock = backlog.end();
        paint(backlog.specks(), clock, bake);
    }

    void load(MapImage image, MeshBake bake) {
        stained = null;
        painter.passes.load(image.size(), image.texels(), fluids(), bake);
        MapImage.Colors layers = image.colors();
        if (layers != null) {
            painter.passes.load(layers.size(), layers.texels(), colors(bake), bake);
        }
        gather(bake);
    }

    /** {@code floor} is the clock of the oldest job that was waiting, these included: the map's must not pass it. */
    void paint(List<Job> jobs, double floor, MeshBake bake) {
        if (colors == null
                && jobs.stream()
                        .anyMatch(job -> job.shape() == Job.Shape.THAW || FluidChannels.needsColors(job.fluid()))) {
            colors(bake);
        }
        JobBatch batch = startBatch(floor, bake);
        for (Job job : jobs) {
            if (!Boolean.FALSE.equals(stained) || FluidChannels.stains(job.fluid())) {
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
        gather(bake);
    }

    private MapTexture fluids() {
        return Objects.requireNonNull(fluids);
    }

    /** Made at the first fluid with a colour of its own, or snow. */
    private MapTexture colors(MeshBake bake) {
        if (colors == null) {
            colors = painter.passes.createMap(bake, true);
            glDeleteTextures(far);
            far = painter.passes.createFarGrid(bake, true);
        }
        return colors;
    }

    private void gather(MeshBake bake) {
        painter.passes.gather(fluids(), far, bake);
        if (colors != null) {
            painter.passes.gather(colors, far, bake);
        }
    }

    private void run(JobBatch batch, MeshBake bake) {
        boolean faint = batch.hasFaintDose();
        rounding = (rounding + (faint ? GOLDEN_SECTION : 0)) % 1;
        painter.passes.paint(fluids(), colors, bake, batch, faint ? (float) Math.min(rounding, 0.9999) : 0.5f);
    }

    // In whole steps, so that no rounding builds up.
    private JobBatch startBatch(double floor, MeshBake bake) {
        double folded = floor - clock < FOLD_AT ? 0 : Math.floor((floor - clock) / STEP) * STEP;
        clock = Math.min(clock + folded, Math.max(floor, clock));
        return new JobBatch(bake.tiles, clock, (float) Math.min(folded, 2), colors != null);
    }
}
