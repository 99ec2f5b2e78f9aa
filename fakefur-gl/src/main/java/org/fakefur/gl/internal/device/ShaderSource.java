package org.fakefur.gl.internal.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Shader text joined from named pieces, which remembers where each line came from. It counts lines itself because
 * drivers disagree about {@code #line}.
 */
public final class ShaderSource {
    // Mesa writes "0:12(3):", NVIDIA "0(12) :", and AMD, Intel and Apple "ERROR: 0:12:".
    private static final Pattern LOCATION = Pattern.compile("(?m)^((?:ERROR|WARNING): )?0[:(](\\d{1,9})\\)?");

    private static final String DEFINE = "#define FAKEFUR_";

    private final StringBuilder text = new StringBuilder();
    private final NavigableMap<Integer, String> nameByFirstLine = new TreeMap<>();
    private int nextLine = 1;

    public ShaderSource add(String name, String piece) {
        nameByFirstLine.put(nextLine, name);
        // GLSL has no use for a byte order mark, which a hook read from a file may carry.
        for (String line : piece.replace("\uFEFF", "").lines().toList()) {
            text.append(line).append('\n');
            nextLine++;
        }
        return this;
    }

    /** The path is from org/fakefur/gl. */
    public ShaderSource addResource(String path) {
        return add(path, read(path));
    }

    public static String read(String path) {
        try (InputStream in = ShaderSource.class.getResourceAsStream("/org/fakefur/gl/" + path)) {
            if (in == null) {
                throw new IllegalStateException("org/fakefur/gl/" + path
                        + " is not on the classpath; keep the resources of fakefur-gl when repackaging it");
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the shader " + path, e);
        }
    }

    public ShaderSource addResources(List<String> paths) {
        paths.forEach(this::addResource);
        return this;
    }

    public String text() {
        return text.toString();
    }

    /** Its last piece, and the switches in its first. */
    public String summary() {
        String header = text.toString()
                .lines()
                .limit(Objects.requireNonNullElse(nameByFirstLine.higherKey(1), 1) - 1L)
                .filter(line -> line.startsWith(DEFINE))
                .map(line -> line.substring(DEFINE.length()))
                .collect(Collectors.joining(", "));
        return nameByFirstLine.lastEntry().getValue() + " with " + header;
    }

    /** Rewrites a driver's log so that it points into the pieces. */
    public String locate(String log) {
        return LOCATION.matcher(log).replaceAll(match -> {
            int line = Integer.parseInt(match.group(2));
            Map.Entry<Integer, String> piece = nameByFirstLine.floorEntry(line);
            String place = piece == null
                    ? match.group()
                    : Objects.requireNonNullElse(match.group(1), "") + piece.getValue() + ":"
                            + (line - piece.getKey() + 1);
            return Matcher.quoteReplacement(place);
        });
    }
}
