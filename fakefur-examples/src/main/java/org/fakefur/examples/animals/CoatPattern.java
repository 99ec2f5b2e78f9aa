package org.fakefur.examples.animals;

/** Paints a breed's markings, in 3D, so that they cross UV seams without a trace. */
interface CoatPattern {
    /** The bare parts' display colours, 0xRRGGBB, and the pupil's radius as a share of the eye's. */
    record Features(int nose, int iris, double pupil) {
        static final Features DOG = new Features(0x1B1716, 0x4A2410, 0.4);
    }

    void paint(SkinPoint point);

    default Features features() {
        return Features.DOG;
    }
}
