package org.fakefur.examples.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.context.GlContext;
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
        DOLLY(80, 40),
        PACK(24, 24),
        PLAYGROUND(PlaygroundScene.FRAMES, 49);

        final int frames;
        final int previewFrames;

        Name(int frames, int previewFrames) {
            this.frames = frames;
            this.previewFrames = previewFrames;
        }
    }

    private static final Size FULL = new Size(1280, 720);
    private static final Size PREVIEW = new Size(640, 360);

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

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description =
                    "Of each frame. Default: 1280x720. With neither this nor --frames, a software driver draws a small, short preview.")
    @Nullable
    Size size;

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
        if (frames != null && (frames < 1 || frames > 2000)) {
            throw new BadInputException("--frames", "must be from 1 to 2000, was " + frames);
        }
        Look look = detail.look(Shading.PHYSICAL, name != Name.PACK);
        Subject subject = subjectOptions.open(
                subjectName,
                name == Name.PLAYGROUND ? PlaygroundScene.COAT : FurPresets.HUSKY,
                spec.commandLine().getErr());
        Offscreen.run(() -> {
            if (size == null && frames == null && GlContext.isSoftware()) {
                spec.commandLine()
                        .getErr()
                        .printf(
                                "fakefur: this driver draws on the CPU, so this is a preview; for the whole scene, add --size %dx%d --frames %d%n",
                                FULL.width(), FULL.height(), name.frames)
                        .flush();
                draw(subject, look, PREVIEW, name.previewFrames);
            } else {
                draw(
                        subject,
                        look,
                        Objects.requireNonNullElse(size, FULL),
                        Objects.requireNonNullElse(frames, name.frames));
            }
        });
    }

    private void draw(Subject subject, Look look, Size frameSize, int count) {
        String stem = name.name().toLowerCase(Locale.ROOT);
        AnimatedGif gif =
                new AnimatedGif(name == Name.PLAYGROUND ? count / Script.SECONDS : Scene.FRAMES_PER_SECOND, 0);
        try (Scene scene = open(subject, look, frameSize)) {
            for (int index = 0; index < count; index++) {
                Image frame = scene.frame(index, count);
                ImageFiles.writePng(frame, out.resolve(String.format(Locale.ROOT, "%s-%04d.png", stem, index)));
                gif.add(frame);
                Progress.show(spec.commandLine().getErr(), "Drew", index + 1, count);
            }
        }
        Path file = out.resolve(stem + ".gif");
        OutputFiles.replace(file, gif.encode());
        spec.commandLine().getOut().println(file.toAbsolutePath().normalize());
    }

    private Scene open(Subject subject, Look look, Size size) {
        return switch (name) {
            case DOLLY -> new DollyScene(subject, look, size.width(), size.height());
            case PLAYGROUND -> new PlaygroundScene(subject, look, size.width(), size.height());
            case PACK -> new PackScene(subject, look, size.width(), size.height());
        };
    }
}
