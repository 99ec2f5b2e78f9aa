package org.fakefur.examples.cli;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.subject.Coats;
import org.fakefur.examples.subject.Subject;
import org.fakefur.examples.tools.figures.Figures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "figures",
        description = "Draws the paper's experiments as labelled sheets, and prints each one's path.")
final class FiguresCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(
            paramLabel = "SUBJECT",
            arity = "0..1",
            description = "One subject for every sheet. Default: the bundled animals, in the paper's presets.")
    @Nullable
    String subjectName;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to.")
    Path folder;

    @Option(names = "--shading", paramLabel = "MODEL", description = "goldman (default), physical or phong.")
    Shading shading = Shading.GOLDMAN;

    @Mixin
    DetailOption detail;

    @Option(names = "--width", paramLabel = "PIXELS", description = "Of one large picture. Default: 480.")
    int width = 480;

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        if (width < 32 || width > 1600) {
            throw new BadInputException("--width", "must be from 32 to 1600, was " + width);
        }
        BiConsumer<String, Image> sheets = (name, sheet) -> {
            Path file = folder.resolve(name + ".png");
            ImageFiles.writePng(sheet, file);
            spec.commandLine().getOut().println(file);
        };
        Look look = detail.look(shading, false);
        if (subjectName != null) {
            Subject subject =
                    subjectOptions.open(subjectName, spec.commandLine().getErr());
            Offscreen.run(() -> Figures.of(subject, look, width, sheets));
            return;
        }
        for (CommandLine.Model.OptionSpec option :
                spec.commandLine().getParseResult().matchedOptions()) {
            if (!Set.of("--out", "--shading", "--detail", "--shells", "--hairs", "--width", "--preset")
                    .contains(option.longestName())) {
                throw new BadInputException(option.longestName(), "applies to one subject; name a SUBJECT too");
            }
        }
        FurParameters coat = subjectOptions.preset == null ? null : Coats.find(subjectOptions.preset);
        Offscreen.run(() -> Figures.ofAnimals(coat, look, width, sheets));
    }
}
