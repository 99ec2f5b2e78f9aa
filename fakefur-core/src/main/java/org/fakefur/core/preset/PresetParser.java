package org.fakefur.core.preset;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurParametersBuilder;

/** Reads one preset, and refuses anything in it that it would otherwise have to ignore. */
final class PresetParser {
    // People edit these files by hand.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .build();

    private final JsonParser json;
    private final String source;
    private final Map<String, Map<String, FurParameter>> groups = PresetFiles.groups();
    private final Set<String> seen = new HashSet<>();
    private final FurParametersBuilder coat = FurParameters.builder();

    private PresetParser(JsonParser json, String source) {
        this.json = json;
        this.source = source;
    }

    static FurParameters parse(byte[] bytes, String source) throws IOException {
        try {
            try {
                return parse(JSON.createParser(bytes), JSON.createParser(bytes), source);
            } catch (JsonProcessingException e) {
                if (!String.valueOf(e.getOriginalMessage()).contains("UTF-8")) {
                    throw e;
                }
                // Keys and numbers are ASCII, so it does not matter what code page the comments are in.
                String text = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "");
                return parse(JSON.createParser(text), JSON.createParser(text), source);
            }
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            throw new PresetFormatException(source, line, SyntaxErrors.explain(String.valueOf(e.getOriginalMessage())));
        } catch (CharConversionException e) {
            throw new PresetFormatException(source, 1, "not text; save it as UTF-8 or UTF-16");
        }
    }

    private static FurParameters parse(JsonParser first, JsonParser second, String source) throws IOException {
        try (first;
                second) {
            // The version first, wherever it stands: a newer file's unknown keys are not typos.
            new PresetParser(first, source).checkVersion();
            return new PresetParser(second, source).readCoat();
        }
    }

    private void checkVersion() throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw problem("a preset is a JSON object, such as {\"version\": 1, \"overcoat\": {\"length\": 25}}");
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            boolean isVersion = json.currentName().equals("version");
            json.nextToken();
            if (isVersion) {
                double version = number("version");
                if (version != PresetFiles.VERSION) {
                    throw problem(
                            version > PresetFiles.VERSION
                                    ? "version " + json.getText() + " is newer than this fakefur, which reads "
                                            + PresetFiles.VERSION + "; upgrade fakefur"
                                    : "version must be " + PresetFiles.VERSION + ", was " + json.getText());
                }
            }
            json.skipChildren();
        }
        if (json.nextToken() != null) {
            throw problem("there is more after the preset's closing brace");
        }
    }

    private FurParameters readCoat() throws IOException {
        json.nextToken();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String group = json.currentName();
            once(group);
            Map<String, FurParameter> fields = groups.get(group);
            if (fields != null) {
                readGroup(group, fields);
            } else if (group.equals("version")) {
                json.nextToken();
            } else {
                throw unknown(
                        group,
                        Stream.concat(Stream.of("version"), groups.keySet().stream())
                                .toList());
            }
        }
        return coat.build();
    }

    private void readGroup(String group, Map<String, FurParameter> fields) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw problem(group + " must be an object with any of " + String.join(", ", fields.keySet()));
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            FurParameter parameter = fields.get(json.currentName());
            if (parameter == null) {
                throw unknown(json.currentName(), List.copyOf(fields.keySet()));
            }
            once(parameter.key());
            json.nextToken();
            try {
                coat.set(parameter, number(parameter.key()));
            } catch (IllegalArgumentException e) {
                throw problem(parameter.key() + " must be " + parameter.limits() + ", was " + json.getText());
            }
        }
    }

    private double number(String key) throws IOException {
        if (!json.currentToken().isNumeric()) {
            throw problem(key + " must be a number with no quotes, was "
                    + (json.currentToken() == JsonToken.VALUE_STRING ? '"' + json.getText() + '"' : json.getText()));
        }
        return json.getDoubleValue();
    }

    private void once(String key) throws PresetFormatException {
        if (!seen.add(key)) {
            throw problem(key + " is given twice; remove one");
        }
    }

    private PresetFormatException unknown(String key, List<String> known) {
        String nearest = Collections.min(known, Comparator.comparingInt(each -> editDistance(key, each)));
        return problem("unknown key \"" + key + "\"; "
                + (editDistance(key, nearest) <= 2
                        ? "did you mean \"" + nearest + "\"?"
                        : "the keys here are " + String.join(", ", known)));
    }

    private PresetFormatException problem(String problem) {
        return new PresetFormatException(
                source, Math.max(1, json.currentTokenLocation().getLineNr()), problem);
    }

    // Levenshtein's, ignoring case.
    private static int editDistance(String one, String other) {
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < other.length(); j++) {
                int replaced = diagonal + (one.regionMatches(true, i, other, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, 1 + Math.min(row[j], row[j + 1]));
            }
        }
        return row[other.length()];
    }
}
