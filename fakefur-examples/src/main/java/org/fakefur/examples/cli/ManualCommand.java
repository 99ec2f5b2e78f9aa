package org.fakefur.examples.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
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
        drawGallery();
        Path gif = folder.resolve("playground.gif");
        OutputFiles.replace(gif, Offscreen.get(ManualPictures::playground));
        spec.commandLine().getOut().println(gif);
    }

    /** By the commands on its page, so that they are the true ones. */
    private void drawGallery() {
        String page = new String(InputFiles.bytes(folder.resolveSibling("gallery.md")), StandardCharsets.UTF_8);
        for (MatchResult command : Pattern.compile("(?m)^(render .* --out )(\\w+)\\.png$")
                .matcher(page)
                .results()
                .toList()) {
            Path png = folder.resolve(command.group(2) + ".png");
            Path jpeg = folder.resolve(command.group(2) + ".jpg");
            String[] arguments = Stream.concat(
                            Pattern.compile(" ").splitAsStream(command.group(1)), Stream.of(png.toString()))
                    .toArray(String[]::new);
            if (Main.run(
                            new PrintWriter(Writer.nullWriter()),
                            spec.commandLine().getErr(),
                            arguments)
                    != 0) {
                throw new BadInputException("gallery.md", "this command fails: " + command.group());
            }
            ImageFiles.writeJpeg(ImageFiles.read(png), jpeg);
            try {
                Files.delete(png);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            spec.commandLine().getOut().println(jpeg);
        }
    }
}
