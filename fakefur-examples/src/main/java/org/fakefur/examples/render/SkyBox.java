package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.examples.model.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A cube map of a lighting's sky and ground, with bright patches in the sky, like a studio's lamps, for wet fur to mirror. */
final class SkyBox implements AutoCloseable {
    private static final int SIZE = 32;

    private final int texture = glGenTextures();
    private List<Vector3fc> shown = List.of();

    SkyBox() {
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        show(new Vector3f(), new Vector3f());
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    int texture() {
        return texture;
    }

    void show(Vector3fc sky, Vector3fc ground) {
        if (shown.equals(List.of(sky, ground))) {
            return;
        }
        shown = List.of(sky, ground);
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        float[] texels = new float[3 * SIZE * SIZE];
        for (int face = 0; face < 6; face++) {
            for (int i = 0; i < SIZE * SIZE; i++) {
                Vector3f direction =
                        direction(face, (2 * (i % SIZE) + 1f) / SIZE - 1, (2 * Math.floorDiv(i, SIZE) + 1f) / SIZE - 1);
                float cloud = Math.max(0, (float) Math.cos(4 * Math.atan2(direction.z, direction.x) + 5 * direction.y));
                Vectors.put(
                        direction.y < 0 ? ground : sky.mul(0.3f + 9 * cloud * cloud * cloud * cloud, new Vector3f()),
                        texels,
                        i);
            }
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, SIZE, SIZE, 0, GL_RGB, GL_FLOAT, texels);
        }
        glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    }

    private static Vector3f direction(int face, float s, float t) {
        float sign = 1 - 2 * (face % 2);
        return (face < 2
                        ? new Vector3f(sign, -t, -sign * s)
                        : face < 4 ? new Vector3f(s, sign, sign * t) : new Vector3f(sign * s, -t, sign))
                .normalize();
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
