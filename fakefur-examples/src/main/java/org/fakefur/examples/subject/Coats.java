package org.fakefur.examples.subject;

import java.util.Locale;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.files.BadInputException;

/** Finds the coat that a user names. */
public final class Coats {
    private Coats() {}

    public static FurParameters find(String name) {
        FurParameters preset =
                FurPresets.byName().get(name.toLowerCase(Locale.ROOT).replace('-', '_'));
        if (preset == null) {
            throw new BadInputException(
                    name,
                    "no such preset; choose from "
                            + String.join(", ", FurPresets.byName().keySet()));
        }
        return preset;
    }
}
