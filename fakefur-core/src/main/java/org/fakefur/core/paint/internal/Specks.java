package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;

/**
 * Marks that are too small for the sample points to show, kept whole. Each fades by as much as the larger doses after it undo it. It allocates nothing, and its caller keeps it to one thread at a time.
 */
final class Specks {
    private static final int CAPACITY = 512;
    private static final float WASHED_OUT = 1e-3f;

    private final Job[] marks = Stream.generate(Job::new).limit(CAPACITY).toArray(Job[]::new);
    /** The share of each stain that has not been washed out. */
    private final float[] left = new float[CAPACITY];
    /** The share of each washing that has not been covered again. */
    private final float[] uncovered = new float[CAPACITY];

    private final float[] place = new float[3];
    private int oldest;
    private int count;

    static boolean stains(Job job) {
        return !job.shape().isVolume()
                && FluidChannels.stains(job.fluid())
                && job.fluid().snow() == 0;
    }

    /** Half of the room is for stains alone, which matter more than drops of water. Snow would not melt here. */
    boolean hasRoomFor(Job mark) {
        return mark.fluid().snow() == 0 && count < (stains(mark) ? CAPACITY : CAPACITY / 2);
    }

    /** When it is full, the oldest is forgotten. */
    void add(Job mark) {
        int slot = (oldest + count) % CAPACITY;
        marks[slot].set(mark);
        left[slot] = 1;
        uncovered[slot] = 1;
        if (count == CAPACITY) {
            oldest = (oldest + 1) % CAPACITY;
        } else {
            count++;
        }
    }

    void fade(Job later, SkinSamples samples) {
        Fluid fluid = later.fluid();
        for (int i = 0; i < count; i++) {
            int slot = (oldest + i) % CAPACITY;
            if ((fluid.washing() > 0 || marks[slot].fluid().washing() > 0) && later.overlaps(marks[slot])) {
                float washed = 0;
                float covered = 0;
                for (int point = 0; point < Job.OUTLINE_POINTS; point++) {
                    float mask = later.maskOn(marks[slot], marks[slot].outline(point, place), samples);
                    washed += (float) (1 - later.unwashed(mask, FluidChannels.resistance(marks[slot].fluid())))
                            / Job.OUTLINE_POINTS;
                    covered += later.share(fluid.color() != null ? 1 : Math.max(fluid.stickiness(), fluid.dirt()), mask)
                            / Job.OUTLINE_POINTS;
                }
                left[slot] *= 1 - washed;
                uncovered[slot] *= 1 - covered;
            }
        }
    }

    void clear() {
        count = 0;
    }

    /** What is left of each, as new hits at that reading of the drying clock. */
    List<Job> replay(double clock) {
        List<Job> jobs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Job mark = marks[(oldest + i) % CAPACITY];
            float share = left[(oldest + i) % CAPACITY];
            Fluid fluid = mark.fluid();
            float wetness = (float) Math.max(0, mark.share(fluid.wetness(), 1) - (clock - mark.clock()));
            float washing = uncovered[(oldest + i) % CAPACITY] * mark.share(fluid.washing(), 1);
            // A colour has no amount, so its strength carries what is left of it.
            float strength = fluid.color() == null ? 1 : Math.max(share * mark.share(1, 1), WASHED_OUT);
            Fluid aged =
                    fluid.withWetness(Math.min(1, wetness / strength)).withWashing(Math.min(1, washing / strength));
            if (fluid.color() == null) {
                aged = aged.withStickiness(share * mark.share(fluid.stickiness(), 1))
                        .withDirt(share * mark.share(fluid.dirt(), 1));
            }
            float stain = fluid.color() == null ? Math.max(aged.stickiness(), aged.dirt()) : strength;
            if (Math.max(stain, Math.max(wetness, washing)) > WASHED_OUT) {
                jobs.add(new Job().set(mark.shape(), aged, strength, clock, mark.data(), mark.splash()));
            }
        }
        return jobs;
    }
}
