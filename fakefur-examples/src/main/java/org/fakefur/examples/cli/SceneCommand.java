package org.fakefur.examples.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.image.AnimatedGif;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.playground.Script;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.scene.DollyScene;
import org.fakefur.examples.scene.PackScene;
import org.fakefur.examples.scene.PlaygroundScene;
import org.fakefur.examples.scene.Scene;
import org.fakefur.examples.subject.Subject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scene", description = "Draws a scripted scene as frames and an animated GIF.")
final class SceneCommand implements Runnable {
    enum Name {
        DOLLY(80),
        PACK(24),
        PLAYGROUND(PlaygroundScene.FRAMES);

        final int frames;

        Name(int frames) {
            this.frames = frames;
        }
    }

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(
            paramLabel = "NAME",
            description =
                    "dolly (from the nose to 60 m, dry and soaked), pack (200 walking dogs) or playground (rain, mud, honey and a hose).")
    Name name;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to.")
    Path out;

    @Option(
            names = "--model",
            paramLabel = "SUBJECT",
            description = "A bundled subject or a model file. Default: dog, in a long coat.")
    String subjectName = "dog";

    @Option(names = "--size", paramLabel = "WxH", description = "Of each frame. Default: 1280x720.")
    Size size = new Size(1280, 720);

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Default: 80 for dolly, 24 for pack, 490 for playground; 20 a second.")
    @Nullable
    Integer frames;

    @Mixin
    DetailOption detail;

    @Mixin
    SubjectOptions subjectOptions;

    @Override
    public void run() {
        int count = Objects.requireNonNullElse(frames, name.frames);
        if (count < 1 || count > 2000) {
            throw new BadInputException("--frames", "must be from 1 to 2000, was " + count);
        }
        Look look = detail.look(Shading.PHYSICAL, name != Name.PACK);
        Subject subject = subjectOptions.open(
                subjectName,
                name == Name.PLAYGROUND ? PlaygroundScene.COAT : FurPresets.HUSKY,
                spec.commandLine().getErr());
        String stem = name.name().toLowerCase(Locale.ROOT);
        AnimatedGif gif =
                new AnimatedGif(name == Name.PLAYGROUND ? count / Script.SECONDS : Scene.FRAMES_PER_SECOND, 0);
        Offscreen.run(() -> {
            try (Scene scene = open(subject, look)) {
                for (int index = 0; index < count; index++) {
                    Image frame = scene.frame(index, count);
                    ImageFiles.writePng(frame, out.resolve(String.format(Locale.ROOT, "%s-%04d.png", stem, index)));
                    gif.add(frame);
                    Progress.show(spec.commandLine().getErr(), "Drew", index + 1, count);
                }
            }
        });
        Path file = out.resolve(stem + ".gif");
        OutputFiles.replace(file, gif.encode());
        spec.commandLine().getOut().println(file.toAbsolutePath().normalize());
    }

    private Scene open(Subject subject, Look look) {
        return switch (name) {
            case DOLLY -> new DollyScene(subject, look, size.width(), size.height());
            case PLAYGROUND -> new PlaygroundScene(subject, look, size.width(), size.height());
            case PACK -> new PackScene(subject, look, size.width(), size.height());
        };
    }
}
