package org.fakefur.examples.playground;

import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Texture;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurMap;

/** Makes the bundled dog pale, since honey hardly shows on its own gold. */
final class Bleach {
    private static final int CREAM = 0xE4DCCF;

    private Bleach() {}

    /** Any other subject, or the dog in a flat colour, is returned as it is. */
    static Subject applied(Subject subject) {
        if (!subject.model().name().equals(Animal.DOG.label())) {
            return subject;
        }
        return new Subject(
                subject.model().withSurfaces(surface -> {
                    Texture colors = surface.maps().get(FurMap.COLOR);
                    return colors == null ? surface : surface.withMap(FurMap.COLOR, new Texture(pale(colors.image())));
                }),
                subject.coat());
    }

    private static Image pale(Image golden) {
        Image pale = new Image(golden.width(), golden.height(), golden.pixels().clone());
        for (int i = 0; i < pale.pixels().length; i++) {
            // By its red, so that the eyes, nose and lips stay dark.
            float red = (golden.pixels()[i] >> 16 & 255) / 255f;
            pale.blend(i % pale.width(), i / pale.width(), CREAM, 0.75f * Math.max(0, Math.min(1, 3 * red - 1)));
        }
        return pale;
    }
}
