package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.Stream;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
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

/** A camera. Positions reach the shader measured from the eye, subtracted in double precision, so that a scene far from the origin does not jitter. */
public final class CameraUniforms {
    private final Matrix4d worldFromView = new Matrix4d();
    private final Matrix4d scratch = new Matrix4d();
    private final Matrix4f clipFromOffset = new Matrix4f();
    private final Matrix4f viewRotation = new Matrix4f();
    private final Vector3d eye = new Vector3d();
    private final Vector4f viewer = new Vector4f(0, 0, 1, 0);
    private final Vector4f clipPlane = new Vector4f(0, 0, 0, 1);
    private final Vector4f[] sidePlanes =
            Stream.generate(Vector4f::new).limit(4).toArray(Vector4f[]::new);
    private final float[] matrix = new float[16];
    private float viewHeightAtUnitDepth = 2;
    private boolean reversedDepth;
    private boolean isSet;

    public void set(Matrix4fc view, Matrix4fc projection) {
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
        for (int side = 0; side < sidePlanes.length; side++) {
            clipFromOffset.frustumPlane(side, sidePlanes[side]);
        }
        isSet = true;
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

    public boolean isSet() {
        return isSet;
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

    /** Clip w for the nearest point of a ball in the world, were the camera to face it. */
    public double nearestDepth(Vector3fc center, float radius) {
        if (viewer.w == 0) {
            return Math.abs(clipFromOffset.m33());
        }
        return Math.max(eye.distance(center.x(), center.y(), center.z()) - radius, 0)
                * Vector3f.length(clipFromOffset.m03(), clipFromOffset.m13(), clipFromOffset.m23());
    }

    /** A bit for each of the view's four sides that a ball in the world lies wholly outside. Depth is left out, since its conventions vary and hosts clamp it. */
    public int sidesOutside(Vector3fc center, float radius) {
        int sides = 0;
        for (int side = 0; side < 4; side++) {
            Vector4f plane = sidePlanes[side];
            double distance = plane.x * (center.x() - eye.x)
                    + plane.y * (center.y() - eye.y)
                    + plane.z * (center.z() - eye.z)
                    + plane.w;
            sides |= distance < -radius ? 1 << side : 0;
        }
        return sides;
    }

    public void upload(ShaderProgram program) {
        glUniformMatrix4fv(program.location(Uniform.CLIP_FROM_OFFSET), false, clipFromOffset.get(matrix));
        glUniform4f(program.location(Uniform.CLIP_PLANE), clipPlane.x, clipPlane.y, clipPlane.z, (float)
                (clipPlane.w + eye.dot(clipPlane.x, clipPlane.y, clipPlane.z)));
        program.set(Uniform.VIEWER, viewer);
        glUniform3f(program.location(Uniform.EYE_POSITION), (float) eye.x, (float) eye.y, (float) eye.z);
    }
}
