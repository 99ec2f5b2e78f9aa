package org.fakefur.examples.cli;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.fakefur.examples.tools.patch.CaseSet;
import org.fakefur.examples.tools.patch.ModelFit;
import org.fakefur.examples.tools.patch.PatchCase;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Spec;

@Command(
        name = "fit",
        description =
                "Fits physical shading's constants to traced hair, and prints them for CoatOptics.FITTED. Takes minutes.")
final class FitCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Mixin
    TracingOptions tracing;

    @Override
    public void run() {
        List<PatchCase> cases = EnumSet.allOf(CaseSet.class).stream()
                .flatMap(set -> tracing.draw(set).stream())
                .toList();
        double[] constants =
                ModelFit.fit(tracing.trace(cases, spec.commandLine().getErr()));
        spec.commandLine()
                .getOut()
                .println(Arrays.stream(constants)
                        .mapToObj(value -> String.format(Locale.ROOT, "%.3f", value))
                        .collect(Collectors.joining(", ")));
    }
}
