package org.fakefur.examples.cli;

import java.nio.file.Path;
import org.fakefur.examples.context.GlWindow;
import org.fakefur.examples.subject.Subject;
import org.fakefur.examples.viewer.Viewer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "view",
        description = {"Opens the interactive window.", Viewer.CONTROLS})
final class ViewCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "SUBJECT", arity = "0..1", description = SubjectOptions.SUBJECTS)
    String subjectName = Subject.DEFAULT;

    @Option(names = "--size", paramLabel = "WxH", description = "Of the window. Default: 1280x800.")
    Size size = new Size(1280, 800);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where screenshots and presets go. Default: this folder.")
    Path folder = Path.of("");

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        Subject subject = subjectOptions.open(subjectName, spec.commandLine().getErr());
        try (GlWindow window = GlWindow.visible("fakefur", size.width(), size.height());
                Viewer viewer = new Viewer(
                        window.handle(), subject, folder, spec.commandLine().getOut()::println)) {
            viewer.run();
        }
    }
}
