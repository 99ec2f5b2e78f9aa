package org.fakefur.examples.cli;

import java.nio.file.Path;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.tools.figures.ManualPictures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "manual-pictures", description = "Draws every picture of the README and the manual.")
final class ManualCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to: docs/images.")
    Path folder;

    @Override
    public void run() {
        Offscreen.run(() -> ManualPictures.draw((name, picture) -> {
            Path file = folder.resolve(name + ".jpg");
            ImageFiles.writeJpeg(picture, file);
            spec.commandLine().getOut().println(file);
        }));
        Path gif = folder.resolve("playground.gif");
        OutputFiles.replace(gif, Offscreen.get(ManualPictures::playground));
        spec.commandLine().getOut().println(gif);
    }
}
