package org.fakefur.core.body.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a {@code FurGroom} holds. Immutable.
 *
 * @param source its file, for messages
 * @param strokes in the shape's space
 */
public record GroomData(
        String source,
        Vector3fc forward,
        Vector3fc up,
        float length,
        boolean trimmed,
        FurParameters coat,
        Shape shape,
        List<Stroke> strokes) {
    /** With this and the next, a file stays within the size that is read. */
    public static final int MOST_POINTS = 250_000;

    private static final int MOST_STROKES = 10_000;

    public GroomData {
        Checks.direction("forward", forward.x(), forward.y(), forward.z());
        Checks.direction("up", up.x(), up.y(), up.z());
        if (!(forward.normalize(new Vector3f())
                        .cross(up.normalize(new Vector3f()))
                        .length()
                > 1e-3)) {
            throw new IllegalArgumentException("forward and up must be two different axes");
        }
        Checks.inRange("the length in metres", length, 0.001f, 1000);
        Checks.inRange("the number of a groom's strokes", strokes.size(), 0, MOST_STROKES);
        Checks.inRange(
                "the number of a groom's points",
                strokes.stream().mapToInt(stroke -> stroke.points().length / 3).sum(),
                0,
                MOST_POINTS);
        for (Stroke stroke : strokes) {
            Checks.inRange("a stroke's radius, as a share of the length,", stroke.radius(), 1e-5f, 10);
            for (float coordinate : stroke.points()) {
                Checks.inRange("a stroke's point, as a share of the length,", coordinate, -10, 10);
            }
            if (stroke.brush() == Stroke.Brush.REGION && stroke.coat() == null) {
                throw new IllegalArgumentException(
                        "a stroke paints the region \"" + stroke.region() + "\", which has no coat");
            }
        }
    }

    public Map<String, FurParameters> regionCoats() {
        Map<String, FurParameters> coats = new LinkedHashMap<>();
        for (Stroke stroke : strokes) {
            FurParameters own = stroke.coat();
            if (stroke.brush() == Stroke.Brush.REGION && own != null) {
                coats.put(stroke.region(), own);
            }
        }
        return Collections.unmodifiableMap(coats);
    }

    public GroomData with(Vector3fc newForward, Vector3fc newUp, float newLength, FurParameters newCoat) {
        return new GroomData(source, newForward, newUp, newLength, trimmed, newCoat, shape, strokes);
    }

    GroomData withTrimming(boolean on) {
        return new GroomData(source, forward, up, length, on, coat, shape, strokes);
    }

    GroomData withStrokes(List<Stroke> all) {
        return new GroomData(source, forward, up, length, trimmed, coat, shape, all);
    }
}
