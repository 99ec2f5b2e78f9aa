package org.fakefur.examples.tools.bench;

import java.util.function.Consumer;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Model;

/** What a benchmark runs on. {@code notes} hears figures that are not ratios. */
public record Trial(Model subject, FurParameters coat, int width, int height, int rounds, Consumer<String> notes) {
    float aspect() {
        return (float) width / height;
    }
}
