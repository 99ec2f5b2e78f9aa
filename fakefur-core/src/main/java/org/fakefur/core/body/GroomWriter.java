package org.fakefur.core.body;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.GroomData;
import org.fakefur.core.body.internal.Stroke;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.preset.PresetFiles;
import org.joml.Vector3fc;

/** Writes a groom with one stroke on each line, so that its history reads well in version control. */
final class GroomWriter {
    private GroomWriter() {}

    static String toJson(GroomData groom) {
        List<String> regions = groom.regionCoats().entrySet().stream()
                .map(region -> quoted(region.getKey()) + ": " + coat(region.getValue()))
                .toList();
        List<String> entries = List.of(
                "\"groom\": " + GroomReader.VERSION,
                "\"forward\": " + vector(groom.forward()),
                "\"up\": " + vector(groom.up()),
                "\"length\": " + Checks.plain(groom.length()),
                "\"trimmed\": " + groom.trimmed(),
                "\"coat\": " + coat(groom.coat()),
                "\"regions\": " + block("{", regions, "}"),
                "\"middle\": " + Checks.plain(groom.shape().middle()),
                "\"landmarks\": " + numbers(groom.shape().landmarks()),
                "\"strokes\": "
                        + block(
                                "[",
                                groom.strokes().stream()
                                        .map(GroomWriter::stroke)
                                        .toList(),
                                "]"));
        return block("{", entries, "}") + "\n";
    }

    private static String stroke(Stroke stroke) {
        return "{\"brush\": " + quoted(stroke.brush().label())
                + (stroke.brush() == Stroke.Brush.REGION ? ", \"region\": " + quoted(stroke.region()) : "")
                + ", \"radius\": " + Checks.plain(stroke.radius())
                + (stroke.brush() == Stroke.Brush.BARE ? ", \"margin\": " + Checks.plain(stroke.margin()) : "")
                + ", \"amount\": " + Checks.plain(stroke.amount())
                + ", \"strength\": " + Checks.plain(stroke.strength())
                + ", \"mirrored\": " + stroke.mirrored()
                + ", \"points\": " + numbers(stroke.points()) + "}";
    }

    private static String block(String open, List<String> entries, String close) {
        return entries.isEmpty()
                ? open + close
                : open + "\n" + String.join(",\n", entries).indent(2) + close;
    }

    private static String coat(FurParameters coat) {
        return PresetFiles.toJson(coat).strip();
    }

    private static String vector(Vector3fc vector) {
        return numbers(vector.x(), vector.y(), vector.z());
    }

    private static String numbers(float... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> Checks.plain(values[i]))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
