package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fakefur.examples.bench.Ratio;
import org.fakefur.examples.bench.ShadingBench;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.subject.Subject;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Times fur against a baseline, in interleaved pairs, and prints the ratios.")
final class BenchCommand implements Runnable {
    private static final List<String> KNOWN = List.of("shading");

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The benchmarks to run: shading. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(names = "--model", paramLabel = "SUBJECT", description = "A bundled subject or a model file.")
    String subjectName = Subject.DEFAULT;

    @Option(names = "--size", paramLabel = "WxH", description = "Default: 960x720.")
    Size size = new Size(960, 720);

    @Option(names = "--rounds", paramLabel = "N", description = "Timed pairs for each ratio. Default: 200.")
    int rounds = 200;

    @Option(names = "--json", description = "Print one flat object of ratios, and the table on standard error.")
    boolean json;

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        for (String name : names) {
            if (!KNOWN.contains(name)) {
                throw new BadInputException(name, "no such benchmark; choose from " + String.join(", ", KNOWN));
            }
        }
        if (rounds < 1 || rounds > 100_000) {
            throw new BadInputException("--rounds", "must be from 1 to 100000, was " + rounds);
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter table = json ? spec.commandLine().getErr() : out;
        Subject subject = subjectOptions.open(subjectName, spec.commandLine().getErr());
        List<Ratio> ratios = Offscreen.get(() -> {
            table.println(GlContext.driver());
            table.printf(
                    Locale.ROOT,
                    "%s, %d triangles, %dx%d, %d rounds%n",
                    subject.model().name(),
                    subject.model().triangleCount(),
                    size.width(),
                    size.height(),
                    rounds);
            return ShadingBench.run(subject.model(), subject.coat(), size.width(), size.height(), rounds);
        });
        for (Ratio ratio : ratios) {
            table.printf(
                    Locale.ROOT,
                    "%-18s %6.3f   quartiles %.3f to %.3f   baseline %.2f ms%n",
                    ratio.name(),
                    ratio.median(),
                    ratio.lowerQuartile(),
                    ratio.upperQuartile(),
                    ratio.baselineMillis());
        }
        if (json) {
            FlatJson object = new FlatJson();
            ratios.forEach(ratio -> object.put(ratio.name(), ratio.median()));
            out.println(object);
        }
    }
}
