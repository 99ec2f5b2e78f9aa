package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.Srgb;

/** A framebuffer with colour and depth. */
public final class RenderTarget implements AutoCloseable {
    private final int width;
    private final int height;
    private final int format;
    private final int samples;
    private final int framebuffer = glGenFramebuffers();
    private final int color;
    private final int depth;

    /** {@code samples} is 0 for none, and is cut to what the driver has. */
    public RenderTarget(int width, int height, int format, int samples) {
        int limit = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (Math.max(width, height) > limit) {
            throw new BadInputException("--size", "this driver draws at most " + limit + " pixels a side");
        }
        this.width = width;
        this.height = height;
        this.format = format;
        this.samples = Math.min(samples, glGetInteger(GL_MAX_SAMPLES));
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        color = attach(GL_COLOR_ATTACHMENT0, format);
        depth = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalStateException(
                    "the driver cannot make a %dx%d framebuffer; try a smaller size".formatted(width, height));
        }
    }

    public boolean hasSize(int otherWidth, int otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    /** Starts a frame: binds and clears the target, and turns the depth test on. */
    public void begin(float red, float green, float blue, float alpha) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
        glEnable(GL_DEPTH_TEST);
        glClearColor(red, green, blue, alpha);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** Copies the colour into a target of the same size and format, resolving its samples. */
    public void resolveTo(RenderTarget resolved) {
        stretchTo(resolved.framebuffer, 0, width, height);
    }

    /** Copies the colour into a framebuffer, that many pixels from its left edge. With samples, it must keep its size. */
    public void stretchTo(int destination, int left, int newWidth, int newHeight) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
        int filter = hasSize(newWidth, newHeight) ? GL_NEAREST : GL_LINEAR;
        glBlitFramebuffer(0, 0, width, height, left, 0, left + newWidth, newHeight, GL_COLOR_BUFFER_BIT, filter);
    }

    /** RGBA floats, row by row from the bottom. */
    public float[] readPixels() {
        if (samples > 0) {
            try (RenderTarget resolved = new RenderTarget(width, height, format, 0)) {
                resolveTo(resolved);
                return resolved.readPixels();
            }
        }
        float[] pixels = new float[4 * width * height];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, pixels);
        return pixels;
    }

    /** The picture for a display, from a target that holds linear light with premultiplied alpha. */
    public Image readImage() {
        float[] rgba = readPixels();
        Image image = new Image(width, height);
        Arrays.parallelSetAll(image.pixels(), pixel -> {
            int at = 4 * ((height - 1 - pixel / width) * width + pixel % width);
            float alpha = Math.max(rgba[at + 3], 1e-6f);
            return Image.pack(
                    Srgb.fromLinear(rgba[at] / alpha),
                    Srgb.fromLinear(rgba[at + 1] / alpha),
                    Srgb.fromLinear(rgba[at + 2] / alpha),
                    alpha);
        });
        return image;
    }

    private int attach(int attachment, int storage) {
        int renderbuffer = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
        return renderbuffer;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(new int[] {color, depth});
    }

    /** Of what has been drawn over a transparent black. */
    public double meanLuminance() {
        float[] pixels = readPixels();
        double light = 0;
        double area = 0;
        for (int i = 0; i < pixels.length; i += 4) {
            light += 0.2126 * pixels[i] + 0.7152 * pixels[i + 1] + 0.0722 * pixels[i + 2];
            area += pixels[i + 3];
        }
        return light / area;
    }
}
