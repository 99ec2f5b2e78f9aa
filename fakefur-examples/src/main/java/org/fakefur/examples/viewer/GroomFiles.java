package org.fakefur.examples.viewer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fakefur.core.body.FurGroom;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/** Where one subject's groom is saved, and where its unsaved strokes are kept until then. */
final class GroomFiles {
    private final Path folder;
    private final String stem;
    private @Nullable Path file;
    private @Nullable Path recovery;

    /** With no file, the first save chooses a new one in the folder. */
    GroomFiles(Path folder, String modelName, @Nullable Path file) {
        this.folder = folder;
        this.file = file;
        stem = modelName.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    Path save(FurGroom groom) {
        Path usual = folder.resolve(stem + ".groom");
        Path target = file != null ? file : Files.exists(usual) ? OutputFiles.unused(folder, stem, "groom") : usual;
        file = write(groom, target);
        return target.toAbsolutePath();
    }

    /** Writes the recovery file: in the folder or, if that cannot be written, among the system's temporary files. */
    Path keep(FurGroom groom) {
        try {
            recovery =
                    write(groom, recovery != null ? recovery : OutputFiles.unused(folder, stem + "-unsaved", "groom"));
        } catch (BadInputException refusal) {
            try {
                recovery = write(groom, Files.createTempFile(stem + "-unsaved-", ".groom"));
            } catch (IOException e) {
                throw new BadInputException("the unsaved strokes cannot be kept: " + refusal.getMessage());
            }
        }
        return recovery.toAbsolutePath();
    }

    void deleteRecovery() {
        if (recovery != null && recovery.toFile().delete()) {
            recovery = null;
        }
    }

    private static Path write(FurGroom groom, Path target) {
        OutputFiles.replace(target, groom.toJson().getBytes(StandardCharsets.UTF_8));
        return target;
    }
}
