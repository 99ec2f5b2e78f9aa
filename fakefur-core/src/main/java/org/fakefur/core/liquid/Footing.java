package org.fakefur.core.liquid;

import org.joml.Vector3d;
import org.joml.Vector3f;

/** Where a particle meets a surface. */
final class Footing {
    /** Unit, in the world. */
    final Vector3d normal = new Vector3d();
    /** The particle's velocity over the surface. */
    final Vector3d run = new Vector3d();
    /** On a skin, the place on the mesh at rest. */
    final Vector3f rest = new Vector3f();
    /** On a skin, the sample point nearest to that. */
    int sample;
    /** The seconds for which the particle has been pulled off. */
    float strained;

    void set(Footing other) {
        normal.set(other.normal);
        run.set(other.run);
        rest.set(other.rest);
        sample = other.sample;
        strained = 0;
    }
}
