package org.fakefur.gl.internal.paint;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.TileIndex;

/**
 * Jobs that one pass paints on one map, sorted into tiles. In the buffer that paint.frag reads, each job's amounts and data come
 * first, then each tile's list of jobs, then the tiles. For a colour map, each job's look and its doses of colour stand before its amounts.
 */
final class JobBatch {
    static final int MOST_SPLASHES = 16;

    /** What GL 3.3 guarantees of a buffer texture. */
    private static final int MOST_TEXELS = 65_536;

    private static final int TILE_COUNT = TileIndex.TILES * TileIndex.TILES;

    private static final float FAINT = 0.02f;

    /** A colour that resists washing feels only a part of the dose, which is taken to be this. */
    private static final float LEAST_YIELDING = 0.1f;

    final List<Splash> splashes = new ArrayList<>();
    /** The drying that the pass takes out of the map. */
    final float folded;

    private final TileIndex index;
    private final double mapClock;
    private final int colorTexels;
    private final List<Job> jobs = new ArrayList<>();
    private final List<BitSet> tilesOfJob = new ArrayList<>();
    private final BitSet dirty = new BitSet();
    private int texels;

    /** {@code mapClock} is the map's once {@code folded} is out of it. */
    JobBatch(TileIndex index, double mapClock, float folded, boolean withColors) {
        colorTexels = withColors ? FluidChannels.COLOR_LAYERS + 1 : 0;
        this.index = index;
        this.mapClock = mapClock;
        this.folded = folded;
        if (folded > 0) {
            index.markAll(dirty);
        }
    }

    /** Every tile, and no job. */
    static JobBatch wholeMap(TileIndex index) {
        JobBatch batch = new JobBatch(index, 0, 0, false);
        index.markAll(batch.dirty);
        return batch;
    }

    /** Returns false if the job has to wait for the next pass. The first never does. */
    boolean add(Job job) {
        BitSet tiles = new BitSet(TILE_COUNT);
        index.mark(job, tiles);

        boolean newSplash = job.splash() != null && !splashes.contains(job.splash());
        if (!jobs.isEmpty()
                && (kindOf(job) != kindOf(jobs.get(0))
                        || job.clock() - mapClock > 1
                        || texels + texelsOf(job, tiles) > MOST_TEXELS - TILE_COUNT
                        || (newSplash && splashes.size() == MOST_SPLASHES))) {
            return false;
        }
        append(job, tiles);
        return true;
    }

    private void append(Job job, BitSet tiles) {
        if (job.splash() != null && !splashes.contains(job.splash())) {
            splashes.add(job.splash());
        }
        jobs.add(job);
        tilesOfJob.add(tiles);
        dirty.or(tiles);
        texels += texelsOf(job, tiles);
    }

    private int texelsOf(Job job, BitSet tiles) {
        return colorTexels + 1 + job.data().length / 4 + tiles.cardinality();
    }

    /** All that such a mark does to a fluid map is wet it. The colour map's pass works that out, with a quarter of the texels. */
    private static boolean isColorsAlone(Job job) {
        return !job.shape().isVolume()
                && job.fluid().color() != null
                && job.fluid().washing() == 0;
    }

    /** The jobs for the fluid map's own pass. */
    JobBatch withoutColors() {
        JobBatch rest = new JobBatch(index, mapClock, folded, false);
        for (int i = 0; i < jobs.size(); i++) {
            if (!isColorsAlone(jobs.get(i))) {
                rest.append(jobs.get(i), tilesOfJob.get(i));
            }
        }
        return rest;
    }

    /** The drying that the map owes at the last mark that {@link #withoutColors} leaves out, if it leaves out any. */
    OptionalDouble lastColoredMark() {
        return jobs.stream()
                .filter(JobBatch::isColorsAlone)
                .mapToDouble(job -> job.clock() - mapClock)
                .max();
    }

    PaintProgram program() {
        return !splashes.isEmpty() ? PaintProgram.STAMPS : jobs.isEmpty() ? PaintProgram.BLOBS : kindOf(jobs.get(0));
    }

