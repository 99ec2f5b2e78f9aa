package org.fakefur.examples.cli;

import org.fakefur.examples.tools.patch.ShellFit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Spec;

@Command(
        name = "fit-shells",
        description = "Fits the shells' constants to renders of flat skin, and prints them for shells.glsl.")
final class FitShellsCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public void run() {
        Offscreen.get(ShellFit::fit).forEach(spec.commandLine().getOut()::println);
    }
}
