package org.fakefur.examples.playground;

import static org.lwjgl.opengl.GL33C.*;

import java.util.function.Consumer;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.RenderTarget;
import org.joml.Matrix4f;

/** What wet ground mirrors: the scene from under the ground, small and so a little blurred. */
final class Reflection implements AutoCloseable {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 225;

    private final RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0);
    private final int texture = glGenTextures();

    Reflection() {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, WIDTH, HEIGHT, 0, GL_RGBA, GL_FLOAT, 0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /** Returns a texture that lies over the camera's picture, with premultiplied alpha. */
    int draw(Camera camera, Consumer<Camera> scene) {
        target.begin(0, 0, 0, 0);
        glFrontFace(GL_CW);
        scene.accept(new Camera(camera.view().scale(1, -1, 1, new Matrix4f()), camera.projection()));
        glFrontFace(GL_CCW);
        glBindTexture(GL_TEXTURE_2D, texture);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
        return texture;
    }

    @Override
    public void close() {
        target.close();
        glDeleteTextures(texture);
    }
}
