package org.fakefur.core.body.internal;

import java.util.List;
import org.fakefur.core.paint.PaintMesh;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * All that bodies with one mesh share. Immutable.
 *
 * @param boneNames empty if no part is skinned
 * @param paintMesh null if it takes no paint
 * @param center and the radius are of a ball around the mesh at rest
 * @param skinScale how much the bones enlarge the mesh, since they can carry a change of units
 * @param mainBone the one with most skin
 */
public record PreparedMesh(
        String name,
        List<PartData> parts,
        List<String> boneNames,
        List<String> morphNames,
        List<String> regionNames,
        @Nullable PaintMesh paintMesh,
        Vector3fc center,
        float radius,
        float skinScale,
        int mainBone,
        int triangleCount) {}
