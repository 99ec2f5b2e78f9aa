import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector3f;

/** The window's pixels. Every host shows 40 cm of the plane z = 0 from +z, on black. */
final class Picture {
    static final int SIZE = 128;
    static final float HALF_VIEW = 0.2f;

    private final float[] pixels = new float[3 * SIZE * SIZE];

    Picture() {
        glReadPixels(0, 0, SIZE, SIZE, GL_RGB, GL_FLOAT, pixels);
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            throw new AssertionError("GL error " + error);
        }
    }

    /** The mean colour of 8 by 8 pixels round a point, in metres. */
    Vector3f at(float x, float y) {
        int left = Math.round(SIZE * (1 + x / HALF_VIEW) / 2) - 4;
        int bottom = Math.round(SIZE * (1 + y / HALF_VIEW) / 2) - 4;
        Vector3f sum = new Vector3f();
        for (int i = 0; i < 64; i++) {
            int at = 3 * ((bottom + i / 8) * SIZE + left + i % 8);
            sum.add(pixels[at], pixels[at + 1], pixels[at + 2]);
        }
        return sum.div(64);
    }

    Vector3f left() {
        return at(-0.05f, 0);
    }

    Vector3f right() {
        return at(0.05f, 0);
    }

    /** How much is not black, as a multiple of the bare ball's disc. */
    double area() {
        int lit = 0;
        for (int at = 0; at < pixels.length; at += 3) {
            lit += pixels[at] + pixels[at + 1] + pixels[at + 2] > 0.1 ? 1 : 0;
        }
        return lit / (Math.PI * Math.pow(Ball.RADIUS / HALF_VIEW * SIZE / 2, 2));
    }
}
