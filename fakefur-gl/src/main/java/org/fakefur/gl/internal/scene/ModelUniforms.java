package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurMotion;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Where one animal is, how large, and what pushes its hair. */
public final class ModelUniforms {
    private static final FurMotion STILL = new FurMotion();
    private static final float DEFAULT_RADIUS_IN_MILLIMETERS = 500;

    private final Matrix4f model = new Matrix4f();
    private final Matrix3f normalMatrix = new Matrix3f();
    private final Vector3f center = new Vector3f();
    private final Vector3f weight = new Vector3f();
    private final Vector4f gust = new Vector4f();
    private final Matrix4f sway = new Matrix4f();
    private final Vector3f scratch = new Vector3f();
    private final float[] matrix4 = new float[16];
    private final float[] matrix3 = new float[9];
    /** Below 0 until there are bounds. */
    private float radius = -1;

    private float unitsPerMeter = 1;
    private float skinScale = 1;
    /** 0 until the host pins it. */
    private float meshUnitsPerMeter;

    public ModelUniforms() {
        setMotion(null);
    }

    public void setModel(Matrix4fc matrix) {
        Matrices.checkAffine("the model matrix", matrix);
        model.set(matrix);
        // Cofactors rather than an inverse: hosts hide things by scaling them to nothing.
        normalMatrix.set(model).cofactor().scale(model.determinant3x3() < 0 ? -1f : 1);
    }

    public Matrix4fc model() {
        return model;
    }

    /** In the model's space. */
    public void setBounds(Vector3fc newCenter, float newRadius) {
        Checks.finite("the centre of the bounds", newCenter.x(), newCenter.y(), newCenter.z());
        Checks.inRange("the radius of the bounds", newRadius, 0, Float.MAX_VALUE);
        center.set(newCenter);
        radius = newRadius;
    }

    public void setMotion(@Nullable FurMotion motion) {
        FurMotion source = motion == null ? STILL : motion;
        source.weight(weight);
        source.gust(gust);
        source.sway(-1, sway);
    }

    public void setUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        unitsPerMeter = units;
    }

    public void setMeshUnitsPerMeter(float units) {
        Checks.positive("the mesh's units per metre", units);
        meshUnitsPerMeter = units;
    }

    /** States how much the bones enlarge the mesh. */
    public void setSkinScale(float scale) {
        skinScale = scale;
    }

    public float unitsPerMillimeter() {
        return unitsPerMeter / 1000;
    }

    /** Clip w for its nearest point, were the camera to face it. */
    public double nearestDepth(CameraUniforms camera) {
        return depth(camera, 1);
    }

    /** The same, for a point that share of its radius before its centre. */
    public double depth(CameraUniforms camera, float share) {
        float nearer = share * worldRadius();
        return camera.nearestDepth(worldCenter(scratch), nearer);
    }

    public Vector3f worldCenter(Vector3f dest) {
        return model.transformPosition(center, dest);
    }

    public float worldRadius() {
        return radius < 0
                ? DEFAULT_RADIUS_IN_MILLIMETERS * unitsPerMillimeter()
                : radius * model.getScale(scratch).get(scratch.maxComponent());
    }

    /** Writes the millimetres in a unit of the mesh at rest, along each of its axes, to {@code dest} and returns it. */
    public Vector3f restScale(Vector3f dest) {
        if (meshUnitsPerMeter > 0) {
            dest.set(1000 / meshUnitsPerMeter);
        } else {
            model.getScale(dest).mul(skinScale).div(unitsPerMillimeter());
        }
        // The floor keeps a model that is scaled to nothing from dividing by zero.
        return dest.set(Math.max(dest.x, 1e-6f), Math.max(dest.y, 1e-6f), Math.max(dest.z, 1e-6f));
    }

    public void upload(ShaderProgram program, Vector3dc eye) {
        program.set(Uniform.REST_SCALE, restScale(scratch));
        model.get(matrix4);
        for (int axis = 0; axis < 3; axis++) {
            matrix4[12 + axis] = (float) (matrix4[12 + axis] - eye.get(axis));
        }
        glUniformMatrix4fv(program.location(Uniform.OFFSET_FROM_MODEL), false, matrix4);
        glUniformMatrix3fv(program.location(Uniform.NORMAL_MATRIX), false, normalMatrix.get(matrix3));
        program.set(Uniform.WEIGHT, weight);
        program.set(Uniform.GUST, gust);
        glUniformMatrix4fv(program.location(Uniform.SWAY), false, sway.get(matrix4));
    }
}
