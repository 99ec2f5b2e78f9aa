package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** The head of some liquid that runs over the skin. {@link Runoff} reuses them. */
final class Rivulet {
    final SkinWalker head;

    /** Where it last left a mark, on the mesh at rest. */
    final Vector3f marked = new Vector3f();

    Fluid fluid = Fluids.WATER;

    /** In millilitres, as is the part of that which has gathered into the next drop. */
    double volume;

    double gathered;

    /** Metres that it has run since its last mark. */
    double unmarked;

    /** From -1 to 1: which way it tends to stray, so that two from one place part. */
    float bias;

    /** Whether it is at the bottom of a hollow, where it only goes to and fro. */
    boolean trapped;

    /** Whether it came from a wading line, under which it has nothing to paint. */
    boolean waded;

    Rivulet(PaintSurface surface) {
        head = new SkinWalker(surface);
    }

    void write(DataOutputStream out) throws IOException {
        SavedFluid.write(out, fluid);
        out.writeInt(head.sample);
        SavedState.writeFloats(out, head.place.x, head.place.y, head.place.z, marked.x, marked.y, marked.z, bias);
        out.writeDouble(volume);
        out.writeDouble(gathered);
        out.writeDouble(unmarked);
        out.writeBoolean(trapped);
        out.writeBoolean(waded);
    }

    void read(DataInputStream in, PaintSurface surface) throws IOException {
        fluid = SavedFluid.read(in);
        int sample = in.readInt();
        Checks.inRange("a rivulet's point", sample, 0, surface.samples.count - 1);
        float[] floats = SavedState.readFloats(in, 7, 7);
        head.set(sample, Triples.get(surface.samples.positions, sample, marked));
        for (int place = 0; place < 2; place++) {
            Checks.inRange(
                    "a rivulet's distance from its point",
                    Triples.get(floats, place, marked).distance(head.place),
                    0,
                    2 * surface.size);
        }
        Triples.get(floats, 0, head.place);
        bias = floats[6];
        Checks.inRange("a rivulet's bias", bias, -1, 1);
        volume = SavedState.readAmount(in, "a rivulet's volume");
        gathered = SavedState.readAmount(in, "a rivulet's drop");
        unmarked = SavedState.readAmount(in, "a rivulet's run");
        trapped = in.readBoolean();
        waded = in.readBoolean();
    }
}
