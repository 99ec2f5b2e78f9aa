package org.fakefur.examples.cli;

import org.fakefur.examples.tools.hair.HairFit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Spec;

@Command(
        name = "fit-hairs",
        description =
                "Fits the real hairs' light to the far field's, and prints the constants for balance.glsl. It takes minutes.")
final class FitHairsCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine().getOut().println(Offscreen.get(() -> HairFit.asGlsl(HairFit.fit(HairFit.VIEWS))));
    }
}
