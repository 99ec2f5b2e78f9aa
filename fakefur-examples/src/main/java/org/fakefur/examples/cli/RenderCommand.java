package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Momentum;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws one picture, framed from the side.")
final class RenderCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "SUBJECT", arity = "0..1", description = SubjectOptions.SUBJECTS)
    String subjectName = Subject.DEFAULT;

    @Option(names = "--out", paramLabel = "FILE.png", required = true, description = "The picture to write.")
    Path out;

    @Option(names = "--wetness", paramLabel = "W", description = "From 0, dry (default), to 1, soaked.")
    @Nullable
    Float wetness;

    @Option(names = "--dry-to-wet", description = "Three pictures side by side: dry, half wet and soaked.")
    boolean dryToWet;

    @Option(names = "--drying", description = "Follow the drying map rather than the wetting map.")
    boolean drying;

    @Option(names = "--shading", paramLabel = "MODEL", description = "physical (default), goldman or phong.")
    Shading shading = Shading.PHYSICAL;

    @Mixin
    DetailOption detail;

    @Option(
            names = "--lighting",
            paramLabel = "RIG",
            description = "studio (default), backlit, sun (one light, 45 degrees off the view) or sky (uniform white).")
    LightRig rig = LightRig.STUDIO;

    @Option(names = "--plain", description = "No ground, shadow, reflections or tone mapping.")
    boolean plain;

    @Option(names = "--zoom", paramLabel = "FACTOR", description = "Magnifies the middle of the picture. Default: 1.")
    float zoom = 1;

    @Option(names = "--size", paramLabel = "WxH", description = "Of each picture. Default: 960x720.")
    Size size = new Size(960, 720);

    @Option(names = "--yaw", paramLabel = "DEG", description = "0 is the left side (default), 90 the face.")
    float yaw;

    @Option(names = "--pitch", paramLabel = "DEG", description = "How far the camera looks down. Default: 10.")
    float pitch = 10;

    @Option(names = "--transparent", description = "No backdrop and no ground.")
    boolean transparent;

    @Option(names = "--clip", paramLabel = "NAME", description = "An animation, by name or number.")
    @Nullable
    String clipName;

    @Option(names = "--time", paramLabel = "S", description = "Seconds into the clip, or into the first one. It loops.")
    @Nullable
    Float time;

    @Option(
            names = "--skin-color",
            paramLabel = "RRGGBB",
            converter = Converters.Color.class,
            description = "The skin between the hairs. Default: the coat's colour.")
    @Nullable
    Vector3f skinColor;

    @Option(
            names = "--comb",
            paramLabel = "X,Y,Z",
            converter = Converters.Direction.class,
            description = "Combs all hair one way, with y up and z forward.")
    @Nullable
    Vector3f comb;

    @Option(
            names = "--wind",
            paramLabel = "X,Y,Z",
            converter = Converters.Velocity.class,
            description = "In metres a second, with y up and z forward.")
    Vector3f wind = new Vector3f();

    @Mixin
    SubjectOptions subjectOptions;

    @Mixin
    FluidOptions fluids;

    @Override
    public void run() {
        if (!InputFiles.extension(out.toString()).equals("png")) {
            throw new BadInputException("--out", "pictures are PNG, so " + out + " must end in .png");
        }
        if (!(zoom > 0)) {
            throw new BadInputException("--zoom", "must be above 0, was " + zoom);
        }
        if (dryToWet && wetness != null) {
            throw new BadInputException("--dry-to-wet", "cannot go with --wetness; give one of them");
        }
        fluids.check();
        StringWriter notes = new StringWriter();
        Subject subject = subjectOptions.open(subjectName, new PrintWriter(notes));
        Model own = subject.model();
        Clip clip = clipName == null && (time == null || own.clips().isEmpty())
                ? null
                : own.clip(Objects.requireNonNullElse(clipName, "0"));
        SavedFluids.Prepared prepared = fluids.prepare(
                comb == null ? own : own.withStyling(own.styling().withComb(comb)));
        Model model = prepared.model();
        Matrix4fc[] bones = model.skeleton().pose(clip, Objects.requireNonNullElse(time, 0f));
        float[] morphs = model.skeleton().morphWeights(clip, Objects.requireNonNullElse(time, 0f));
        Camera camera = Camera.framing(model.posedPositions(bones, morphs), yaw, pitch, size.aspect())
                .magnified(zoom);
        Shot shot = new Shot(camera, rig.lighting(yaw, pitch), bones, subject.coat()).withMorphs(morphs);

        ImageFiles.writePng(
                Offscreen.get(() -> photograph(model, prepared.mesh(), clip, shot, new PrintWriter(notes))), out);
        spec.commandLine().getErr().print(notes);
        spec.commandLine().getOut().println(out.toAbsolutePath().normalize());
    }

    private Image photograph(Model model, FurMesh mesh, @Nullable Clip clip, Shot shot, PrintWriter notes) {
        try (FurScene scene = FurScene.create(new PaintQueue(), fluids.mapSize)) {
            FurBody body = scene.add(mesh);
            body.motion().setWind(wind);
            if (fluids.any()) {
                fluids.apply(model, body, shot, notes);
                body.motion().reset();
            }
            Momentum.leadUpTo(body, model.skeleton(), clip, Objects.requireNonNullElse(time, 0f));
            return photograph(model, shot.withBody(body));
        }
    }

    private Image photograph(Model model, Shot shot) {
        float[] levels = dryToWet ? new float[] {0, 0.5f, 1} : new float[] {Objects.requireNonNullElse(wetness, 0f)};
        Image row = new Image(levels.length * size.width(), size.height());
        Look look = detail.look(shading, !plain);
        look = skinColor == null ? look : look.withSkinColor(skinColor);
        look = comb == null ? look : look.withComb(comb);
        try (Studio studio = new Studio(model)) {
            for (int i = 0; i < levels.length; i++) {
                row.paste(
                        studio.photograph(
                                look,
                                shot.withWetness(levels[i], drying ? 1 : 0),
                                size.width(),
                                size.height(),
                                transparent),
                        i * size.width(),
                        0);
            }
        }
        return row;
    }
}
