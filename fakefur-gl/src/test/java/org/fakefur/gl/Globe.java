package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A tiny host with depth: a ball of 10 cm radius, lit by a white sky, in a float target. Its u runs along x. */
final class Globe {
    static final int SIZE = 256;
    static final float RADIUS = 0.1f;
    static final float HALF_VIEW = 0.15f;
    static final Matrix4fc ORTHOGRAPHIC = new Matrix4f().ortho(-HALF_VIEW, HALF_VIEW, -HALF_VIEW, HALF_VIEW, -1, 1);
    static final double BARE_AREA = Math.PI * Math.pow(RADIUS / HALF_VIEW * SIZE / 2, 2);

    private static final int RINGS = 48;

    private final int framebuffer;
    private final int resolved;
    private final int vertexArray = glGenVertexArrays();

    Globe() {
        this(0);
    }

    Globe(int samples) {
        resolved = target(0);
        framebuffer = target(samples);
        glBindVertexArray(vertexArray);
        attribute(0, 3, (normal, axis) -> RADIUS * normal.get(axis));
        attribute(1, 3, Vector3fc::get);
        attribute(2, 2, (normal, axis) -> 0.5f + 0.499f * normal.get(axis));
        int[] indices = IntStream.range(0, RINGS * (2 * RINGS + 1))
                .filter(at -> at % (2 * RINGS + 1) < 2 * RINGS)
                .flatMap(at -> IntStream.of(at, at + 1, at + 2 * RINGS + 2, at, at + 2 * RINGS + 2, at + 2 * RINGS + 1))
                .toArray();
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
    }

    static FurMaterialBuilder builder(FurParameters coat) {
        return FurMaterial.builder(coat).output(ColorEncoding.LINEAR);
    }

    /** Combed away from the eye, so that the outline is the same all round. */
    static FurMaterial ready(FurMaterialBuilder builder) {
        return builder.build()
                .setCamera(new Matrix4f(), ORTHOGRAPHIC)
                .setComb(0, 0, -1)
                .setColor(0.3f, 0.3f, 0.3f)
                .setLights(new FurLights().setAmbient(new Vector3f(1)));
    }

    void attribute(int location, int size, java.util.function.BiFunction<Vector3fc, Integer, Float> value) {
        float[] values = new float[size * (RINGS + 1) * (2 * RINGS + 1)];
        for (int i = 0; i < values.length; i++) {
            int ring = i / size / (2 * RINGS + 1);
            int segment = i / size % (2 * RINGS + 1);
            Vector3f normal = new Vector3f(0, -1, 0)
                    .rotateZ((float) Math.PI * ring / RINGS)
                    .rotateY((float) Math.PI * (segment % (2 * RINGS)) / RINGS);
            values[i] = value.apply(normal, i % size);
        }
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        glVertexAttribPointer(location, size, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(location);
    }

    void clear() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, SIZE, SIZE);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void mesh(int instances) {
        glDrawElementsInstanced(GL_TRIANGLES, 12 * RINGS * RINGS, GL_UNSIGNED_INT, 0, instances);
    }

    float[] draw(FurMaterial fur, float wetness) {
        clear();
        fur.bind(wetness);
        fur.draw(this::mesh);
        return colors();
    }

    float[] colors() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
        glBlitFramebuffer(0, 0, SIZE, SIZE, 0, 0, SIZE, SIZE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, resolved);
        float[] pixels = new float[4 * SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_FLOAT, pixels);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        assertThat(glGetError()).isZero();
        return pixels;
    }

    float[] depths() {
        float[] depths = new float[SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
        return depths;
    }

    /** In pixels. */
    static double area(float[] pixels) {
        return sum(pixels, 3, pixel -> true);
    }

    /** What the fur adds to the outline on the left half, and on the right. */
    static double[] addedLeftAndRight(float[] pixels) {
        double left = sum(pixels, 3, pixel -> pixel % SIZE < SIZE / 2);
        return new double[] {left - BARE_AREA / 2, area(pixels) - left - BARE_AREA / 2};
    }

    static double meanGreen(float[] pixels) {
        return sum(pixels, 1, pixel -> true) / area(pixels);
    }

    static double meanDifference(float[] first, float[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.abs(first[i] - second[i]))
                .average()
                .orElseThrow();
    }

    static double sum(float[] pixels, int channel, IntPredicate where) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(where)
                .mapToDouble(pixel -> pixels[4 * pixel + channel])
                .sum();
    }

    private static int target(int samples) {
        int name = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        Map.of(GL_COLOR_ATTACHMENT0, GL_RGBA16F, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F)
                .forEach((attachment, format) -> {
                    int renderbuffer = glGenRenderbuffers();
                    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
                    glRenderbufferStorageMultisample(
                            GL_RENDERBUFFER, Math.min(samples, glGetInteger(GL_MAX_SAMPLES)), format, SIZE, SIZE);
                    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
                });
        return name;
    }
}
