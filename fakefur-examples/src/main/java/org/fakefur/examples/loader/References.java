package org.fakefur.examples.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fakefur.examples.files.BadInputException;

/** Finds the files that a model names, however the exporter's machine spelled them. */
final class References {
    private References() {}

    /**
     * Tries the name as written, with slashes, URL-decoded, and lastly alone beside the model or in its textures.
     *
     * @throws BadInputException if it is nowhere
     */
    static Path require(Path model, String reference) {
        Path folder = Objects.requireNonNull(model.toAbsolutePath().getParent());
        String slashed = reference.strip().replace('\\', '/');
        String decoded = urlDecoded(slashed);
        String alone = decoded.substring(decoded.lastIndexOf('/') + 1);
        return Stream.of(reference, slashed, decoded, alone, "textures/" + alone)
                .flatMap(candidate -> find(folder, candidate).stream())
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        model, "\"" + Preflight.oneLine(reference) + "\" is missing; " + advice(reference)));
    }

    /** Why a reference was not found, and the fix. */
    private static String advice(String reference) {
        Charset fileNames = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        return fileNames.newEncoder().canEncode(urlDecoded(reference))
                ? "put it beside the model"
                : "non-ASCII paths need a UTF-8 locale, so set LC_ALL=C.UTF-8";
    }

    private static Optional<Path> find(Path folder, String relative) {
        try {
            Path path = folder.resolve(relative);
            if (!Files.exists(path)) {
                path = folder;
                for (Path step : Path.of(relative)) {
                    path = childIgnoringCase(path, step.toString());
                }
            }
            return Optional.of(path).filter(Files::isRegularFile);
        } catch (InvalidPathException | IOException e) {
            return Optional.empty();
        }
    }

    // Windows and macOS ignore case, and macOS stores accents decomposed.
    private static Path childIgnoringCase(Path folder, String name) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child ->
                            composed(String.valueOf(child.getFileName())).equalsIgnoreCase(composed(name)))
                    .findFirst()
                    .orElse(folder.resolve(name));
        }
    }

    private static String composed(String name) {
        return java.text.Normalizer.normalize(name, java.text.Normalizer.Form.NFC);
    }

    private static String urlDecoded(String reference) {
        try {
            return URLDecoder.decode(reference.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return reference;
        }
    }
}
