package org.fakefur.examples.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.fakefur.examples.files.BadInputException;
import org.joml.Vector3f;

/** One of the six axis directions. */
public enum Axis {
    PLUS_X("+x", 1, 0, 0),
    MINUS_X("-x", -1, 0, 0),
    PLUS_Y("+y", 0, 1, 0),
    MINUS_Y("-y", 0, -1, 0),
    PLUS_Z("+z", 0, 0, 1),
    MINUS_Z("-z", 0, 0, -1);

    private final String label;
    private final int x;
    private final int y;
    private final int z;

    Axis(String label, int x, int y, int z) {
        this.label = label;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Reads "x", "+x", "-Z" and the like. */
    public static Axis parse(String text) {
        for (Axis axis : values()) {
            if (axis.label.equalsIgnoreCase(text) || axis.label.equalsIgnoreCase("+" + text)) {
                return axis;
            }
        }
        throw new BadInputException("'" + text + "' is not an axis; use x, y, z, -x, -y or -z");
    }

    /** The one nearest to a direction. */
    static Axis along(Vector3f direction) {
        return Collections.max(
                List.of(values()),
                Comparator.comparingDouble(axis -> axis.vector().dot(direction)));
    }

    public Vector3f vector() {
        return new Vector3f(x, y, z);
    }

    boolean isAcross(Axis other) {
        return vector().dot(other.vector()) == 0;
    }

    @Override
    public String toString() {
        return label;
    }
}
