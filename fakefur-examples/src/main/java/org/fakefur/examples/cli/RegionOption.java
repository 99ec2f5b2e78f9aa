package org.fakefur.examples.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurRegion;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.CoatRegion;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Styling;
import org.fakefur.examples.subject.Coats;
import org.joml.Matrix3fc;
import org.joml.Vector3f;

/** Reads the values of {@code --region}. Those with the same coat are one region. */
final class RegionOption {
    private static final String NAME = "--region";
    private static final String NUMBER = "\\s*[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)\\s*";

    private RegionOption() {}

    static List<CoatRegion> parse(List<String> values, Model model) {
        Map<String, Function<Matrix3fc, FurRegion>> places = new LinkedHashMap<>();
        for (String value : values) {
            String[] coatAndPlace = value.split("@", 2);
            if (coatAndPlace.length < 2 || coatAndPlace[1].isBlank()) {
                throw new BadInputException(NAME, "write it like mane@tail or mane@0,0.6,0.3,0.1, but it was " + value);
            }
            places.merge(
                    coatAndPlace[0],
                    place(coatAndPlace[1], model),
                    (first, second) -> turn -> first.apply(turn).plus(second.apply(turn)));
        }
        if (places.size() > FurRegion.MAX_PER_MESH) {
            throw new BadInputException(
                    NAME, "takes at most " + FurRegion.MAX_PER_MESH + " coats, but was given " + places.size());
        }
        return places.entrySet().stream()
                .map(entry -> {
                    FurParameters coat = Coats.find(entry.getKey());
                    return new CoatRegion(entry.getKey(), entry.getValue(), main -> coat);
                })
                .toList();
    }

    private static Function<Matrix3fc, FurRegion> place(String text, Model model) {
        if (text.matches(NUMBER + "(," + NUMBER + ")+")) {
            return capsule(text);
        }
        FurRegion region = text.matches("(?i).*\\.(png|jpe?g)")
                ? mask(ImageFiles.read(InputFiles.path(text)))
                : named(text, model);
        return turn -> region;
    }

    private static Function<Matrix3fc, FurRegion> capsule(String text) {
        double[] numbers = Pattern.compile(",")
                .splitAsStream(text)
                .mapToDouble(Double::parseDouble)
                .toArray();
        int last = numbers.length - 1;
        if ((last != 3 && last != 6) || !(numbers[last] > 1e-9)) {
            throw new BadInputException(
                    NAME,
                    "a ball is X,Y,Z,R and a capsule X,Y,Z,X,Y,Z,R, in metres with R above 0, but it was " + text);
        }
        return turn -> FurRegion.ofCapsule(
                new Vector3f().set(numbers[0], numbers[1], numbers[2]).mul(turn),
                new Vector3f()
                        .set(numbers[last - 3], numbers[last - 2], numbers[last - 1])
                        .mul(turn),
                (float) numbers[last]);
    }

    private static FurRegion mask(Image image) {
        byte[] reds = new byte[image.pixels().length];
        for (int at = 0; at < reds.length; at++) {
            reds[at] = (byte)
                    (image.pixels()[(image.height() - 1 - at / image.width()) * image.width() + at % image.width()]
                            >> 16);
        }
        return FurRegion.ofMask(image.width(), image.height(), reds);
    }

    private static FurRegion named(String text, Model model) {
        List<String> matching = Styling.namesLike(text, model, NAME);
        return FurRegion.ofBones(matching.stream()
                        .filter(model.skeleton().boneNames()::contains)
                        .toArray(String[]::new))
                .plus(FurRegion.ofMaterials(model.parts().stream()
                        .map(Part::name)
                        .filter(matching::contains)
                        .toArray(String[]::new)));
    }
}
