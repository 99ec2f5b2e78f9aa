package org.fakefur.examples.tools.figures;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.subject.Subject;
import org.jspecify.annotations.Nullable;

/** Every experiment of the paper, as named sheets. Needs a current context. */
public final class Figures {
    private Figures() {}

    /** With the bundled animals, in the paper's presets unless {@code coat} is given. */
    public static void ofAnimals(@Nullable FurParameters coat, Look look, int width, BiConsumer<String, Image> sheets) {
        Map<Animal, Sitter> sitters = new EnumMap<>(Animal.class);
        try {
            for (Animal animal : Animal.values()) {
                sitters.put(
                        animal,
                        new Sitter(new Subject(animal.generate(), coat != null ? coat : paperCoat(animal)), look));
            }
            Function<Animal, Sitter> sitter = animal -> Objects.requireNonNull(sitters.get(animal));
            sheets.accept(
                    "black-dachshund-wet",
                    Experiments.wetnessLevels(sitter.apply(Animal.BLACK_DACHSHUND), width * 3 / 2, 0, 1));
            sitters.forEach((animal, each) -> individual("-" + animal.label(), each, width, sheets));
            common(
                    List.copyOf(sitters.values()),
                    sitter.apply(Animal.DOG),
                    sitter.apply(Animal.TIGER),
                    sitter.apply(Animal.DACHSHUND),
                    width,
                    sheets);
        } finally {
            sitters.values().forEach(Sitter::close);
        }
    }

    /** With one subject in every role. */
    public static void of(Subject subject, Look look, int width, BiConsumer<String, Image> sheets) {
        try (Sitter sitter = new Sitter(subject, look)) {
            individual("", sitter, width, sheets);
            common(List.of(sitter), sitter, sitter, sitter, width, sheets);
        }
    }

    private static void individual(String suffix, Sitter sitter, int width, BiConsumer<String, Image> sheets) {
        sheets.accept("wetting" + suffix, Experiments.sequence(sitter, false, width));
        sheets.accept("drying" + suffix, Experiments.sequence(sitter, true, width));
        if (!sitter.subject.model().parts().get(0).surface().maps().isEmpty()) {
            sheets.accept("maps" + suffix, Experiments.maps(sitter, width));
        }
    }

    private static void common(
            List<Sitter> all,
            Sitter forLevels,
            Sitter forScales,
            Sitter forStrips,
            int width,
            BiConsumer<String, Image> sheets) {
        sheets.accept("comparison", Experiments.comparison(all, width));
        sheets.accept("wetness-levels", Experiments.wetnessLevels(forLevels, width, 0, 0.5f, 1));
        sheets.accept("scales", Experiments.scales(forScales, width));
        for (FurParameter parameter : FurParameter.values()) {
            sheets.accept("parameter-" + parameter.key(), ParameterStrips.strip(forStrips, parameter, width * 2 / 3));
        }
    }

    private static FurParameters paperCoat(Animal animal) {
        return switch (animal) {
            case DACHSHUND, BLACK_DACHSHUND, DALMATIAN -> FurPresets.PAPER_DACHSHUND;
            case DOG -> FurPresets.PAPER_DOG;
            case TIGER -> FurPresets.PAPER_TIGER;
        };
    }
}
