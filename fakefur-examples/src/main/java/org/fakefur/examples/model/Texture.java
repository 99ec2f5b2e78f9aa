package org.fakefur.examples.model;

import org.fakefur.examples.image.Image;

/** An image with its wrapping along u and v. */
public record Texture(Image image, Wrap wrapU, Wrap wrapV) {
    /** What lies outside 0..1. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    public Texture(Image image) {
        this(image, Wrap.REPEAT, Wrap.REPEAT);
    }
}
