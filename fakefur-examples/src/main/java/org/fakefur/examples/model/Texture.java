package org.fakefur.examples.model;

import org.fakefur.examples.image.Image;

/** An image with its wrapping along u and v, and its filters for when it is enlarged and shrunk. */
public record Texture(Image image, Wrap wrapU, Wrap wrapV, Filter enlarged, Filter shrunk) {
    /** What lies outside 0..1. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /** What lies between texels. */
    public enum Filter {
        LINEAR,
        NEAREST
    }

    public Texture(Image image, Wrap wrapU, Wrap wrapV) {
        this(image, wrapU, wrapV, Filter.LINEAR, Filter.LINEAR);
    }

    public Texture(Image image) {
        this(image, Wrap.REPEAT, Wrap.REPEAT);
    }

    public Texture withImage(Image other) {
        return new Texture(other, wrapU, wrapV, enlarged, shrunk);
    }
}
