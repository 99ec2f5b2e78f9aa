package org.fakefur.gl;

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

/**
 * Shader text joined from named pieces, which remembers where each line came from. It counts lines itself because
 * drivers disagree about {@code #line}.
 */
final class ShaderSource {
    // Mesa writes "0:12(3):", NVIDIA "0(12) :", and AMD, Intel and Apple "ERROR: 0:12:".
    private static final Pattern LOCATION = Pattern.compile("(?m)^((?:ERROR|WARNING): )?0[:(](\\d{1,9})\\)?");

    private final StringBuilder text = new StringBuilder();
    private final NavigableMap<Integer, String> nameByFirstLine = new TreeMap<>();
    private int nextLine = 1;

    ShaderSource add(String name, String piece) {
        nameByFirstLine.put(nextLine, name);
        // GLSL has no use for a byte order mark, which a hook read from a file may carry.
        for (String line : piece.replace("\uFEFF", "").lines().toList()) {
            text.append(line).append('\n');
            nextLine++;
        }
        return this;
    }

    ShaderSource addResource(String path) {
        try (InputStream in = ShaderSource.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("org/fakefur/gl/" + path
                        + " is not on the classpath; keep the resources of fakefur-gl when repackaging it");
            }
            return add(path, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the shader " + path, e);
        }
    }

    ShaderSource addResources(List<String> paths) {
        paths.forEach(this::addResource);
        return this;
    }

    String text() {
        return text.toString();
    }

    /** Rewrites a driver's log so that it points into the pieces. */
    String locate(String log) {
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
