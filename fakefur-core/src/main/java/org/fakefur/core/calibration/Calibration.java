package org.fakefur.core.calibration;

import java.util.Locale;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;

/**
 * What soaking did to one animal's coat, by the method of Santiago and Walter. Both samples should show only coat, in the
 * same light. Lightness is CIE L*, from 0 to 100. Immutable.
 */
public final class Calibration {
    // Chosen: below this L* an 8-bit step is over a tenth of the value, and past this share the median may be clipped.
    private static final double DARKEST_USABLE = 2.5;
    private static final double MOST_CLIPPED = 0.5;

    // Chosen: about twice the smallest difference in colour that people notice.
    private static final double COLOR_TOLERANCE = 5;

    private final PhotoSample.Statistics dry;
    private final PhotoSample.Statistics wet;
    private final double exposure;

    private Calibration(PhotoSample drySample, PhotoSample wetSample, double exposure) {
        this.exposure = exposure;
        dry = usable("the dry photograph", drySample, 1);
        wet = usable("the wet photograph", wetSample, 1 / exposure);
        if (wet.median() >= dry.median()) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "the wet coat (L* %.1f) is not darker than the dry one (L* %.1f); are the photographs swapped or the same, did the exposure change, or does the crop show more than coat?",
                    wet.median(),
                    dry.median()));
        }
    }

    /**
     * From two photographs with the same exposure.
     *
     * @throws IllegalArgumentException if one is black or blown out, or they seem to be swapped
     */
    public static Calibration of(PhotoSample dry, PhotoSample wet) {
        return new Calibration(dry, wet, 1);
    }

    /**
     * From two photographs whose exposure may differ. The references show something that did not change, such as a grey
     * card.
     *
     * @throws IllegalArgumentException if a sample is black or blown out, or the photographs seem to be swapped
     */
    public static Calibration of(PhotoSample dry, PhotoSample wet, PhotoSample dryReference, PhotoSample wetReference) {
        double before = Colorimetry.luminanceAt(
                usable("the dry reference", dryReference, 1).median());
        double after = Colorimetry.luminanceAt(
                usable("the wet reference", wetReference, 1).median());
        return new Calibration(dry, wet, after / before);
    }

    /** The dry coat's median lightness. */
    public double dryMedian() {
        return dry.median();
    }

    /** The wet coat's median lightness, at the dry photograph's exposure. */
    public double wetMedian() {
        return wet.median();
    }

    /** The dry coat's mean lightness, after conversion to grey. */
    public double dryMean() {
        return dry.greyMean();
    }

    /** The wet coat's mean lightness, after conversion to grey, at the dry photograph's exposure. */
    public double wetMean() {
        return wet.greyMean();
    }

    /** The relative change of the median: -0.29 for the paper's dachshund. */
    public double medianChange() {
        return wetMedian() / dryMedian() - 1;
    }

    /** The relative change of the mean. */
    public double meanChange() {
        return wetMean() / dryMean() - 1;
    }

    /** How far the mean a*, from green to red, moved. */
    public double redShift() {
        return wet.a() - dry.a();
    }

    /** How far the mean b*, from blue to yellow, moved. */
    public double yellowShift() {
        return wet.b() - dry.b();
    }

    /** Whether a* or b* moved by more than 5, which suggests that the light differed. */
    public boolean colorMoved() {
        return Math.max(Math.abs(redShift()), Math.abs(yellowShift())) > COLOR_TOLERANCE;
    }

    /** The wet photograph's exposure over the dry one's; 1 without references. */
    public double exposureRatio() {
        return exposure;
    }

    /** A coat with its wet Kd, Ks and p, and its film's k, set from its dry values and this measurement. */
    public FurParameters applyTo(FurParameters coat) {
        // The film turns an albedo a into k a / (1 - (1 - k) a), solved here for k.
        double before = Colorimetry.luminanceAt(dryMedian());
        double after = Colorimetry.luminanceAt(wetMedian());
        double escape = after * (1 - before) / (before * (1 - after));
        return coat.toBuilder()
                .set(FurParameter.WET_DIFFUSE, coat.diffuse(0) * (1 + medianChange()))
                .set(
                        FurParameter.WET_SPECULAR,
                        FurParameter.WET_SPECULAR.clamp(coat.specular(0) * (1 - medianChange())))
                .set(FurParameter.WET_EXPONENT, FurParameter.WET_EXPONENT.clamp(coat.exponent(0) * (1 + meanChange())))
                .set(FurParameter.FILM_ESCAPE, FurParameter.FILM_ESCAPE.clamp(escape))
                .build();
    }

    private static PhotoSample.Statistics usable(String name, PhotoSample sample, double gain) {
        PhotoSample.Statistics statistics = sample.measure(gain);
        if (Colorimetry.lightness(Colorimetry.luminanceAt(statistics.median()) / gain) < DARKEST_USABLE) {
            throw new IllegalArgumentException(name + " is black; expose it longer, or crop a lit part");
        }
        if (statistics.clipped() >= MOST_CLIPPED) {
            throw new IllegalArgumentException(name + " is blown out; expose it less, or crop a darker part");
        }
        return statistics;
    }
}
