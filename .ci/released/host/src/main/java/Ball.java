import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A ball of 10 cm radius at the origin. */
final class Ball {
    static final float RADIUS = 0.1f;

    private static final int RINGS = 12;
    private static final int COLUMNS = 2 * RINGS + 1;

    final float[] normals = new float[3 * (RINGS + 1) * COLUMNS];
    final float[] positions = new float[normals.length];
    final int[] indices = IntStream.range(0, RINGS * COLUMNS)
            .filter(at -> at % COLUMNS < 2 * RINGS)
            .flatMap(at -> IntStream.of(at, at + 1, at + COLUMNS + 1, at, at + COLUMNS + 1, at + COLUMNS))
            .toArray();

    Ball() {
        for (int i = 0; i < normals.length; i++) {
            int vertex = i / 3;
            normals[i] = new Vector3f(0, -1, 0)
                    .rotateZ((float) Math.PI * (vertex / COLUMNS) / RINGS)
                    .rotateY((float) Math.PI * (vertex % COLUMNS % (2 * RINGS)) / RINGS)
                    .get(i % 3);
            positions[i] = RADIUS * normals[i];
        }
    }
}
