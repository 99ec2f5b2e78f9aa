package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Checks;
import org.joml.Matrix3f;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * The camera and model matrices of one material. They reach the shader measured from the eye, subtracted here in double
 * precision, so that a scene far from the origin does not jitter.
 */
public final class TransformUniforms {
    private final Matrix4d worldFromView = new Matrix4d();
    private final Matrix4d scratch = new Matrix4d();
    private final Matrix4f clipFromOffset = new Matrix4f();
    private final Matrix4f viewRotation = new Matrix4f();
    private final Matrix4f model = new Matrix4f();
    private final Vector3d eye = new Vector3d();
    private final Vector4f viewer = new Vector4f(0, 0, 1, 0);
    private final Vector4f clipPlane = new Vector4f(0, 0, 0, 1);
    private final Vector3f restScale = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Matrix3f normalMatrix = new Matrix3f();
    private final float[] matrix4 = new float[16];
    private final float[] matrix3 = new float[9];

    private float unitsPerMeter = 1;
    private float skinScale = 1;
    private float viewHeightAtUnitDepth = 2;
    private boolean reversedDepth;

    /** 0 until the host pins it. */
    private float meshUnitsPerMeter;

    public void setCamera(Matrix4fc view, Matrix4fc projection) {
        Matrices.checkAffine("the view matrix", view);
        Checks.finite("the projection matrix", projection);
        if (!scratch.set(view).invertAffine().isFinite()) {
            throw new IllegalArgumentException("the view matrix has no inverse");
        }
        worldFromView.set(scratch).getTranslation(eye);
        // mul0 ignores the properties that JOML caches, which a host's own edits can leave stale.
        projection.mul0(viewRotation.set(view).setTranslation(0, 0, 0), clipFromOffset);
        boolean orthographic = projection.m03() == 0 && projection.m13() == 0 && projection.m23() == 0;
        viewHeightAtUnitDepth = 2 / Math.max(Vector3f.length(projection.m01(), projection.m11(), 0), 1e-12f);
        // The sign of the slope of z / w, going away from the eye.
        reversedDepth = orthographic ? projection.m22() > 0 : projection.m32() > 0;
        if (orthographic) {
            viewer.set(worldFromView.m20(), worldFromView.m21(), worldFromView.m22(), 0)
                    .normalize();
        } else {
            viewer.set(0, 0, 0, 1);
        }
    }

    public void setModel(Matrix4fc matrix) {
        Matrices.checkAffine("the model matrix", matrix);
        model.set(matrix);
        // Cofactors rather than an inverse: hosts hide things by scaling them to nothing.
        float mirrored = model.determinant3x3() < 0 ? -1 : 1;
        normalMatrix.set(model).cofactor().scale(mirrored);
    }

    public void setClipPlane(@Nullable Vector4fc plane) {
        if (plane == null) {
            clipPlane.set(0, 0, 0, 1);
            return;
        }
        Checks.direction("the clip plane's normal", plane.x(), plane.y(), plane.z());
        Checks.finite("the clip plane's distance", plane.w());
        clipPlane.set(plane);
    }

    public Vector3dc eye() {
        return eye;
    }

    /** In scene units, where clip w is 1. */
    public float viewHeightAtUnitDepth() {
        return viewHeightAtUnitDepth;
    }

    public boolean hasReversedDepth() {
        return reversedDepth;
    }

    public float largestScale() {
        model.getScale(point);
        return point.get(point.maxComponent());
    }

    /** Clip w for the nearest point of a ball, were the camera to face it. Its centre is in the model's space. */
    public double nearestDepth(Vector3fc center, float worldRadius) {
        if (viewer.w == 0) {
            return Math.abs(clipFromOffset.m33());
        }
        model.transformPosition(center, point);
        return Math.max(eye.distance(point.x, point.y, point.z) - worldRadius, 0)
                * Vector3f.length(clipFromOffset.m03(), clipFromOffset.m13(), clipFromOffset.m23());
    }

    public void setUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        unitsPerMeter = units;
    }

    public float unitsPerMillimeter() {
        return unitsPerMeter / 1000;
    }

    public void setMeshUnitsPerMeter(float units) {
        Checks.positive("the mesh's units per metre", units);
        meshUnitsPerMeter = units;
    }

    /** States how much the bones enlarge the mesh. */
    public void setSkinScale(float scale) {
        skinScale = scale;
    }

    public void upload(Locations program) {
        if (meshUnitsPerMeter > 0) {
            restScale.set(1000 / meshUnitsPerMeter);
        } else {
            model.getScale(restScale).mul(skinScale).div(unitsPerMillimeter());
        }
        // The floor keeps a model that is scaled to nothing from dividing by zero.
        glUniform3f(
                program.location(Uniform.REST_SCALE),
                Math.max(restScale.x, 1e-6f),
                Math.max(restScale.y, 1e-6f),
                Math.max(restScale.z, 1e-6f));
        model.get(matrix4);
        for (int axis = 0; axis < 3; axis++) {
            matrix4[12 + axis] = (float) (matrix4[12 + axis] - eye.get(axis));
        }
        glUniformMatrix4fv(program.location(Uniform.OFFSET_FROM_MODEL), false, matrix4);
        glUniformMatrix3fv(program.location(Uniform.NORMAL_MATRIX), false, normalMatrix.get(matrix3));
        glUniformMatrix4fv(program.location(Uniform.CLIP_FROM_OFFSET), false, clipFromOffset.get(matrix4));
        glUniform4f(program.location(Uniform.CLIP_PLANE), clipPlane.x, clipPlane.y, clipPlane.z, (float)
                (clipPlane.w + eye.dot(clipPlane.x, clipPlane.y, clipPlane.z)));
        glUniform4f(program.location(Uniform.VIEWER), viewer.x, viewer.y, viewer.z, viewer.w);
        glUniform3f(program.location(Uniform.EYE_POSITION), (float) eye.x, (float) eye.y, (float) eye.z);
    }
}
