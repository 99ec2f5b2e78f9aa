package org.fakefur.gl.engine.internal;

import java.util.Collection;
import java.util.List;
import org.fakefur.core.paint.PaintMesh;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * All that copies of one dressed model share. Immutable.
 *
 * @param paintMesh null without fluids
 * @param center and the radius are of the body, in the model's own space
 */
public record Outfit(
        Cut cut,
        List<Fitted> patches,
        List<Outfit.Bone> bones,
        @Nullable PaintMesh paintMesh,
        Vector3fc center,
        float radius) {
    /** One of the body's bones, as a joint of a patch, or -1 for a patch with none. */
    public record Bone(String name, int patch, int joint, Matrix4fc meshFromBody) {}

    /** Whether its vertices are too far apart to carry the shells' light and shadow. */
    public boolean isCoarse() {
        int triangles = 0;
        for (int i = 0; i < patches.size(); i++) {
            triangles += patches.get(i).indices().length / 3;
        }
        return triangles < 8000;
    }

    /** The exception for a dressing that covers nothing. */
    public static IllegalArgumentException nothingToDress(String model, Collection<String> materials) {
        return new IllegalArgumentException(
                materials.isEmpty()
                        ? model + " has no triangles to grow fur on"
                        : "the dressing covers none of the materials of " + model + "; they are " + materials);
    }
}
