package org.fakefur.examples.model;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.examples.files.BadInputException;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What the library is to do for a model that has no maps of its own for it.
 *
 * @param bare each is {@code X,Y,Z,R} in metres, or part of the names of bones or parts
 * @param comb one way for all hair, or null
 * @param groom its strokes go over all else, and its axes have been used to place the model
 * @param partCombs for each part, three floats for each vertex or none; or an empty list
 * @param turn from the model as it is shown to its meshes as they are stored
 */
public record Styling(
        boolean groomed,
        boolean trimmed,
        List<String> bare,
        @Nullable Vector3fc comb,
        Matrix3fc turn,
        List<CoatRegion> regions,
        @Nullable FurGroom groom,
        List<float[]> partCombs) {
    public static final Styling NONE = new Styling(false, false, List.of());
    public static final Styling AUTOMATIC = new Styling(true, true, List.of());

    private static final String NUMBER = "\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)\\s*";

    public Styling(boolean groomed, boolean trimmed, List<String> bare) {
        this(groomed, trimmed, bare, null, new Matrix3f(), List.of(), null, List.of());
    }

    public Styling withRegions(List<CoatRegion> next) {
        return new Styling(groomed, trimmed, bare, comb, turn, next, groom, partCombs);
    }

    public Styling withComb(Vector3fc way) {
        return new Styling(groomed, trimmed, bare, way, turn, regions, groom, partCombs);
    }

    public Styling withGroom(FurGroom next) {
        return new Styling(groomed, trimmed, bare, comb, turn, regions, next, partCombs);
    }

    Styling withPartCombs(List<float[]> next) {
        return new Styling(groomed, trimmed, bare, comb, turn, regions, groom, next);
    }

    Styling withTurn(Matrix3fc next) {
        return new Styling(groomed, trimmed, bare, comb, new Matrix3f(next), regions, groom, partCombs);
    }

    /** As the part is stored; empty if it has none of its own. */
    float[] combsOf(int part) {
        float[] combs = partCombs.isEmpty() || comb != null
                ? new float[0]
                : partCombs.get(part).clone();
        Vector3f way = new Vector3f();
        for (int vertex = 0; vertex < combs.length / 3; vertex++) {
            Vectors.put(Vectors.get(combs, vertex, way).mul(turn), combs, vertex);
        }
        return combs;
    }

    /** Refuses a bare region that the model does not have. */
    void applyTo(FurMeshBuilder builder, Model model) {
        builder.groomed(groomed).trimmed(trimmed);
        if (groom != null) {
            builder.groom(groom);
        }
        builder.axes(new Vector3f(0, 0, 1).mul(turn), new Vector3f(0, 1, 0).mul(turn));
        if (comb != null) {
            Vector3f way = comb.mul(turn, new Vector3f());
            builder.groom(combing -> combing.along(way));
        }
        regions.forEach(region -> builder.region(region.name(), region.place().apply(turn)));
        for (String region : bare) {
            if (region.matches(NUMBER + "(," + NUMBER + ")+")) {
                bareSphere(builder, region);
            } else {
                builder.bare(namesLike(region, model, "--bare")::contains);
            }
        }
    }

    private void bareSphere(FurMeshBuilder builder, String region) {
        double[] sphere = Pattern.compile(",")
                .splitAsStream(region)
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (sphere.length != 4
                || !(sphere[3] > 1e-9)
                || Arrays.stream(sphere).anyMatch(number -> Math.abs(number) > 1e9)) {
            throw new BadInputException("--bare", "a sphere is X,Y,Z,R in metres with R above 0, but was " + region);
        }
        builder.trim(trim -> trim.bareSphere(
                new Vector3f().set(sphere[0], sphere[1], sphere[2]).mul(turn), (float) sphere[3]));
    }

    /** The materials and bones with that in their names. If there are none, the option is refused. */
    public static List<String> namesLike(String region, Model model, String option) {
        List<String> names = Stream.concat(
                        model.parts().stream().map(Part::name), model.skeleton().boneNames().stream())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        List<String> matching = names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(region.toLowerCase(Locale.ROOT)))
                .toList();
        if (region.isBlank() || matching.isEmpty()) {
            throw new BadInputException(
                    option,
                    "no material or bone is called \"" + region + "\", nor any object; give a sphere as X,Y,Z,R"
                            + (names.isEmpty() ? "" : ", or part of: " + String.join(", ", names)));
        }
        return matching;
    }
}
