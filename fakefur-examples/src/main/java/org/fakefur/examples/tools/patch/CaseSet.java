package org.fakefur.examples.tools.patch;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Ways of drawing random patches. Hairs are 5 to 25 mm long and 0.02 to 0.05 mm in radius in all of them. */
public enum CaseSet {
    /** Hair area 0.3 to 10, lean 20 to 75 degrees, eye and light up to 75 degrees from the normal. */
    USUAL,
    /** The same, with the eye, the light or both at 75 to 85 degrees. */
    RIM,
    /** Hair area 0.05 to 30, lean 0 to 85 degrees, eye and light up to 88 degrees. */
    WIDE;

    public List<PatchCase> draw(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, count).mapToObj(i -> draw(random, i)).toList();
    }

    private PatchCase draw(SplittableRandom random, int index) {
        double length = random.nextDouble(5, 25);
        double baseRadius = random.nextDouble(0.02, 0.05);
        double tipRadius = baseRadius * random.nextDouble(0.5);
        double area = Math.exp(
                this == WIDE
                        ? random.nextDouble(Math.log(0.05), Math.log(30))
                        : random.nextDouble(Math.log(0.3), Math.log(10)));
        double lean = this == WIDE ? random.nextDouble(85) : random.nextDouble(20, 75);
        return new PatchCase(
                length,
                baseRadius,
                tipRadius,
                area / (length * (baseRadius + tipRadius)),
                lean,
                polar(random, index % 3 != 0),
                random.nextDouble(360),
                polar(random, index % 3 != 1),
                random.nextDouble(360),
                random.nextDouble(0.03, 0.9));
    }

    private double polar(SplittableRandom random, boolean atRim) {
        return this == RIM && atRim ? random.nextDouble(75, 85) : random.nextDouble(this == WIDE ? 88 : 75);
    }
}
