package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Greys;
import org.fakefur.core.internal.Opener;

/**
 * All of a save but the map. docs/formats.md gives the bytes.
 *
 * @param boneMeans four for each bone, and then for the body
 * @param values four for each sample point, or none for a character that was never hit
 */
public record SavedState(
        String meshName,
        long meshHash,
        int layoutVersion,
        long atlasHash,
        double clock,
        double lastWetted,
        boolean stained,
        List<String> boneNames,
        short[] boneMeans,
        short[] values,
        List<Job> jobs,
        SavedExtras extras) {
    /** The largest queue. */
    private static final int MOST_JOBS = 65_536;

    /** With the one for skin that has no weights. */
    private static final int MOST_BONES = PaintSurface.MOST_BONES + 1;

    private static final double LATEST_CLOCK = 1e15;

    void write(DataOutputStream out) throws IOException {
        out.writeUTF(meshName);
        out.writeLong(meshHash);
        out.writeInt(layoutVersion);
        out.writeLong(atlasHash);
        out.writeDouble(clock);
        out.writeDouble(lastWetted);
        out.writeBoolean(stained);
        out.writeInt(boneNames.size());
        for (String name : boneNames) {
            out.writeUTF(name);
        }
        writeShorts(out, boneMeans);
        writeShorts(out, values);
        extras.write(out);
        List<Splash> splashes = jobs.stream()
                .map(Job::splash)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        out.writeInt(splashes.size());
        for (Splash splash : splashes) {
            out.write(Opener.open(splash).texels());
        }
        out.writeInt(jobs.size());
        for (Job job : jobs) {
            Fluid fluid = job.fluid();
            out.writeByte(job.shape().code);
            out.writeInt(job.splash() == null ? -1 : splashes.indexOf(job.splash()));
            out.writeUTF(fluid.name());
            float[] amounts = Arrays.copyOf(SavedFluid.amounts(fluid), 6);
            amounts[5] = job.strength();
            writeFloats(out, amounts);
            SavedFluid.writeTraits(out, fluid);
            out.writeDouble(job.clock());
            writeFloats(out, job.data());
        }
    }

    /** Throws {@link IllegalArgumentException} for a value that no save holds. */
    static SavedState read(DataInputStream in, int version) throws IOException {
        String meshName = in.readUTF();
        long meshHash = in.readLong();
        int layoutVersion = in.readInt();
        long atlasHash = in.readLong();
        double clock = in.readDouble();
        double lastWetted = in.readDouble();
        Checks.inRange("the clock", clock, 0, LATEST_CLOCK);
        Checks.inRange("the last wetting", lastWetted, Double.NEGATIVE_INFINITY, clock);
        boolean stained = in.readBoolean();
        List<String> names = new ArrayList<>();
        for (int left = count(in, "bones", MOST_BONES); left > 0; left--) {
            names.add(in.readUTF());
        }
        short[] means = readShorts(in);
        Checks.inRange("the number of means", means.length, 4.0 * (names.size() + 1), 4.0 * (names.size() + 1));
        short[] values = readShorts(in);
        SavedExtras extras = version < 2
                ? SavedExtras.NONE
                : SavedExtras.read(in, names.size(), values.length / SampleState.CHANNELS);
        List<Splash> splashes = new ArrayList<>();
        for (int left = count(in, "splashes", MOST_JOBS); left > 0; left--) {
            splashes.add(Splash.of(Greys.SIZE, Greys.SIZE, in.readNBytes(Greys.SIZE * Greys.SIZE)));
        }
        List<Job> jobs = new ArrayList<>();
        for (int left = count(in, "hits", MOST_JOBS); left > 0; left--) {
            jobs.add(readJob(
                    in,
                    version,
                    splashes,
                    jobs.isEmpty() ? 0 : jobs.get(jobs.size() - 1).clock(),
                    clock));
        }
        // A collapsed pose could place a hit nowhere, and such hits were saved.
        jobs.removeIf(job -> IntStream.range(0, job.data().length).anyMatch(i -> !Float.isFinite(job.data()[i])));
        return new SavedState(
                meshName,
                meshHash,
                layoutVersion,
                atlasHash,
                clock,
                lastWetted,
                stained,
                names,
                means,
                values,
                jobs,
                extras);
    }

    private static Job readJob(DataInputStream in, int version, List<Splash> splashes, double earliest, double latest)
            throws IOException {
        int code = in.readByte();
        Job.Shape shape = Arrays.stream(Job.Shape.values())
                .filter(each -> each.code == code)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("a hit has the unknown shape " + code));
        int splash = in.readInt();
        Checks.inRange(
                "a hit's splash",
                splash,
                shape == Job.Shape.STAMP ? 0 : -1,
                shape == Job.Shape.STAMP ? splashes.size() - 1 : -1);
        String name = in.readUTF();
        float[] amounts = readFloats(in, 6, 6);
        Fluid plain = SavedFluid.withAmounts(name, amounts);
        Fluid fluid = version < 2 ? plain : SavedFluid.readTraits(in, plain);
        Checks.inRange("a hit's strength", amounts[5], 0, Float.MAX_VALUE);
        double clock = in.readDouble();
        Checks.inRange("a hit's clock", clock, earliest, latest);
        float[] data =
                shape.isVolume() ? readFloats(in, 4, 4 * MOST_BONES) : readFloats(in, Job.MARK_FLOATS, Job.MARK_FLOATS);
        for (int i = 0; shape == Job.Shape.THAW && i < data.length; i++) {
            Checks.inRange("a thaw's rate", data[i], 0, Float.MAX_VALUE);
        }
        return new Job().set(shape, fluid, amounts[5], clock, data, splash < 0 ? null : splashes.get(splash));
    }

    static int count(DataInputStream in, String what, int most) throws IOException {
        int count = in.readInt();
        Checks.inRange("the number of " + what, count, 0, most);
        return count;
    }

    /** A double that is finite and not negative. */
    static double readAmount(DataInputStream in, String what) throws IOException {
        double amount = in.readDouble();
        Checks.inRange(what, amount, 0, 1e30);
        return amount;
    }

    static void writeShorts(DataOutputStream out, short[] values) throws IOException {
        out.writeInt(values.length);
        for (short value : values) {
            out.writeShort(value);
        }
    }

    static short[] readShorts(DataInputStream in) throws IOException {
        short[] values = new short[count(in, "values", 1 << 20)];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readShort();
        }
        return values;
    }

    static void writeFloats(DataOutputStream out, float... values) throws IOException {
        out.writeInt(values.length);
        for (float value : values) {
            out.writeFloat(value);
        }
    }

    static float[] readFloats(DataInputStream in, int least, int most) throws IOException {
        float[] values = new float[count(in, "floats", most)];
        Checks.inRange("the number of floats", values.length, least, most);
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readFloat();
        }
        return values;
    }
}
