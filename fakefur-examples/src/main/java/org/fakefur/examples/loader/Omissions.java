package org.fakefur.examples.loader;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Surface;

/** Gathers what a model is drawn without, and warns of each thing once. */
final class Omissions {
    private final Path file;
    private final Consumer<String> warnings;
    private final Set<String> kinds = new LinkedHashSet<>();
    private final Map<Object, Optional<Image>> images = new HashMap<>();

    Omissions(Path file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    void addIf(boolean present, String kind) {
        if (present) {
            kinds.add(kind);
        }
    }

    /** Reads an image the first time that it is asked for. One that cannot be had is a warning. */
    Optional<Image> image(Object key, Supplier<Image> read) {
        return images.computeIfAbsent(key, unused -> {
            try {
                return Optional.of(read.get());
            } catch (BadInputException e) {
                warnings.accept(e.getMessage() + " (drawn without it)");
                return Optional.empty();
            }
        });
    }

    /** The opacity to draw with. Fur cannot be blended, so what is mostly opaque is wholly so. */
    float opacity(float given) {
        addIf(given > Surface.MOST_CLEAR_OPACITY && given < 1, "transparency of under a half");
        return given > Surface.MOST_CLEAR_OPACITY ? 1 : Math.max(0, given);
    }

    void report() {
        if (!kinds.isEmpty()) {
            warnings.accept(file + ": left out: " + Preflight.oneLine(String.join(", ", kinds)));
        }
    }
}
