package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** Remembers the deepest that a body has lately stood in a fluid, and lets that line drain when it comes out. */
final class Wading {
    /** A body that has had no dose for this many steps has come out. Doses come every six. */
    private static final int PATIENCE = 15;

    // Chosen: the share of what the coat holds that drains, in at most this many rivulets, of at most this many
    // millilitres.
    private static final double DRAINING = 0.1;
    private static final int MOST_RIVULETS = 32;
    private static final double MOST_VOLUME = 4;

    // The band along the line where they start, in widths of its edge. It reaches up to where the fluid lapped.
    private static final float HIGHEST = -2.5f;
    private static final float LOWEST = -0.5f;

    /** Skin this far under the line is covered, however ragged that is. */
    private static final float COVERED = 2.5f;

    /** The deepest dose. */
    private final Job level = new Job();

    /** The skin under it, on the mesh at rest, or 0 if there is nothing to drain. */
    private double area;

    private int stepsLeft;

    boolean isUnderWay() {
        return area > 0;
    }

    /** Whether a sample point was well under the latest line. */
    boolean covered(SkinSamples samples, int sample) {
        return level.shape() == Job.Shape.LEVEL && level.depth(samples, sample) > COVERED;
    }

    /** A dose of immersion has covered that much skin. */
    void add(Job dose, double covered) {
        if (covered > area || !dose.fluid().equals(level.fluid())) {
            level.set(dose);
            area = covered;
        }
        // While it climbs out, the calls may go on.
        stepsLeft = covered > area / 2 ? PATIENCE : stepsLeft;
    }

    void step(Runoff runoff, PaintSurface surface) {
        if (area > 0 && --stepsLeft <= 0) {
            drain(runoff, surface);
            area = 0;
        }
    }

    private void drain(Runoff runoff, PaintSurface surface) {
        SkinSamples samples = surface.samples;
        int[] line = IntStream.range(0, samples.count)
                .filter(i -> level.depth(samples, i) > HIGHEST && level.depth(samples, i) < LOWEST)
                .toArray();
        SkinWalker walker = new SkinWalker(surface);
        Vector3f scratch = new Vector3f();
        double volume = DRAINING
                * area
                * Runoff.capacity(level.fluid())
                * level.share(level.fluid().wetness(), 1);
        for (int i = 0; i < Math.min(line.length, MOST_RIVULETS); i++) {
            int sample = line[(int) (runoff.random() * line.length)];
            double scale = runoff.gravityAt(sample, scratch);
            walker.set(sample, Triples.get(samples.positions, sample, scratch));
            runoff.start(
                    walker,
                    level.fluid(),
                    Math.min(2 * runoff.random() * volume * scale * scale / MOST_RIVULETS, MOST_VOLUME),
                    true);
        }
    }

    void write(DataOutputStream out) throws IOException {
        out.writeBoolean(level.shape() == Job.Shape.LEVEL);
        if (level.shape() == Job.Shape.LEVEL) {
            out.writeDouble(area);
            out.writeInt(stepsLeft);
            SavedFluid.write(out, level.fluid());
            out.writeDouble(level.strength());
            SavedState.writeFloats(out, level.data());
        }
    }

    void read(DataInputStream in, PaintSurface surface) throws IOException {
        if (in.readBoolean()) {
            area = SavedState.readAmount(in, "the wading area");
            stepsLeft = SavedState.count(in, "steps of wading", PATIENCE);
            Fluid fluid = SavedFluid.read(in);
            float strength = (float) SavedState.readAmount(in, "the wading dose");
            int floats = 4 * surface.boneNames.size();
            level.set(Job.Shape.LEVEL, fluid, strength, 0, SavedState.readFloats(in, floats, floats), null);
        }
    }
}
