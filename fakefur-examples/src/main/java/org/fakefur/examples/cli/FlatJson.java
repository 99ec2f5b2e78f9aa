package org.fakefur.examples.cli;

import java.util.Locale;
import java.util.StringJoiner;

/** One JSON object of numbers, on one line. */
final class FlatJson {
    private final StringJoiner fields = new StringJoiner(", ", "{", "}");

    FlatJson put(String name, double value) {
        fields.add(String.format(Locale.ROOT, "\"%s\": %.4f", name, value));
        return this;
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}
