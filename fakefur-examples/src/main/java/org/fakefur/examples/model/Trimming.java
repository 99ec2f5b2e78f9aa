package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.mesh.Trim;
import org.fakefur.examples.files.BadInputException;
import org.joml.Vector3f;

/** Decides where a placed model is bare or short-haired. */
public final class Trimming {
    private static final String NUMBER = "\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)\\s*";

    private final Model model;
    private final Mesh body;
    private final Trim trim;

    private Trimming(Model model) {
        this.model = model;
        body = model.joined();
        trim = new Trim(body.positions(), body.indices());
    }

    /**
     * Returns the model with trims on every part.
     *
     * @param guess bares what is named or shaped like eyes, a nose or a mouth, and shortens the face and paws
     * @param bare each is {@code X,Y,Z,R} in metres, or part of the names of bones or materials
     */
    public static Model trimmed(Model model, boolean guess, List<String> bare) {
        if (!guess && bare.isEmpty()) {
            return model;
        }
        Trimming trimming = new Trimming(model);
        if (guess) {
            trimming.trim
                    .shortenLikeAnAnimal(new Vector3f(0, 0, 1), new Vector3f(0, 1, 0))
                    .bareSmallPieces();
            trimming.bareNamed(Trim::isUsuallyBare, 0.25);
        }
        bare.forEach(trimming::bare);
        FloatBuffer trims = FloatBuffer.wrap(trimming.trim.toArray());
        return model.withParts(part -> {
            float[] own = new float[2 * part.mesh().vertexCount()];
            trims.get(own);
            return new Part(part.mesh(), part.surface(), part.material(), part.combs(), own, part.paintUvs());
        });
    }

    private void bare(String region) {
        if (region.matches(NUMBER + "(," + NUMBER + ")+")) {
            double[] sphere = Pattern.compile(",")
                    .splitAsStream(region)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (sphere.length != 4
                    || !(sphere[3] > 1e-9)
                    || Arrays.stream(sphere).anyMatch(number -> Math.abs(number) > 1e9)) {
                throw new BadInputException(
                        "--bare", "a sphere is X,Y,Z,R in metres with R above 0, but was " + region);
            }
            trim.bareSphere(new Vector3f().set(sphere[0], sphere[1], sphere[2]), (float) sphere[3]);
        } else if (region.isBlank()
                || !bareNamed(name -> name.toLowerCase(Locale.ROOT).contains(region.toLowerCase(Locale.ROOT)), 1)) {
            String names = Stream.concat(
                            model.parts().stream().map(Part::material), model.skeleton().boneNames().stream())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(", "));
            throw new BadInputException(
                    "--bare",
                    "no material or bone is called \"" + region + "\"; give a sphere as X,Y,Z,R"
                            + (names.isEmpty() ? "" : ", or part of: " + names));
        }
    }

    /** Spares a material that has more than {@code largestShare} of the vertices. Returns whether any name matched. */
    private boolean bareNamed(Predicate<String> wanted, double largestShare) {
        List<String> names = model.skeleton().boneNames();
        int[] bones = IntStream.range(0, names.size())
                .filter(bone -> wanted.test(names.get(bone)))
                .toArray();
        // A name that most bones share is the character's own.
        if (largestShare == 1 || 2 * bones.length <= names.size()) {
            trim.bareBones(body.joints(), body.weights(), bones);
        }
        boolean matched = bones.length > 0;
        int first = 0;
        for (Part part : model.parts()) {
            int count = part.mesh().vertexCount();
            if (wanted.test(part.material()) && count <= largestShare * body.vertexCount()) {
                trim.bareVertices(first, count);
                matched = true;
            }
            first += count;
        }
        return matched;
    }
}
