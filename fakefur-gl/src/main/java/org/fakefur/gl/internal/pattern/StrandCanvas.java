package org.fakefur.gl.internal.pattern;

import java.util.function.DoubleUnaryOperator;

/** A square that wraps round, on which hairs are laid over each other. Hairs run towards +y. Units are texels. */
final class StrandCanvas {
    /** What a hair leaves at each texel where it is on top. */
    record Hair(double tint, double slope, double glint) {}

    final float[] height;
    final float[] tint;
    final float[] slope;
    final float[] glint;

    private final int size;

    StrandCanvas(int size) {
        this.size = size;
        height = new float[size * size];
        tint = new float[size * size];
        slope = new float[size * size];
        glint = new float[size * size];
    }

    /** Draws a hair whose x and height are functions of the share of its length, from root to tip. */
    void draw(Hair hair, double rootY, double length, DoubleUnaryOperator x, DoubleUnaryOperator rise) {
        for (int step = 0; step < length; step++) {
            double along = step / length;
            float level = (float) rise.applyAsDouble(along);
            int row = ((int) rootY + step) & (size - 1);
            double center = x.applyAsDouble(along);
            // Two texels wide at the root, and one at the tip.
            for (int column = (int) Math.floor(center); column <= (int) Math.floor(center + 1 - along); column++) {
                int at = row * size + (column & (size - 1));
                if (level > height[at]) {
                    height[at] = level;
                    tint[at] = (float) hair.tint();
                    slope[at] = (float) hair.slope();
                    glint[at] = (float) (hair.glint() * Math.pow(Math.sin(Math.PI * along * along), 2));
                }
            }
        }
    }

    /** How light each texel is: its hair's tint, and how far it stands above what is around it. */
    float[] shade(int reach, double relief) {
        float[] around = Rasters.boxBlur(Rasters.boxBlur(height, size, reach), size, reach);
        float[] shade = new float[height.length];
        for (int i = 0; i < shade.length; i++) {
            shade[i] = (float) (tint[i] + Math.tanh(relief * (height[i] - around[i])));
        }
        return shade;
    }
}
