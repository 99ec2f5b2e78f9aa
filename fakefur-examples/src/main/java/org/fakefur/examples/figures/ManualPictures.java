package org.fakefur.examples.figures;

import java.util.EnumSet;
import java.util.function.BiConsumer;
import org.fakefur.core.FurParameter;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurDetail;

/** Every picture that the README and the manual show. Needs a current context. */
public final class ManualPictures {
    private ManualPictures() {}

    public static void draw(BiConsumer<String, Image> pictures) {
        Look look = Look.staged(Shading.PHYSICAL, null);
        try (Sitter dachshund = new Sitter(Subject.of(Animal.DACHSHUND), look)) {
            Sheet cover = new Sheet("").row();
            cover.add("dry", dachshund.picture(dachshund.shot(), 800));
            cover.add("soaked", dachshund.picture(dachshund.shot().withWetness(1, 0), 800));
            pictures.accept("dachshund", cover.image());
            Shot near = dachshund.shot().withCamera(dachshund.shot().camera().magnified(4));
            pictures.accept(
                    "strands",
                    new Sheet("")
                            .row()
                            .add(
                                    "far field",
                                    dachshund.picture(Look.staged(Shading.PHYSICAL, FurDetail.FAR), near, 400))
                            .add("strands, dry", dachshund.picture(near, 400))
                            .add("strands, half-way", dachshund.picture(near.withWetness(0.5f, 0), 400))
                            .add("strands, soaked", dachshund.picture(near.withWetness(1, 0), 400))
                            .image());
            pictures.accept("maps", Experiments.maps(dachshund, 360));
            for (FurParameter parameter : FurParameter.values()) {
                pictures.accept(parameter.key(), ParameterStrips.strip(dachshund, parameter, 220));
            }
        }
        Sheet animals = new Sheet("").row();
        for (Animal animal : EnumSet.complementOf(EnumSet.of(Animal.DACHSHUND))) {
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
}
