package org.fakefur.core.body;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.GroomData;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What the viewer's brushes saved for a model: the strokes, its axes and real size, and its coats. It holds places on the model's shape and no vertices, so it
 * still fits when the mesh is reordered, subdivided, moved or scaled. Immutable.
 *
 * <pre>{@code
 * FurGroom groom = FurGroom.load(Path.of("fox.groom"));
 * FurMesh mesh = parts.groom(groom).build();
 * FurMaterial fur = FurMaterial.builder(groom.coat()).build();
 * groom.regionCoats().forEach(fur::setCoat);
 * }</pre>
 */
public final class FurGroom {
    final GroomData data;

    FurGroom(GroomData data) {
        this.data = data;
    }

    /**
     * Loads a file. One that was saved by any release loads in every later one.
     *
     * @throws IOException also if it is damaged or of a newer version, with the file, the line and the cause
     */
    public static FurGroom load(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /** As {@link #load}, from a stream, which it leaves open. {@code source} names it in messages. */
    public static FurGroom read(InputStream in, String source) throws IOException {
        return new FurGroom(GroomReader.read(in, source));
    }

    /** The text of its file, to be saved as UTF-8. */
    public String toJson() {
        return GroomWriter.toJson(data);
    }

    /** The body's. */
    public FurParameters coat() {
        return data.coat();
    }

    /** By the names of the regions that its strokes paint. Unmodifiable. */
    public Map<String, FurParameters> regionCoats() {
        return data.regionCoats();
    }

    /** The way that the model faces in its own file. */
    public Vector3fc forward() {
        return new Vector3f(data.forward());
    }

    /** Likewise. */
    public Vector3fc up() {
        return new Vector3f(data.up());
    }

    /** The model's real size: its longest side, in metres. */
    public float length() {
        return data.length();
    }

    /** This groom with another coat on the body. */
    public FurGroom withCoat(FurParameters coat) {
        return new FurGroom(data.with(data.forward(), data.up(), data.length(), Objects.requireNonNull(coat, "coat")));
    }

    /** This groom for a file in which the model has those axes, and with that real size. The strokes stay where they are on the animal. */
    public FurGroom withPlacement(Vector3fc forward, Vector3fc up, float length) {
        return new FurGroom(data.with(new Vector3f(forward), new Vector3f(up), length, data.coat()));
    }
}
