package org.fakefur.examples.subject;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.preset.PresetFiles;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;

/** Finds and saves the coats and grooms that users name. */
public final class Coats {
    /** The most that the library reads. */
    private static final int GROOM_MEGABYTES = 16;

    private Coats() {}

    /** A built-in preset, or a preset file. */
    public static FurParameters find(String nameOrPath) {
        FurParameters preset =
                FurPresets.byName().get(nameOrPath.toLowerCase(Locale.ROOT).replace('-', '_'));
        if (preset != null) {
            return preset;
        }
        Path file = InputFiles.path(nameOrPath);
        if (nameOrPath.matches("[\\w-]+") && !Files.exists(file)) {
            throw new BadInputException(
                    nameOrPath,
                    "no such preset; give a file, or one of "
                            + String.join(", ", FurPresets.byName().keySet()));
        }
        try {
            return PresetFiles.read(new ByteArrayInputStream(InputFiles.bytes(file)), file.toString());
        } catch (IOException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    public static FurGroom groom(Path file) {
        try {
            return FurGroom.read(new ByteArrayInputStream(InputFiles.bytes(file, GROOM_MEGABYTES)), file.toString());
        } catch (IOException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    public static void save(FurParameters coat, Path file) {
        OutputFiles.replace(file, PresetFiles.toJson(coat).getBytes(UTF_8));
    }
}
