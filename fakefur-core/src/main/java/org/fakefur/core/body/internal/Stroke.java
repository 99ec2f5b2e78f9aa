package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.Locale;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code FurStroke} holds, on a mesh at rest or in a groom's {@link Shape}. Nothing changes its points.
 *
 * @param margin is for {@link Brush#BARE}
 * @param region and the coat are for {@link Brush#REGION}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Stroke(
        Brush brush,
        float[] points,
        float radius,
        float margin,
        float amount,
        float strength,
        boolean mirrored,
        String region,
        @Nullable FurParameters coat) {
    /** What a stroke changes. */
    public enum Brush {
        COMB,
        LENGTH,
        BARE,
        REGION;

        /** Its name in a file. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Brush labelled(String label) {
            return Arrays.stream(values())
                    .filter(brush -> brush.label().equals(label))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "a brush must be comb, length, bare or region, was \"" + label + "\""));
        }
    }

    public Stroke {
        if (points.length == 0 || points.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a stroke needs one or more points of three numbers each, but has " + points.length + " numbers");
        }
        for (float coordinate : points) {
            Checks.finite("a stroke's point", coordinate);
        }
        Checks.positive("a stroke's radius", radius);
        Checks.inRange("a stroke's margin", margin, 0, Float.MAX_VALUE);
        Checks.inRange("a stroke's amount", amount, 0, 1);
        Checks.inRange("a stroke's strength", strength, 0, 1);
    }

    public Stroke with(float newStrength, boolean isMirrored) {
        return new Stroke(brush, points, radius, margin, amount, newStrength, isMirrored, region, coat);
    }

    public Stroke withCoat(@Nullable FurParameters newCoat) {
        return new Stroke(brush, points, radius, margin, amount, strength, mirrored, region, newCoat);
    }

    Stroke moved(float[] newPoints, float scale) {
        return new Stroke(brush, newPoints, scale * radius, scale * margin, amount, strength, mirrored, region, coat);
    }
}
