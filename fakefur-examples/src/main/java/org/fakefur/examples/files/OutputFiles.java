package org.fakefur.examples.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;

/** Writes files so that a reader sees the old one or the new one, never a part. */
public final class OutputFiles {
    private OutputFiles() {}

    /** The first of name-1.ext, name-2.ext and so on that is not in the folder yet. */
    public static Path unused(Path folder, String name, String extension) {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> folder.resolve(name + "-" + i + "." + extension))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }

    /** Replaces a file, and creates its folder if need be. */
    public static void replace(Path file, byte[] content) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file, "is a folder; name a file to write");
        }
        try {
            // Through a link, so that the link survives.
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                Files.write(target, content); // A device or pipe must not be replaced.
                return;
            }
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path draft = folder.resolve(".fakefur-" + UUID.randomUUID() + ".tmp");
            try {
                Files.write(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException(file, "cannot be written (" + reason(e) + "); choose another place");
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "no permission";
        }
        if (failure instanceof FileAlreadyExistsException e) {
            return e.getFile() + " is not a folder";
        }
        if (failure instanceof FileSystemException e) {
            return Objects.requireNonNullElse(e.getReason(), "its folder cannot be made");
        }
        return String.valueOf(failure.getMessage());
    }
}
