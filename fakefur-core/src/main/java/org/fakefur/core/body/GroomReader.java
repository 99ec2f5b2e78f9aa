package org.fakefur.core.body;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.GroomData;
import org.fakefur.core.body.internal.Shape;
import org.fakefur.core.body.internal.Stroke;
import org.fakefur.core.preset.PresetFiles;
import org.joml.Vector3f;

/** Reads one groom file, and refuses anything in it that is missing, unknown or out of range. */
final class GroomReader {
    static final int VERSION = 1;

    private static final int MAX_MEGABYTES = 16;
    // As in presets, since people edit the coats by hand.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final String text;
    private final String source;
    private final JsonParser json;
    private final Map<String, FurParameters> regionCoats = new HashMap<>();

    private GroomReader(String text, String source, JsonParser json) {
        this.text = text;
        this.source = source;
        this.json = json;
    }

    static GroomData read(InputStream in, String source) throws IOException {
        String text = text(in, source);
        try (JsonParser first = JSON.createParser(text);
                JsonParser second = JSON.createParser(text)) {
            // The version first, wherever it stands: a newer file's unknown keys are not damage.
            new GroomReader(text, source, first).checkVersion();
            return new GroomReader(text, source, second).groom();
        } catch (JsonProcessingException e) {
            String complaint = String.valueOf(e.getOriginalMessage());
            throw problem(
                    source,
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    complaint.contains("end-of-input")
                                    || (text.startsWith("{") && !text.strip().endsWith("}"))
                            ? "the file is cut short; save or copy it again"
                            : "damaged, or not a groom file: " + complaint.replaceAll("\\s+", " "));
        }
    }

    private static String text(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
        if (bytes.length > MAX_MEGABYTES << 20) {
            throw problem(source, 1, "larger than " + MAX_MEGABYTES + " MB, so it is not a groom file");
        }
        // Both of UTF-16's byte order marks start with a byte that UTF-8 never has.
        boolean isUtf16 = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
        return new String(bytes, isUtf16 ? UTF_16 : UTF_8).replaceFirst("^\uFEFF", "");
    }

