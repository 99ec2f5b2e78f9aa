package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.fakefur.examples.tools.patch.CaseSet;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.examples.tools.patch.PatchTable;
import org.fakefur.examples.tools.patch.TracedPatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "trace", description = "Path-traces patches of explicit hairs, and prints a table that shade reads.")
final class TraceCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "CASES.tsv", arity = "0..1", description = "The patches to trace. Default: random ones.")
    @Nullable
    Path table;

    @Option(
            names = "--cases",
            paramLabel = "KIND",
            description = "The kind of random patch: usual (default), rim or wide.")
    CaseSet set = CaseSet.USUAL;

    @Mixin
    TracingOptions tracing;

    @Override
    public void run() {
        List<TracedPatch> rows = tracing.trace(
                table == null ? tracing.draw(set) : PatchTable.read(table),
                spec.commandLine().getErr());
        PrintWriter out = spec.commandLine().getOut();
        out.println(String.join("\t", PatchCase.COLUMNS)
                + "\tcoverage\thair_seen_lit\tskin_seen_lit\tfirst_bounce\tall_bounces");
        for (TracedPatch row : rows) {
            double albedo = row.patch().albedo();
            DoubleStream results = DoubleStream.of(
                    row.coverage(),
                    row.hairSeenLit(),
                    row.skinSeenLit(),
                    row.firstBounce(albedo),
                    row.radiance(albedo));
            out.println(DoubleStream.concat(row.patch().values(), results)
                    .mapToObj(value -> String.format(Locale.ROOT, "%.6f", value))
                    .collect(Collectors.joining("\t")));
        }
    }
}
