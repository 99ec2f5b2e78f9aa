package org.fakefur.core.body.internal;

import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.mesh.internal.Mirror;
import org.fakefur.core.mesh.internal.Topology;

/**
 * The shape that a groom was made on, in the space of its {@link BoxedSkin}. Nothing changes its landmarks.
 *
 * @param landmarks points spread evenly over the skin, of three floats each
 * @param middle the x of the plane between its sides
 */
@SuppressWarnings("ArrayRecordComponent")
public record Shape(float[] landmarks, float middle) {
    private static final int LANDMARKS = 128;

    /** A hundredth of a millimetre on an animal of a metre. */
    private static final float STEPS = 1e5f;

    public Shape {
        if (landmarks.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "landmarks must come in threes, but there are " + landmarks.length + " numbers");
        }
        Checks.inRange("the number of landmarks", landmarks.length / 3.0, 16, 1024);
        for (float coordinate : landmarks) {
            Checks.inRange("a landmark", coordinate, -1, 1);
        }
        Checks.inRange("the middle", middle, -1, 1);
    }

    static Shape of(BoxedSkin skin) {
        Topology topology = new Topology(skin.positions, skin.indices);
        return new Shape(rounded(skin.spread(LANDMARKS)), rounded((float)
                new Mirror(topology, topology.points(), topology.diagonal()).middle));
    }

    /** To what a file holds, so that a groom is the same before and after it is saved. */
    static float rounded(float value) {
        return Math.round(value * STEPS) / STEPS;
    }

    static float[] rounded(float[] values) {
        return Triples.changed(values, point -> point.set(rounded(point.x), rounded(point.y), rounded(point.z)));
    }
}
