package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.graphics.Cubemap;
import java.util.Arrays;
import org.fakefur.gl.engine.internal.Colors;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.scene.PackedLights;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An sRGB cube map of diffuse light, as the nine colours that material/sky.glsl weighs. */
final class Irradiance {
    private static final int TERMS = 9;
    /** Along a face's side. Such a map is smooth, so this is plenty. */
    private static final int SAMPLES = 16;

    private final Vector3f[] weights = new Vector3f[TERMS];

    /** It reads the map back, and projects it on each term, since those are orthogonal over the sphere. */
    Irradiance(Cubemap map) {
        float[] norms = new float[TERMS];
        Arrays.setAll(weights, unused -> new Vector3f());
        try (GlStateGuard guard = new GlStateGuard(true)) {
            guard.bindTexture(GL_TEXTURE_CUBE_MAP, map.getTextureObjectHandle());
            guard.plainPacking(0);
            int side = glGetTexLevelParameteri(GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, GL_TEXTURE_WIDTH);
            float[] texels = new float[3 * side * side];
            for (int face = 0; face < 6 && side > 0; face++) {
                glGetTexImage(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGB, GL_FLOAT, texels);
                addFace(face, texels, side, norms);
            }
        }
        for (int term = 0; term < TERMS; term++) {
            weights[term].div(Math.max(norms[term], Float.MIN_NORMAL));
        }
    }

    void giveTo(PackedLights lights, Vector3fc tint) {
        for (int term = 0; term < TERMS; term++) {
            Vector3f weight = weights[term];
            lights.setSkyWeight(term, weight.x * tint.x(), weight.y * tint.y(), weight.z * tint.z());
        }
    }

    private void addFace(int face, float[] texels, int side, float[] norms) {
        for (int row = 0; row < SAMPLES; row++) {
            for (int column = 0; column < SAMPLES; column++) {
                float s = (column + 0.5f) / SAMPLES;
                float t = (row + 0.5f) / SAMPLES;
                int x = (int) (s * side);
                int y = (int) (t * side);
                int at = 3 * (y * side + x);
                Vector3f color = Colors.toLinear(new Vector3f(texels[at], texels[at + 1], texels[at + 2]));
                Vector3f onCube = onCube(face, 2 * s - 1, 2 * t - 1);
                float solidAngle = 1 / (onCube.lengthSquared() * onCube.length());
                float[] terms = terms(onCube.normalize());
                for (int term = 0; term < TERMS; term++) {
                    weights[term].fma(solidAngle * terms[term], color);
                    norms[term] += solidAngle * terms[term] * terms[term];
                }
            }
        }
    }

    /** As the GL specification lays out a cube map's faces. */
    private static Vector3f onCube(int face, float s, float t) {
        return switch (face) {
            case 0 -> new Vector3f(1, -t, -s);
            case 1 -> new Vector3f(-1, -t, s);
            case 2 -> new Vector3f(s, 1, t);
            case 3 -> new Vector3f(s, -1, -t);
            case 4 -> new Vector3f(s, -t, 1);
            default -> new Vector3f(-s, -t, -1);
        };
    }

    private static float[] terms(Vector3f n) {
        return new float[] {1, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3 * n.z * n.z - 1, n.x * n.z, n.x * n.x - n.y * n.y
        };
    }
}
