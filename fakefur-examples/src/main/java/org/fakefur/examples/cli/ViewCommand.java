package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.fakefur.examples.context.GlWindow;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.scene.PlaygroundScene;
import org.fakefur.examples.subject.Subject;
import org.fakefur.examples.viewer.Grooming;
import org.fakefur.examples.viewer.PlaygroundWindow;
import org.fakefur.examples.viewer.Viewer;
import org.jspecify.annotations.Nullable;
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
    private static final String PLAYGROUND = "playground";

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(
            paramLabel = "SUBJECT",
            arity = "0..1",
            description = {SubjectOptions.SUBJECTS, "Or playground: " + PlaygroundWindow.CONTROLS})
    String subjectName = Subject.DEFAULT;

    @Option(names = "--model", paramLabel = "SUBJECT", description = "Who plays in the playground. Default: dog.")
    @Nullable
    String playgroundModel;

    @Option(names = "--size", paramLabel = "WxH", description = "Of the window. Default: 1280x800.")
    Size size = new Size(1280, 800);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where screenshots, presets, new grooms and saves go. Default: this folder.")
    Path folder = Path.of("");

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        if (subjectName.equalsIgnoreCase(PLAYGROUND)) {
            play();
            return;
        }
        if (playgroundModel != null) {
            throw new BadInputException("--model", "is only for \"view playground\"; give the subject without it");
        }
        // Held back, so that the refusal of a groom is the only line.
        StringWriter notes = new StringWriter();
        Grooming grooming = new Grooming(
                subjectOptions.open(subjectName, new PrintWriter(notes)), subjectOptions.groomFile, folder);
        spec.commandLine().getErr().append(notes.toString()).flush();
        try (GlWindow window = GlWindow.visible("fakefur", size.width(), size.height());
                Viewer viewer = new Viewer(
                        window.handle(), grooming, folder, spec.commandLine().getOut()::println)) {
            viewer.run();
        }
    }

    private void play() {
        Subject subject = subjectOptions.open(
                Objects.requireNonNullElse(playgroundModel, "dog"),
                PlaygroundScene.COAT,
                spec.commandLine().getErr());
        try (GlWindow window = GlWindow.visible("fakefur", size.width(), size.height());
                PlaygroundWindow playground = new PlaygroundWindow(
                        window.handle(), subject, folder, spec.commandLine().getOut()::println)) {
            playground.run();
        }
    }
}