    /** Stamps can share a pass with blobs. */
    private static PaintProgram kindOf(Job job) {
        return job.shape() == Job.Shape.THAW
                ? PaintProgram.THAWS
                : job.shape().isVolume() ? PaintProgram.VOLUMES : PaintProgram.BLOBS;
    }

    /** Whether a dose is so faint that rounding it to the map's steps would tell. */
    boolean hasFaintDose() {
        return jobs.stream()
                .anyMatch(job -> DoubleStream.of(
                                job.fluid().wetness(),
                                job.fluid().stickiness(),
                                job.fluid().dirt(),
                                job.fluid().washing(),
                                job.fluid().snow(),
                                colorTexels == 0 ? 0 : FluidChannels.covering(job.fluid()),
                                colorTexels == 0
                                        ? 0
                                        : LEAST_YIELDING * job.fluid().washing())
                        .anyMatch(amount -> amount > 0 && amount * job.strength() < FAINT));
    }

    int tileCount() {
        return dirty.cardinality();
    }

    /** The left, bottom, width and height, in tiles, of the box around those that change. */
    int[] tileBox() {
        IntSummaryStatistics columns =
                dirty.stream().map(tile -> tile % TileIndex.TILES).summaryStatistics();
        int bottom = dirty.nextSetBit(0) / TileIndex.TILES;
        return new int[] {
            columns.getMin(),
            bottom,
            columns.getMax() - columns.getMin() + 1,
            (dirty.length() - 1) / TileIndex.TILES - bottom + 1
        };
    }

    int firstTile() {
        return texels;
    }

    float[] encode() {
        float[] buffer = new float[4 * (texels + tileCount())];
        FloatBuffer out = FloatBuffer.wrap(buffer);
        int[] places = new int[jobs.size()];
        int[] next = new int[TILE_COUNT];
        float[] look = new float[FluidChannels.COLOR_CHANNELS];
        for (int i = 0; i < places.length; i++) {
            Job job = jobs.get(i);
            Fluid fluid = job.fluid();
            if (colorTexels > 0) {
                out.put(FluidChannels.look(fluid, look), 0, 4 * FluidChannels.COLOR_LAYERS);
                putDoses(
                        out,
                        job,
                        FluidChannels.covering(fluid),
                        fluid.snow(),
                        Math.max(fluid.wetness(), fluid.washing()));
            }
            places[i] = out.position() / 4;
            putDoses(
                    out,
                    job,
                    job.shape() == Job.Shape.THAW ? 1 : fluid.wetness(),
                    FluidChannels.plainStickiness(fluid),
                    FluidChannels.plainDirt(fluid));
            out.put(job.data());
            BitSet tiles = tilesOfJob.get(i);
            for (int tile = tiles.nextSetBit(0); tile >= 0; tile = tiles.nextSetBit(tile + 1)) {
                next[tile]++;
            }
        }
        int entry = out.position() / 4;
        out.position(4 * texels);
        for (int tile = dirty.nextSetBit(0); tile >= 0; tile = dirty.nextSetBit(tile + 1)) {
            int end = entry + next[tile];
            out.put((float) (tile % TileIndex.TILES))
                    .put((float) Math.floorDiv(tile, TileIndex.TILES))
                    .put((float) entry)
                    .put((float) end);
            next[tile] = entry;
            entry = end;
        }
        for (int i = 0; i < places.length; i++) {
            Job job = jobs.get(i);
            int kind = job.shape() == Job.Shape.RAIN ? 1 : job.splash() == null ? -1 : splashes.indexOf(job.splash());
            float[] listed = {
                (float) places[i],
                isColorsAlone(job) ? -1 : job.fluid().paleness(),
                (float) (job.clock() - mapClock),
                (float) kind
            };
            BitSet tiles = tilesOfJob.get(i);
            for (int tile = tiles.nextSetBit(0); tile >= 0; tile = tiles.nextSetBit(tile + 1)) {
                System.arraycopy(listed, 0, buffer, 4 * next[tile]++, 4);
            }
        }
        return buffer;
    }

    private static void putDoses(FloatBuffer out, Job job, float first, float second, float third) {
        out.put(first * job.strength())
                .put(second * job.strength())
                .put(third * job.strength())
                .put(job.fluid().washing() * job.strength());
    }
}
