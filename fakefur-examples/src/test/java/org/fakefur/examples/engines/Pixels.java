package org.fakefur.examples.engines;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Part of the bound framebuffer, from its bottom row, with the values that it stores. */
final class Pixels {
    final int width;
    private final float[] rgb;

    Pixels(int left, int width, int height) {
        this.width = width;
        rgb = new float[3 * width * height];
        glReadPixels(left, 0, width, height, GL_RGB, GL_FLOAT, rgb);
    }

    Vector3f at(int pixel) {
        return new Vector3f(rgb[3 * pixel], rgb[3 * pixel + 1], rgb[3 * pixel + 2]);
    }

    int[] where(IntPredicate wanted) {
        return IntStream.range(0, rgb.length / 3).filter(wanted).toArray();
    }

    /** By more than three steps of an 8-bit channel. */
    int[] differingFrom(Pixels other) {
        return where(pixel -> at(pixel).distance(other.at(pixel)) > 0.012);
    }

    int[] red() {
        return where(pixel -> at(pixel).x > 0.03 + 2 * at(pixel).z);
    }

    Vector3f mean(int[] pixels) {
        Vector3f sum = new Vector3f();
        Arrays.stream(pixels).forEach(pixel -> sum.add(at(pixel)));
        return sum.div((float) pixels.length);
    }

    /** The mean of the 8 by 8 pixels in the middle of a square picture. */
    Vector3f middle() {
        return mean(where(pixel ->
                Math.abs(2 * (pixel % width) + 1 - width) < 8 && Math.abs(2 * (pixel / width) + 1 - width) < 8));
    }

    /** 1 if two changes of brightness have the same pattern, and -1 if it is the opposite. */
    static double correlation(int[] pixels, IntToDoubleFunction one, IntToDoubleFunction other) {
        return dot(pixels, one, other) / Math.sqrt(dot(pixels, one, one) * dot(pixels, other, other));
    }

    static double dot(int[] pixels, IntToDoubleFunction one, IntToDoubleFunction other) {
        return Arrays.stream(pixels)
                .mapToDouble(pixel -> one.applyAsDouble(pixel) * other.applyAsDouble(pixel))
                .sum();
    }
}
