package org.fakefur.gl;

/** What the numbers in a texture or a framebuffer mean, as a shader reads or writes them. */
public enum ColorEncoding {
    /** Proportional to light. This includes sRGB formats that GL itself converts. */
    LINEAR,
    /** Display values, which the shader must convert. */
    SRGB
}
