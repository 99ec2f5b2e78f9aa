package org.fakefur.examples.subject;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.animals.Furnishings;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.loader.ModelFiles;
import org.fakefur.examples.model.Axis;
import org.fakefur.examples.model.CoatRegion;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.model.Sphere;
import org.fakefur.examples.model.Styling;

/**
 * A placed model with the coat that suits it.
 *
 * @param placement what took it from its file, with nothing left to guess
 */
public record Subject(Model model, FurParameters coat, Placement placement) {
    public static final String DEFAULT = "dachshund";

    // Chosen: larger than a horse, with hair that is under ten pixels long where the animal fills a small picture.
    private static final float LARGE_METRES = 2.5f;
    private static final float LEAST_HAIR_SHARE = 0.02f;

    private static final Map<Animal, Subject> GENERATED = new ConcurrentHashMap<>();

    /** Of a model that was made in its place. */
    public Subject(Model model, FurParameters coat) {
        this(model, coat, new Placement(model.bounds().longestSide(), Axis.PLUS_Z, Axis.PLUS_Y));
    }

    /** The subjects that need no file. */
    public static List<String> bundledNames() {
        return Stream.concat(Arrays.stream(Animal.values()).map(Animal::label), Stream.of("sphere"))
                .toList();
    }

    /** Opens a bundled subject or a model file. {@code notes} hears guesses and warnings. */
    public static Subject open(String nameOrPath, Placement placement, Consumer<String> notes) {
        Subject subject = open(nameOrPath, placement, true, List.of(), notes);
        subject.noteIfBald(notes);
        return subject;
    }

    /** With a choice of trimming. Bundled subjects have maps, so nothing is guessed for them. */
    public static Subject open(
            String nameOrPath, Placement placement, boolean guessTrim, List<String> bare, Consumer<String> notes) {
        String name = nameOrPath.toLowerCase(Locale.ROOT).replace('_', '-');
        if (bundledNames().contains(name)) {
            Subject bundled = bundled(name);
            boolean staysPut = placement.equals(Placement.GUESS) || placement.equals(bundled.placement);
            Placement chosen = staysPut ? bundled.placement : placement.guessedFor(bundled.model, notes);
            Model placed = staysPut ? bundled.model : chosen.apply(bundled.model, notes);
            List<CoatRegion> regions = name.equals(Animal.DOG.label()) ? Furnishings.of(bundled.model) : List.of();
            return new Subject(
                    placed.withStyling(new Styling(false, false, bare).withRegions(regions)), bundled.coat, chosen);
        }
        Path file = InputFiles.path(nameOrPath);
        if (name.matches("[\\w-]+") && !Files.exists(file)) {
            throw new BadInputException(
                    nameOrPath, "no such subject; give a model file, or one of " + String.join(", ", bundledNames()));
        }
        Model model = ModelFiles.load(file, warning -> notes.accept("warning: " + warning));
        Placement chosen = placement.guessedFor(model, notes);
        return new Subject(
                chosen.apply(model, notes).withStyling(new Styling(true, guessTrim, bare)), FurPresets.DOG, chosen);
    }

    /** Says why, if it is so large that its hair hardly shows. Many files are not in metres. */
    public void noteIfBald(Consumer<String> notes) {
        float metres = model.bounds().longestSide();
        double millimetres = coat.get(FurParameter.HAIR_LENGTH);
        if (metres > LARGE_METRES && millimetres < LEAST_HAIR_SHARE * 1000 * metres) {
            notes.accept(String.format(
                    Locale.ROOT,
                    "note: at %.1f m long it may look bald, since its hair is %.0f mm; give its real size, such as --length 0.8 for a dog, or a preset with longer hair",
                    metres,
                    millimetres));
        }
    }

    /** Each takes seconds to generate, so it is kept. */
    public static Subject of(Animal animal) {
        return GENERATED.computeIfAbsent(animal, unused -> new Subject(animal.generate(), animal.coat()));
    }

    private static Subject bundled(String name) {
        return Arrays.stream(Animal.values())
                .filter(animal -> animal.label().equals(name))
                .findFirst()
                .map(Subject::of)
                .orElseGet(() -> new Subject(Sphere.model(), FurPresets.DACHSHUND));
    }
}
