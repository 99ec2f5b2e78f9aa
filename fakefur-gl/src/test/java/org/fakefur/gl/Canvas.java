package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.EnumSet;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A tiny host: a float target and a square that fills it, facing +z, with UVs from 0 to 1. */
final class Canvas {
    static final int SIZE = 16;
    static final Matrix4fc FLAT = new Matrix4f().ortho(-1, 1, -1, 1, -10, 10);

    final int size;
    final int framebuffer = glGenFramebuffers();
    final int square = glGenVertexArrays();

    Canvas() {
        this(GL_RGBA32F);
    }

    Canvas(int format) {
        this(format, SIZE);
    }

    Canvas(int format, int size) {
        this.size = size;
        int color = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, color);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size, size);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
        attribute(0, -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0);
        constant(1, 0, 0, 1);
        attribute(2, 0, 0, 1, 0, 0, 1, 1, 1);
    }

    /** A far-field material that writes linear light. */
    static FurMaterialBuilder linear(FurParameters coat) {
        return FurMaterial.builder(coat).output(ColorEncoding.LINEAR).detail(FurDetail.FAR);
    }

    /** One white light from the given direction, and no ambient. */
    static FurLights lightFrom(Vector3fc toLight) {
        return new FurLights().addDirectional(toLight.negate(new Vector3f()), new Vector3f(1));
    }

    static String finalColor(String expression) {
        return "vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) { return " + expression + "; }";
    }

    /** A texture one texel high, from 0xRRGGBBAA texels, with no mipmaps and GL's default minification. */
    static int texture(int format, int... texels) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, texels.length, 1, 0, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, texels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glBindTexture(GL_TEXTURE_2D, 0);
        return texture;
    }

    /** Every kind of map, strands and shells. */
    static FurMaterialBuilder everything() {
        FurMaterialBuilder builder =
                linear(FurPresets.DOG).detail(FurDetail.AUTO).tangentSpace(TangentSpace.OBJECT);
        EnumSet.allOf(FurMap.class)
                .forEach(map -> builder.map(
                        map,
                        map == FurMap.SHADOW
                                ? depthTexture(1, 1)
                                : map == FurMap.ENVIRONMENT
                                        ? cubeMap(1, 1, 1, 1, 1, 1)
                                        : texture(GL_RGBA8, 0xC08040FF, 0x4080C0FF)));
        return builder;
    }

    /** A square depth texture whose left and right halves have these depths. */
    static int depthTexture(float left, float right) {
        float[] depths = new float[256 * 256];
        for (int i = 0; i < depths.length; i++) {
            depths[i] = i % 256 < 128 ? left : right;
        }
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 256, 256, 0, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
        glBindTexture(GL_TEXTURE_2D, 0);
        return texture;
    }

    /** One grey for each face: +x, -x, +y, -y, +z, -z. */
    static int cubeMap(float... greys) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        for (int face = 0; face < 6; face++) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, 1, 1, 0, GL_RGB, GL_FLOAT, new float[] {
                greys[face], greys[face], greys[face]
            });
        }
        glBindTexture(GL_TEXTURE_CUBE_MAP, 0);
        return texture;
    }

    static int grey(int level) {
        return level * 0x01010100 | 255;
    }

    /** Sets an attribute for the four corners. */
    void attribute(int location, float... values) {
        glBindVertexArray(square);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        glVertexAttribPointer(location, values.length / 4, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(location);
    }

    /** Gives all four corners one value. */
    void constant(int location, float... value) {
        float[] values = new float[4 * value.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = value[i % value.length];
        }
        attribute(location, values);
    }

    /** Draws with whatever is bound, and returns RGBA from the bottom left. */
    float[] draw() {
        return draw(() -> drawSquare(1));
    }

    void drawSquare(int instances) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances);
    }

    float[] drawWithShells(FurMaterial fur, float wetness) {
        fur.bind(wetness);
        float[] pixels = draw(() -> fur.draw(this::drawSquare));
        fur.unbind();
        return pixels;
    }

    float[] draw(Runnable call) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size, size);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        glBindVertexArray(square);
        call.run();
        float[] pixels = new float[4 * size * size];
        glReadPixels(0, 0, size, size, GL_RGBA, GL_FLOAT, pixels);
        return pixels;
    }

    float[] draw(FurMaterial fur, float wetness) {
        fur.bind(wetness);
        float[] pixels = draw();
        fur.unbind();
        return pixels;
    }

    float[] middle(FurMaterial fur, float wetness) {
        return pixel(draw(fur, wetness), SIZE / 2, SIZE / 2);
    }

    /** Builds a material, and returns its middle pixel under the default camera and lights. */
    float[] middle(FurMaterialBuilder builder, float wetness) {
        try (FurMaterial fur = builder.build()) {
            return middle(fur, wetness);
        }
    }

    static float[] pixel(float[] pixels, int x, int y) {
        return Arrays.copyOfRange(pixels, 4 * (y * SIZE + x), 4 * (y * SIZE + x + 1));
    }
}
