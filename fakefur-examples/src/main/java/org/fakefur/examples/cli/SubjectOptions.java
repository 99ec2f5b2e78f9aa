package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurGroom;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Axis;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.model.Texture;
import org.fakefur.examples.subject.Coats;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a subject is placed and dressed. */
final class SubjectOptions {
    static final String SUBJECTS =
            "dachshund (default), black-dachshund, dalmatian, dog, tiger, sphere, or a .gltf, .glb, .obj or .fbx file.";

    @Option(
            names = "--preset",
            paramLabel = "NAME|FILE",
            description =
                    "The coat: dachshund, dalmatian, dog, tiger, husky, fox, cat, paper_dachshund, paper_dog, paper_tiger or a preset file.")
    @Nullable
    String preset;

    @Option(
            names = "--groom",
            paramLabel = "FILE",
            description = "What the viewer's brushes saved: the strokes, and the model's size, axes and coats.")
    @Nullable
    Path groomFile;

    @Option(names = "--length", paramLabel = "METRES", description = "The model's longest side. Default: guessed.")
    @Nullable
    Float length;

    @Option(
            names = "--forward",
            paramLabel = "AXIS",
            description = "The way the model faces, such as z or -x. Default: guessed.")
    @Nullable
    Axis forward;

    @Option(names = "--up", paramLabel = "AXIS", description = "The model's up axis. Default: y.")
    @Nullable
    Axis up;

    @Option(
            names = "--color",
            paramLabel = "RRGGBB",
            converter = Converters.Color.class,
            description = "A flat coat colour in place of the model's own.")
    @Nullable
    Vector3f color;

    @Option(names = "--color-map", paramLabel = "IMAGE", description = "The coat's colours.")
    @Nullable
    Path colorMap;

    @Option(names = "--mask-map", paramLabel = "IMAGE", description = "Where fur grows: black is bare.")
    @Nullable
    Path maskMap;

    @Option(
            names = "--length-map",
            paramLabel = "IMAGE",
            description = "How long the hair is: white is the coat's own length.")
    @Nullable
    Path lengthMap;

    @Option(
            names = "--bare",
            paramLabel = "NAME|X,Y,Z,R",
            description =
                    "Keeps bare the materials and bones with that in their name, or a sphere in metres. It repeats.")
    List<String> bare = new ArrayList<>();

    @Option(
            names = "--region",
            paramLabel = "COAT@PLACE",
            description =
                    "Grows another preset in a place: materials and bones with that in their name, a mask image, a ball X,Y,Z,R or a capsule X,Y,Z,X,Y,Z,R in metres. It repeats, and replaces the dog's own.")
    List<String> regions = new ArrayList<>();

    @Option(
            names = "--untrimmed",
            description = "Do not guess a model file's bare parts, or shorten its face and paws.")
    boolean untrimmed;

    @Option(names = "--tangent-map", paramLabel = "IMAGE", description = "The way that hair is combed.")
    @Nullable
    Path tangentMap;

    @Option(
            names = "--tangent-space",
            paramLabel = "SPACE",
            description = "The tangent map's space: tangent (default) or object.")
    TangentSpace tangentSpace = TangentSpace.TANGENT;

    @Option(names = "--normal-map", paramLabel = "IMAGE", description = "Bumps in tangent space, green up.")
    @Nullable
    Path normalMap;

    @Option(names = "--wetting-map", paramLabel = "IMAGE", description = "What gets wet first: black.")
    @Nullable
    Path wettingMap;

    @Option(names = "--drying-map", paramLabel = "IMAGE", description = "What stays wet longest: black.")
    @Nullable
    Path dryingMap;

    Subject open(String nameOrPath, PrintWriter err) {
        return open(nameOrPath, null, err);
    }

    /** With no {@code --preset} or {@code --groom} it wears {@code usualCoat} or, if that is null, its own. */
    Subject open(String nameOrPath, @Nullable FurParameters usualCoat, PrintWriter err) {
        if (color != null && colorMap != null) {
            throw new BadInputException("--color", "cannot go with --color-map; give one of them");
        }
        FurGroom groom = groomFile == null ? null : Coats.groom(groomFile);
        FurParameters coat = preset != null ? Coats.find(preset) : groom != null ? groom.coat() : usualCoat;
        // Held back until all input is known to be good, so that a refusal is the only line.
        List<String> notes = new ArrayList<>();
        boolean guessTrim = !untrimmed && maskMap == null && lengthMap == null;
        Placement placement = new Placement(length, forward, up);
        Subject subject =
                Subject.open(nameOrPath, groom == null ? placement : placement.by(groom), guessTrim, bare, notes::add);
        Model model = subject.model();
        Vector3f flat = color;
        if (flat != null) {
            model = model.withParts(
                    part -> part.withSurface(part.surface().withColor(flat)).withoutColors());
        }
        model = withMap(model, FurMap.COLOR, colorMap);
        model = withMap(model, FurMap.MASK, maskMap);
        model = withMap(model, FurMap.LENGTH, lengthMap);
        model = withMap(model, FurMap.TANGENT, tangentMap);
        model = withMap(model, FurMap.NORMAL, normalMap);
        model = withMap(model, FurMap.WETTING, wettingMap);
        model = withMap(model, FurMap.DRYING, dryingMap);
        if (tangentMap != null) {
            model = model.withSurfaces(surface -> surface.withTangentSpace(tangentSpace));
        }
        if (!regions.isEmpty()) {
            model = model.withStyling(model.styling().withRegions(RegionOption.parse(regions, model)));
        }
        if (groom != null) {
            model = model.withGroom(groom);
        }
        Subject dressed = new Subject(model, coat == null ? subject.coat() : coat, subject.placement());
        dressed.noteIfBald(notes::add);
        notes.forEach(note -> err.println("fakefur: " + note));
        return dressed;
    }

    private static Model withMap(Model model, FurMap map, @Nullable Path file) {
        if (file == null) {
            return model;
        }
        Texture texture = new Texture(ImageFiles.read(file));
        if (model.parts().stream().allMatch(part -> part.mesh().uvs().length == 0)) {
            throw new BadInputException(
                    file, "cannot be used, because " + model.name() + " has no UVs; export it with them");
        }
        return model.withSurfaces(surface -> surface.withMap(map, texture));
    }
}
