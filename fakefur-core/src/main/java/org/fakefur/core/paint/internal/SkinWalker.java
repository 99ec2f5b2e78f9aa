package org.fakefur.core.paint.internal;

import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A place that moves over the skin of a mesh at rest, from one sample point to the next, so UV seams mean nothing to it. It allocates nothing. */
final class SkinWalker {
    final Vector3f place = new Vector3f();

    /** Both unit, and the heading lies along the skin. */
    final Vector3f normal = new Vector3f();

    final Vector3f heading = new Vector3f();
    int sample;

    private final PaintSurface surface;
    private final SkinIndex index;

    SkinWalker(PaintSurface surface) {
        this.surface = surface;
        index = surface.index();
    }

    /** Puts it on the skin around a sample point. */
    SkinWalker set(int near, Vector3fc at) {
        sample = near;
        Triples.get(surface.samples.normals, sample, normal);
        place.set(at).fma(-index.heightAbove(sample, at), normal);
        return this;
    }

    SkinWalker set(SkinWalker other) {
        sample = other.sample;
        place.set(other.place);
        normal.set(other.normal);
        heading.set(other.heading);
        return this;
    }

    /** Heads along the part of a direction that lies along the skin, or anywhere if none does. Returns that part's share of its length. */
    float face(Vector3fc direction) {
        float whole = direction.length();
        float along = heading.set(direction).fma(-direction.dot(normal), normal).length();
        if (!(along > 1e-4f * whole)) {
            Triples.unit(
                    heading.set(normal.y, -normal.z, normal.x).add(0.3f, 0, 0).cross(normal));
            return 0;
        }
        heading.div(along);
        return along / whole;
    }

    SkinWalker turn(double radians) {
        heading.rotateAxis((float) radians, normal.x, normal.y, normal.z);
        return this;
    }

    /** Goes straight on, as far as the skin's curve allows. Returns false if it stopped at the skin's edge. */
    boolean walk(float distance) {
        float whole = Math.min(distance, surface.size);
        int steps = (int) Math.ceil(2 * whole / surface.samples.spacing);
        for (int step = 0; step < steps; step++) {
            place.fma(whole / steps, heading);
            set(index.slide(sample, place), place).face(heading);
            if (!index.covers(sample, place, 0)) {
                return false;
            }
        }
        return true;
    }
}
