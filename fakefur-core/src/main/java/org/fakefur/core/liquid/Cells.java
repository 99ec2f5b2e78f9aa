package org.fakefur.core.liquid;

/** The hash of a unit grid. */
final class Cells {
    private Cells() {}

    static int hash(double x, double y, double z) {
        long mixed = (long) Math.floor(x) * 0x9E3779B97F4A7C15L
                + (long) Math.floor(y) * 0xC2B2AE3D27D4EB4FL
                + (long) Math.floor(z) * 0x165667B19E3779F9L;
        return (int) (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
