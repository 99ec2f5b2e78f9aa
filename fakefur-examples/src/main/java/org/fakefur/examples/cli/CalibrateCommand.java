package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.calibration.Calibration;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.image.Crop;
import org.fakefur.examples.image.Photograph;
import org.fakefur.examples.subject.Coats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "calibrate",
        description = "Measures what soaking did to a coat in two photographs, and writes a preset.")
final class CalibrateCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DRY", description = "A PNG or JPEG of the dry animal.")
    Path dryFile;

    @Parameters(index = "1", paramLabel = "WET", description = "The same animal soaked, in the same light.")
    Path wetFile;

    @Option(
            names = "--dry-crop",
            paramLabel = "X,Y,W,H",
            description = "Coat in the dry photograph. Repeats. Default: all of it.")
    List<Crop> dryCrops = new ArrayList<>();

    @Option(
            names = "--wet-crop",
            paramLabel = "X,Y,W,H",
            description = "Coat in the wet photograph. Repeats. Default: all of it.")
    List<Crop> wetCrops = new ArrayList<>();

    @Option(
            names = "--reference-crop",
            paramLabel = "X,Y,W,H",
            description = "Something unchanged in both, such as a grey card, to cancel auto-exposure.")
    @Nullable
    Crop reference;

    @Option(
            names = "--wet-reference-crop",
            paramLabel = "X,Y,W,H",
            description = "Where that is in the wet photograph, if it moved.")
    @Nullable
    Crop wetReference;

    @Option(
            names = "--preset",
            paramLabel = "NAME|FILE",
            description = "The dry coat to start from. Default: dachshund.")
    String preset = "dachshund";

    @Option(
            names = "--out",
            paramLabel = "FILE.json",
            description = "The preset to write. Default: a new calibrated-N.json in this folder.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print one flat object instead of the table.")
    boolean json;

    @Override
    public void run() {
        FurParameters base = Coats.find(preset);
        if (out != null && !InputFiles.extension(out.toString()).equals("json")) {
            throw new BadInputException("--out", "presets are JSON, so " + out + " must end in .json");
        }
        Calibration measured = measure();
        FurParameters coat = measured.applyTo(base);
        Path file = out != null ? out : OutputFiles.unused(Path.of(""), "calibrated", "json");
        Coats.save(coat, file);

        PrintWriter err = spec.commandLine().getErr();
        if (measured.colorMoved()) {
            err.printf(
                    Locale.ROOT,
                    "fakefur: warning: a* moved by %+.1f and b* by %+.1f, so the light or white balance may have differed; on a strongly coloured coat, water alone can do this%n",
                    measured.redShift(),
                    measured.yellowShift());
        }
        spec.commandLine().getOut().println(json ? json(measured, coat) : table(measured, coat));
        (json ? err : spec.commandLine().getOut())
                .println("Wrote " + file.toAbsolutePath().normalize());
    }

    private Calibration measure() {
        if (wetReference != null && reference == null) {
            throw new BadInputException("--wet-reference-crop", "needs --reference-crop for the dry photograph");
        }
        Photograph dry = Photograph.read(dryFile);
        Photograph wet = Photograph.read(wetFile);
        try {
            return reference == null
                    ? Calibration.of(dry.sample(dryCrops), wet.sample(wetCrops))
                    : Calibration.of(
                            dry.sample(dryCrops),
                            wet.sample(wetCrops),
                            dry.sample(List.of(reference)),
                            wet.sample(List.of(Objects.requireNonNullElse(wetReference, reference))));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(dryFile + " and " + wetFile, String.valueOf(e.getMessage()));
        }
    }

    private static String table(Calibration measured, FurParameters coat) {
        return String.format(
                Locale.ROOT,
                """
                               dry      wet   change
                median L* %8.2f %8.2f %+7.2f%%
                mean L*   %8.2f %8.2f %+7.2f%%
                a*        %26.2f
                b*        %26.2f
                exposure  %8.2f %8.2f

                Kd        %8.3f %8.3f
                Ks        %8.3f %8.3f
                p         %8.3f %8.3f
                film k    %17.3f
                """,
                measured.dryMedian(),
                measured.wetMedian(),
                100 * measured.medianChange(),
                measured.dryMean(),
                measured.wetMean(),
                100 * measured.meanChange(),
                measured.redShift(),
                measured.yellowShift(),
                1.0,
                measured.exposureRatio(),
                coat.diffuse(0),
                coat.diffuse(1),
                coat.specular(0),
                coat.specular(1),
                coat.exponent(0),
                coat.exponent(1),
                coat.get(FurParameter.FILM_ESCAPE));
    }

    private static String json(Calibration measured, FurParameters coat) {
        return new FlatJson()
                .put("dryMedian", measured.dryMedian())
                .put("wetMedian", measured.wetMedian())
                .put("dryMean", measured.dryMean())
                .put("wetMean", measured.wetMean())
                .put("medianChange", measured.medianChange())
                .put("meanChange", measured.meanChange())
                .put("redShift", measured.redShift())
                .put("yellowShift", measured.yellowShift())
                .put("exposureRatio", measured.exposureRatio())
                .put("wetKd", coat.diffuse(1))
                .put("wetKs", coat.specular(1))
                .put("wetP", coat.exponent(1))
                .put("filmK", coat.get(FurParameter.FILM_ESCAPE))
                .toString();
    }
}
