package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.math.Plane;
import org.fakefur.gl.FurScene;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Clips the library's draws alone, since the engine's shaders write no clip distance. */
final class ClipPlane {
    private final FurScene scene;
    private final Vector4f equation = new Vector4f();
    private boolean isSet;
    private boolean hasEnabled;

    ClipPlane(FurScene scene) {
        this.scene = scene;
    }

    void set(@Nullable Plane plane) {
        scene.setClipPlane(
                plane == null ? null : equation.set(plane.normal.x, plane.normal.y, plane.normal.z, plane.d));
        isSet = plane != null;
    }

    void begin() {
        hasEnabled = isSet && !glIsEnabled(GL_CLIP_DISTANCE0);
        if (hasEnabled) {
            glEnable(GL_CLIP_DISTANCE0);
        }
    }

    void end() {
        if (hasEnabled) {
            glDisable(GL_CLIP_DISTANCE0);
        }
    }
}