    private void checkVersion() throws IOException {
        boolean found = false;
        boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
        while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
            json.nextToken();
            if (json.currentName().equals("groom")) {
                found = true;
                if (number() > VERSION) {
                    throw problem("version " + json.getText() + " is newer than this fakefur, which reads " + VERSION
                            + "; upgrade fakefur");
                }
                expect(number() == VERSION, "the version, " + VERSION);
            }
            json.skipChildren();
        }
        if (!found) {
            throw problem(
                    source, 1, "not a groom file, which has \"groom\": " + VERSION + "; save one from the viewer");
        }
        if (json.nextToken() != null) {
            throw problem("there is more after the groom's closing brace");
        }
    }

    private GroomData groom() throws IOException {
        Vector3f forward = new Vector3f();
        Vector3f up = new Vector3f();
        float length = 0;
        boolean trimmed = true;
        FurParameters coat = FurParameters.builder().build();
        float middle = 0;
        float[] landmarks = {};
        List<Stroke> strokes = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        json.nextToken();
        try {
            while (nextKey(seen)) {
                switch (json.currentName()) {
                    case "groom" -> {}
                    case "forward" -> forward = vector();
                    case "up" -> up = vector();
                    case "length" -> length = number();
                    case "trimmed" -> trimmed = flag();
                    case "coat" -> coat = coat();
                    case "regions" -> readRegions();
                    case "middle" -> middle = number();
                    case "landmarks" -> landmarks = numbers();
                    case "strokes" -> strokes = strokes();
                    default -> throw unknownKey();
                }
            }
            require(seen, "forward", "up", "length", "coat", "middle", "landmarks", "strokes");
            strokes.replaceAll(stroke -> stroke.withCoat(regionCoats.get(stroke.region())));
            return new GroomData(
                    source, forward, up, length, trimmed, coat, new Shape(landmarks, middle), List.copyOf(strokes));
        } catch (IllegalArgumentException e) {
            throw problem(String.valueOf(e.getMessage()));
        }
    }

    private void readRegions() throws IOException {
        expect(json.hasToken(JsonToken.START_OBJECT), "an object");
        Set<String> names = new HashSet<>();
        while (nextKey(names)) {
            if (names.size() > FurRegion.MAX_PER_MESH) {
                throw problem("there are more than " + FurRegion.MAX_PER_MESH + " regions");
            }
            regionCoats.put(json.currentName(), coat());
        }
    }

    private List<Stroke> strokes() throws IOException {
        expect(json.hasToken(JsonToken.START_ARRAY), "a list");
        List<Stroke> strokes = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            strokes.add(stroke());
        }
        return strokes;
    }

    private Stroke stroke() throws IOException {
        if (!json.hasToken(JsonToken.START_OBJECT)) {
            throw problem("a stroke must be an object, was " + json.getText());
        }
        Stroke.Brush brush = Stroke.Brush.COMB;
        String region = "";
        float radius = 0;
        float margin = 0;
        float amount = 1;
        float strength = 1;
        boolean mirrored = false;
        float[] points = {};
        Set<String> seen = new HashSet<>();
        while (nextKey(seen)) {
            switch (json.currentName()) {
                case "brush" -> brush = Stroke.Brush.labelled(string());
                case "region" -> region = string();
                case "radius" -> radius = number();
                case "margin" -> margin = number();
                case "amount" -> amount = number();
                case "strength" -> strength = number();
                case "mirrored" -> mirrored = flag();
                case "points" -> points = numbers();
                default -> throw unknownKey();
            }
        }
        require(seen, "brush", "radius", "points");
        return new Stroke(brush, points, radius, margin, amount, strength, mirrored, region, null);
    }

    // With the lines before it left blank, so that the preset's messages count them as this file does.
    private FurParameters coat() throws IOException {
        expect(json.hasToken(JsonToken.START_OBJECT), "an object, as in a preset file");
        String blank = "\n".repeat(json.currentTokenLocation().getLineNr() - 1);
        int start = (int) json.currentTokenLocation().getCharOffset();
        int end = (int) json.skipChildren().currentTokenLocation().getCharOffset() + 1;
        return PresetFiles.read(new ByteArrayInputStream((blank + text.substring(start, end)).getBytes(UTF_8)), source);
    }

    /** Goes on to its value. */
    private boolean nextKey(Set<String> seen) throws IOException {
        if (json.nextToken() != JsonToken.FIELD_NAME) {
            return false;
        }
        seen.add(json.currentName());
        json.nextToken();
        return true;
    }

    private Vector3f vector() throws IOException {
        float[] values = numbers();
        expect(values.length == 3, "three numbers");
        return new Vector3f(values);
    }

    private float[] numbers() throws IOException {
        expect(json.hasToken(JsonToken.START_ARRAY), "a list of numbers");
        float[] values = new float[16];
        int count = 0;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (count == 3 * GroomData.MOST_POINTS) {
                throw problem("a list has more than " + GroomData.MOST_POINTS + " points");
            }
            values = count < values.length ? values : Arrays.copyOf(values, 2 * count);
            values[count++] = number();
        }
        return Arrays.copyOf(values, count);
    }

    private float number() throws IOException {
        expect(json.currentToken().isNumeric(), "a number");
        return json.getFloatValue();
    }

    private boolean flag() throws IOException {
        expect(json.currentToken().isBoolean(), "true or false");
        return json.getBooleanValue();
    }

    private String string() throws IOException {
        expect(json.hasToken(JsonToken.VALUE_STRING), "text in quotes");
        return json.getText();
    }

    private void expect(boolean holds, String wanted) throws IOException {
        if (!holds) {
            String key = json.currentName();
            throw problem((key == null ? "each entry of this list" : '"' + key + '"') + " must be " + wanted);
        }
    }

    private void require(Set<String> seen, String... keys) throws IOException {
        for (String key : keys) {
            if (!seen.contains(key)) {
                throw problem('"' + key + "\" is missing");
            }
        }
    }

    private IOException unknownKey() throws IOException {
        return problem("unknown key \"" + json.currentName() + '"');
    }

    private IOException problem(String problem) {
        return problem(source, json.currentTokenLocation().getLineNr(), problem);
    }

    private static IOException problem(String source, int line, String problem) {
        return new IOException(source + ", line " + Math.max(1, line) + ": " + problem);
    }
}
