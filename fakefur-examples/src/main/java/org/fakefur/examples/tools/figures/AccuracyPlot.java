package org.fakefur.examples.tools.figures;

import java.util.List;
import java.util.Locale;
import org.fakefur.examples.image.Font;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.tools.patch.CaseSet;
import org.fakefur.examples.tools.patch.HairTracer;
import org.fakefur.examples.tools.patch.PatchShader;
import org.fakefur.examples.tools.patch.TracedPatch;
import org.fakefur.gl.FurShading;

/** Each shading model against freshly traced hair, one dot a patch. */
final class AccuracyPlot {
    private static final int SIDE = 440;
    private static final double[] BAND_ENDS = {0.15, 0.5, 1};
    private static final int[] BAND_COLORS = {0x0072B2, 0xD55E00, 0x009E73};
    private static final Font LABEL = new Font(15);

    private AccuracyPlot() {}

    static Image draw() {
        // Not the seeds that the constants were fitted on.
        List<TracedPatch> usual = HairTracer.trace(CaseSet.USUAL.draw(300, 1001), 10_000, 1);
        List<TracedPatch> rim = HairTracer.trace(CaseSet.RIM.draw(150, 1002), 10_000, 1);
        return new Sheet("Shaded radiance (up) against traced radiance (across)")
                .row()
                .add("Goldman, with the default shadow terms", plot(usual, FurShading.GOLDMAN))
                .add("physical", plot(usual, FurShading.PHYSICAL))
                .add("physical, eye or light at 75 to 85 degrees", plot(rim, FurShading.PHYSICAL))
                .image();
    }

    private static Image plot(List<TracedPatch> truth, FurShading shading) {
        Image plot = Image.filled(SIDE, SIDE, 0xFFF6F6F6);
        for (int i = 0; i < SIDE; i++) {
            plot.blend(i, SIDE - 1 - i, 0x808080, 1);
        }
        for (double tick : new double[] {0.01, 0.1}) {
            for (int i = 0; i < SIDE; i++) {
                plot.blend(place(tick), i, 0, 0.12f);
                plot.blend(i, SIDE - place(tick), 0, 0.12f);
            }
            LABEL.draw(plot, Double.toString(tick), place(tick) + 3, SIDE - 18, 0x404040);
            LABEL.draw(plot, Double.toString(tick), 3, SIDE - place(tick) - 17, 0x404040);
        }
        List<PatchShader.Result> shaded =
                PatchShader.shade(truth.stream().map(TracedPatch::patch).toList(), shading);
        for (int band = 0; band < BAND_ENDS.length; band++) {
            double from = band == 0 ? 0 : BAND_ENDS[band - 1];
            double error = 0;
            double total = 0;
            for (int i = 0; i < truth.size(); i++) {
                double albedo = truth.get(i).patch().albedo();
                if (albedo >= from && albedo < BAND_ENDS[band]) {
                    double traced = truth.get(i).radiance(albedo);
                    error += Math.abs(shaded.get(i).radiance() - traced);
                    total += traced;
                    for (int dot = 0; dot < 9; dot++) {
                        plot.blend(
                                place(traced) + dot % 3 - 1,
                                SIDE - place(shaded.get(i).radiance()) + dot / 3 - 1,
                                BAND_COLORS[band],
                                0.8f);
                    }
                }
            }
            LABEL.draw(
                    plot,
                    String.format(
                            Locale.ROOT,
                            "albedo %.2f to %.2f: error %.1f%%",
                            from,
                            BAND_ENDS[band],
                            100 * error / total),
                    8,
                    6 + 18 * band,
                    BAND_COLORS[band]);
        }
        return plot;
    }

    /** Logarithmic, from 0.001 to 1.5. */
    private static int place(double radiance) {
        return (int) (SIDE * Math.log(Math.max(radiance, 1e-4) / 0.001) / Math.log(1500));
    }
}
