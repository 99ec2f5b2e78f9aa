package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.subject.Subject;
import org.fakefur.examples.tools.bench.HairsBench;
import org.fakefur.examples.tools.bench.HerdBench;
import org.fakefur.examples.tools.bench.JmeBench;
import org.fakefur.examples.tools.bench.LiquidBench;
import org.fakefur.examples.tools.bench.MaterialsBench;
import org.fakefur.examples.tools.bench.PackBench;
import org.fakefur.examples.tools.bench.PaintBench;
import org.fakefur.examples.tools.bench.RainBench;
import org.fakefur.examples.tools.bench.Ratio;
import org.fakefur.examples.tools.bench.ShadingBench;
import org.fakefur.examples.tools.bench.ShellsBench;
import org.fakefur.examples.tools.bench.Trial;
import org.fakefur.gl.FurMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Times fur against a baseline, in interleaved pairs, and prints the ratios.")
final class BenchCommand implements Runnable {
    private interface Timing {
        List<Ratio> run(Trial trial);
    }

    /** What one benchmark does when no option says otherwise. A null coat is the subject's own. */
    private record Benchmark(
            String name,
            Timing timing,
            String subject,
            @Nullable FurParameters coat,
            Size size,
            int rounds) {}

    private static final List<Benchmark> ALL = List.of(
            new Benchmark("shading", ShadingBench::run, Subject.DEFAULT, null, new Size(960, 720), 200),
            new Benchmark("shells", ShellsBench::run, Subject.DEFAULT, FurPresets.HUSKY, new Size(960, 720), 60),
            new Benchmark("hairs", HairsBench::run, Subject.DEFAULT, FurPresets.HUSKY, new Size(960, 720), 40),
            new Benchmark("pack", PackBench::run, "dog", FurPresets.HUSKY, new Size(1280, 720), 10),
            new Benchmark("herd", HerdBench::run, "dog", FurPresets.HUSKY, new Size(1280, 720), 15),
            new Benchmark("materials", MaterialsBench::run, "dog", null, new Size(64, 64), 20),
            new Benchmark("paint", PaintBench::run, Subject.DEFAULT, null, new Size(1024, 1024), 5),
            new Benchmark("rain", RainBench::run, "dog", FurPresets.HUSKY, new Size(1280, 720), 5),
            new Benchmark("liquid", LiquidBench::run, "dog", null, new Size(1280, 720), 100),
            new Benchmark("jme", JmeBench::run, Subject.DEFAULT, null, new Size(960, 720), 200));

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(
            paramLabel = "NAME",
            description =
                    "The benchmarks to run: shading, shells, hairs, pack, herd, materials, paint, rain, liquid or jme. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(names = "--model", paramLabel = "SUBJECT", description = "A bundled subject or a model file.")
    @Nullable
    String subjectName;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Default: 960x720, or 1280x720 for pack, herd, rain and liquid. Maps are always 1024x1024.")
    @Nullable
    Size size;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Timed pairs for each ratio. Default: 5 to 200, by their cost.")
    @Nullable
    Integer rounds;

    @Option(names = "--json", description = "Print one flat object of the results, and the table on standard error.")
    boolean json;

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        List<String> known = ALL.stream().map(Benchmark::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new BadInputException(name, "no such benchmark; choose from " + String.join(", ", known));
            }
        }
        if (rounds != null && (rounds < 1 || rounds > 100_000)) {
            throw new BadInputException("--rounds", "must be from 1 to 100000, was " + rounds);
        }
        PrintWriter out = spec.commandLine().getOut();
        FlatJson object = new FlatJson();
        for (Benchmark benchmark : ALL) {
            if (names.isEmpty() || names.contains(benchmark.name())) {
                measure(benchmark, json ? spec.commandLine().getErr() : out)
                        .forEach(ratio -> object.put(ratio.name(), ratio.median()));
            }
        }
        if (json) {
            out.println(object);
        }
    }

    private List<Ratio> measure(Benchmark benchmark, PrintWriter table) {
        Subject subject = subjectOptions.open(
                Objects.requireNonNullElse(subjectName, benchmark.subject()),
                benchmark.coat(),
                spec.commandLine().getErr());
        // The baseline reads no normal map, so fur is timed with one only if that is asked for.
        Model model = subjectOptions.normalMap == null
                ? subject.model().withSurfaces(surface -> surface.withoutMap(FurMap.NORMAL))
                : subject.model();
        Size chosen = Objects.requireNonNullElse(size, benchmark.size());
        int count = Objects.requireNonNullElse(rounds, benchmark.rounds());
        List<Ratio> ratios = Offscreen.get(() -> {
            table.println(GlContext.driver());
            table.printf(
                    Locale.ROOT,
                    "%s: %s, %d triangles, %dx%d, %d rounds%n",
                    benchmark.name(),
                    subject.model().name(),
                    subject.model().triangleCount(),
                    chosen.width(),
                    chosen.height(),
                    count);
            return benchmark
                    .timing()
                    .run(new Trial(model, subject.coat(), chosen.width(), chosen.height(), count, table::println));
        });
        ratios.forEach(ratio -> table.println(ratio.line()));
        return ratios;
    }
}
