package org.fakefur.core.mesh.internal;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns between a mesh's space and its body's, in which x is the left, y is up and z is forward. */
public final class BodyAxes {
    private final Matrix3d meshFromBody;

    /** Both are unit, and need not be at right angles. */
    public BodyAxes(Vector3dc forward, Vector3dc up) {
        Vector3d left = up.cross(forward, new Vector3d());
        if (left.length() < 1e-6) {
            forward.cross(Math.abs(forward.x()) < 0.5 ? new Vector3d(1, 0, 0) : new Vector3d(0, 1, 0), left);
        }
        left.normalize();
        meshFromBody = new Matrix3d(left, forward.cross(left, new Vector3d()), forward);
    }

    public Matrix4f bodyFromMesh() {
        return new Matrix4f(new Matrix4d().set(meshFromBody)).transpose();
    }

    public Vector3d toBody(Vector3dc ofMesh) {
        return meshFromBody.transformTranspose(ofMesh, new Vector3d());
    }

    public Vector3d toMesh(Vector3dc ofBody) {
        return meshFromBody.transform(ofBody, new Vector3d());
    }
}
