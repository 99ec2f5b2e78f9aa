package org.fakefur.core.liquid;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Something that liquid lands on. */
abstract sealed class Obstacle permits Skin, Solid {
    /** Records where a ball first meets it during this step, if that is sooner than what the impact holds. */
    abstract void sweep(Vector3dc from, Vector3dc to, double radius, Impact impact);

    /** Moves a clinging particle along with the surface and by its run, and says whether there is still any surface under it. */
    abstract boolean carry(Particle particle);

    /** Whether it was put in its place for this step, rather than moving there. */
    boolean hasJumped() {
        return false;
    }

    /** The velocity that the surface's places showed over the last step, with every stop and go of the host's poses. */
    Vector3d shownVelocity(Footing footing, Vector3d dest) {
        return velocity(footing, dest);
    }

    /** Of the surface itself. */
    abstract Vector3d velocity(Footing footing, Vector3d dest);

    /** Of the surface itself. */
    abstract Vector3d acceleration(Footing footing, Vector3d dest);

    /** Leaves a particle's mark under it. */
    abstract void paint(Particle particle);
}
