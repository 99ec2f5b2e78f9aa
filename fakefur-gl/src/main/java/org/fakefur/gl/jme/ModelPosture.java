package org.fakefur.gl.jme;

import com.jme3.anim.SkinningControl;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.util.List;
import org.fakefur.gl.engine.internal.DressedBody;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Reads where a dressed model and its bones are. */
final class ModelPosture implements DressedBody.Posture {
    private static final com.jme3.math.Matrix4f[] NO_BONES = {};

    private final Spatial model;
    private final List<Geometry> parts;
    private final @Nullable SkinningControl[] skinning;
    private final com.jme3.math.Matrix4f[][] bones;
    private final com.jme3.math.Matrix4f engineMatrix = new com.jme3.math.Matrix4f();
    private final Matrix4f scratch = new Matrix4f();

    ModelPosture(Spatial model, List<Geometry> parts) {
        this.model = model;
        this.parts = parts;
        skinning = parts.stream().map(Meshes::skinningOf).toArray(SkinningControl[]::new);
        bones = new com.jme3.math.Matrix4f[parts.size()][];
    }

    static Matrix4f convert(com.jme3.math.Matrix4f m, Matrix4f dest) {
        return dest.set(
                m.m00, m.m10, m.m20, m.m30, m.m01, m.m11, m.m21, m.m31, m.m02, m.m12, m.m22, m.m32, m.m03, m.m13, m.m23,
                m.m33);
    }

    ModelPosture refreshed() {
        for (int part = 0; part < bones.length; part++) {
            SkinningControl control = skinning[part];
            bones[part] = control == null
                    ? NO_BONES
                    : part > 0 && control.equals(skinning[part - 1])
                            ? bones[part - 1]
                            : control.getArmature().computeSkinningMatrices();
        }
        return this;
    }

    @Override
    public Matrix4f worldFromBody(Matrix4f dest) {
        return convert(model.getWorldTransform().toTransformMatrix(engineMatrix), dest);
    }

    @Override
    public Matrix4f bodyFromMesh(int part, int joint, Matrix4f dest) {
        dest.identity();
        for (Spatial above = parts.get(part); above != null && !above.equals(model); above = above.getParent()) {
            dest.mulLocal(convert(above.getLocalTransform().toTransformMatrix(engineMatrix), scratch));
        }
        return joint < 0 ? dest : dest.mul(convert(bones[part][joint], scratch));
    }

    @Override
    public float morphWeight(int part, int target) {
        return parts.get(part).getMorphState()[target];
    }
}
