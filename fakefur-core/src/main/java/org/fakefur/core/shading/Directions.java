package org.fakefur.core.shading;

import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Turns callers' vectors into the unit vectors that the equations assume. */
final class Directions {
    private Directions() {}

    static Vector3d unit(String field, Vector3fc direction, Vector3d dest) {
        return dest.set(direction).div(Checks.direction(field, direction.x(), direction.y(), direction.z()));
    }
}
