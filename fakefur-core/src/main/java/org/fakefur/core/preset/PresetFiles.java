package org.fakefur.core.preset;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;

/**
 * Loads and saves coats as JSON, with one object for each group of {@link FurParameter#key() keys}:
 *
 * <pre>{@code
 * {"version": 1, "overcoat": {"length": 25}, "wet": {"specular": 0.2}}
 * }</pre>
 *
 * <p>What is absent takes its default. A file saved by one release loads in every later one. Thread-safe.
 */
public final class PresetFiles {
    static final int VERSION = 1;

    private static final int MAX_BYTES = 1 << 20;

    private PresetFiles() {}

    /**
     * Loads a file in UTF-8, UTF-16 or a code page such as Windows-1252.
     *
     * @throws PresetFormatException if it is not a valid preset
     */
    public static FurParameters load(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads a stream to its end, and leaves it open. {@code source} names it in messages.
     *
     * @throws PresetFormatException if it is not a valid preset
     */
    public static FurParameters read(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new PresetFormatException(source, 1, "larger than 1 MB, so it is not a preset");
        }
        return PresetParser.parse(bytes, source);
    }

    /** Saves every parameter. The file is replaced whole or not at all. */
    public static void save(FurParameters coat, Path file) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = target.resolveSibling(".fakefur-" + UUID.randomUUID() + ".tmp");
        try {
            Files.writeString(draft, toJson(coat));
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The text that {@link #save} writes. It reads back as an equal coat. */
    public static String toJson(FurParameters coat) {
        StringJoiner groups = new StringJoiner(",\n", "{\n", "\n}\n").add("  \"version\": " + VERSION);
        groups().forEach((group, fields) -> {
            StringJoiner lines = new StringJoiner(",\n", "  \"" + group + "\": {\n", "\n  }");
            fields.forEach((field, parameter) -> lines.add("    \"" + field + "\": "
                    + BigDecimal.valueOf(coat.get(parameter))
                            .stripTrailingZeros()
                            .toPlainString()));
            groups.add(lines.toString());
        });
        return groups.toString();
    }

    static Map<String, Map<String, FurParameter>> groups() {
        Map<String, Map<String, FurParameter>> groups = new LinkedHashMap<>();
        for (FurParameter parameter : FurParameter.values()) {
            String[] groupAndField = parameter.key().split("\\.", 2);
            groups.computeIfAbsent(groupAndField[0], unused -> new LinkedHashMap<>())
                    .put(groupAndField[1], parameter);
        }
        return groups;
    }
}
