package org.fakefur.examples.tools.figures;

import java.util.EnumSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.AnimatedGif;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.playground.Script;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.PlaygroundScene;
import org.fakefur.examples.scene.Scene;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;

/** Every picture that the README and the manual show. Needs a current context. */
public final class ManualPictures {
    private ManualPictures() {}

    public static void draw(BiConsumer<String, Image> pictures) {
        Look look = Look.staged(Shading.PHYSICAL, null);
        try (Sitter dachshund = new Sitter(Subject.of(Animal.DACHSHUND), look)) {

            Look strands = Look.staged(Shading.PHYSICAL, FurDetail.STRANDS);
            Shot near = dachshund.shot().withCamera(dachshund.shot().camera().magnified(4));
            pictures.accept(
                    "strands",
                    new Sheet("")
                            .row()
                            .add(
                                    "far field",
                                    dachshund.picture(Look.staged(Shading.PHYSICAL, FurDetail.FAR), near, 400))
                            .add("strands, dry", dachshund.picture(strands, near, 400))
                            .add("strands, half-way", dachshund.picture(strands, near.withWetness(0.5f, 0), 400))
                            .add("strands, soaked", dachshund.picture(strands, near.withWetness(1, 0), 400))
                            .image());
            pictures.accept("maps", Experiments.maps(dachshund, 360));
            for (FurParameter parameter : FurParameter.values()) {
                pictures.accept(parameter.key(), ParameterStrips.strip(dachshund, parameter, 220));
            }
        }
        Model furnished =
                Subject.open(Animal.DOG.label(), Placement.GUESS, note -> {}).model();
        try (Sitter dog = new Sitter(new Subject(furnished, FurPresets.FOX), look)) {
            pictures.accept(
                    "cover",
                    new Sheet("")
                            .row()
                            .add("dry", dog.picture(dog.shot(), 900))
                            .add("soaked", dog.picture(dog.shot().withWetness(1, 0), 900))
                            .image());
            pictures.accept("shells", shells(dog));
            Shot close =
                    dog.shot().withCamera(dog.shot().camera().magnified(2.6f)).withCoat(FurPresets.HUSKY);
            pictures.accept(
                    "close-up",
                    new Sheet("")
                            .row()
                            .add("dry", dog.picture(close, 700))
                            .add("soaked", dog.picture(close.withWetness(1, 0), 700))
                            .image());
        }
        pictures.accept("fluids", fluids());
        pictures.accept("brushes", BrushStrip.draw(look));
        Sheet animals = new Sheet("").row();
        for (Animal animal : EnumSet.complementOf(EnumSet.of(Animal.BLACK_DACHSHUND))) {
            try (Sitter sitter = new Sitter(Subject.of(animal), look)) {
                (animal == Animal.DOG ? animals.row() : animals)
                        .add(animal.label(), sitter.picture(sitter.shot(), 720));
                if (animal == Animal.DOG) {
                    pictures.accept("wetting", Experiments.sequence(sitter, false, 400));
                }
            }
        }
        pictures.accept("animals", animals.image());
        pictures.accept("accuracy", AccuracyPlot.draw());
    }

    /** The README's animation, as a GIF. It is small and slightly lossy, to keep the manual light. */
    public static byte[] playground() {
        int framesPerSecond = 8;
        int count = Math.round(framesPerSecond * Script.SECONDS);
        AnimatedGif gif = new AnimatedGif(framesPerSecond, 36);
        try (Scene scene = new PlaygroundScene(
                new Subject(Animal.DOG.generate(), PlaygroundScene.COAT),
                Look.staged(Shading.PHYSICAL, null),
                432,
                243)) {
            IntStream.range(0, count).forEach(index -> gif.add(scene.frame(index, count)));
        }
        return gif.encode();
    }

    private static Image shells(Sitter dog) {
        Look shells = dog.look.withHairBudget(0);
        Shot shot = dog.shot();
        try (FurScene scene = FurScene.create()) {
            FurBody blown = scene.add(FurMeshes.of(dog.subject.model(), false));
            blown.motion().setWind(0, 0, 7);
            return new Sheet("")
                    .row()
                    .add("strands", dog.picture(dog.look.withMaxShells(0), shot, 520))
                    .add("shells", dog.picture(shells, shot, 520))
                    .add("in a 7 m/s tail wind", dog.picture(shells, shot.withBody(blown), 520))
                    .add("soaked", dog.picture(shells, shot.withWetness(1, 0), 520))
                    .image();
        }
    }

    private static Image fluids() {
        Model model = Animal.DOG.generate();
        try (Sitter dog = new Sitter(new Subject(model, FurPresets.HUSKY), Look.staged(Shading.PHYSICAL, null));
                FurScene scene = FurScene.create()) {
            FurBody body = scene.add(FurMeshes.of(model, true));
            Shot shot = dog.shot().withBody(body);
            FurCharacter character =
                    FurMeshes.pose(body, shot.place(), shot.bones()).character();
            character.immerse(Fluids.MUD, new Vector3f(0, 0.2f, 0), new Vector3f(0, 1, 0), 0.3);
            character.rain(Fluids.SNOW, new Vector3f(0, -1, 0), 0.1f, 0, 20);
            List<Fluid> fluids = List.of(Fluids.BLOOD, Fluids.PAINT, Fluids.SLIME, Fluids.HONEY);
            for (int i = 0; i < fluids.size(); i++) {
                Vector3f velocity = new Vector3f(-3, -1, -1);
                character.splash(
                        character.locate(new Vector3f(0.12f, 0.46f, 0.22f - 0.155f * i), new Vector3f(-1, 0, 0)),
                        fluids.get(i),
                        i == 0 ? 40 : 110,
                        velocity);
            }
            scene.advance(10);
            scene.painter().paint(Integer.MAX_VALUE);
            Sheet sheet = new Sheet("").row().add("blood, paint, slime, honey, mud and snow", dog.picture(shot, 800));
            character.advance(600);
            scene.painter().paint(Integer.MAX_VALUE);
            return sheet.add("ten minutes later", dog.picture(shot, 800)).image();
        }
    }
}
