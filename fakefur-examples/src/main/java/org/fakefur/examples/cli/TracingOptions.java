package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.tools.patch.CaseSet;
import org.fakefur.examples.tools.patch.HairTracer;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.examples.tools.patch.TracedPatch;
import picocli.CommandLine.Option;

/** How many patches to trace, and how well. */
final class TracingOptions {
    private static final int BATCH = 32;

    @Option(names = "--count", paramLabel = "N", description = "Random patches of each kind. Default: 400.")
    int count = 400;

    @Option(
            names = "--paths",
            paramLabel = "N",
            description = "Paths for each patch. Default: 8000, for about 1.5%% noise.")
    int paths = 8000;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    long seed = 1;

    List<PatchCase> draw(CaseSet set) {
        if (count < 1 || count > 100_000) {
            throw new BadInputException("--count", "must be from 1 to 100000, was " + count);
        }
        return set.draw(count, seed * 31 + set.name().hashCode());
    }

    List<TracedPatch> trace(List<PatchCase> cases, PrintWriter progress) {
        if (paths < 1) {
            throw new BadInputException("--paths", "must be at least 1, was " + paths);
        }
        List<TracedPatch> traced = new ArrayList<>();
        for (int first = 0; first < cases.size(); first += BATCH) {
            traced.addAll(HairTracer.trace(
                    cases.subList(first, Math.min(first + BATCH, cases.size())), paths, seed * 100_003 + first));
            Progress.show(progress, "Traced", traced.size(), cases.size());
        }
        return traced;
    }
}
