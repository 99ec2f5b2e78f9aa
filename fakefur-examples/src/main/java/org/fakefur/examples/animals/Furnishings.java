package org.fakefur.examples.animals;

import static org.fakefur.core.FurParameter.*;
import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurRegion;
import org.fakefur.examples.model.CoatRegion;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Vectors;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The dog's longer hair: a ruff, a feathered tail and whiskers. They are regions, so its mesh is as it always was. */
public final class Furnishings {
    /** In millimetres. A shorter coat is sleek all over, and a curly one round. */
    private static final double SHORTEST = 17;

    private Furnishings() {}

    /** For {@link Animal#DOG} as it is generated. */
    public static List<CoatRegion> of(Model dog) {
        Mesh mesh = dog.parts().get(0).mesh();
        Vector3fc nose = IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> Vectors.get(mesh.positions(), vertex, new Vector3f()))
                .max(Comparator.comparingDouble(point -> point.z))
                .orElseThrow();
        return List.of(
                new CoatRegion(
                        "ruff",
                        place(
                                mesh,
                                (point, normal) -> ramp(0.17, 0.09, point.distance(0, 0.45f, 0.3f))
                                        * ramp(0.56, 0.51, point.y + 0.5 * (point.z - 0.3))),
                        coat -> longer(coat, 1.6, 22)),
                new CoatRegion(
                        "tail",
                        place(
                                mesh,
                                (point, normal) -> ramp(-0.3, -0.37, point.z)
                                        * ramp(0.4, 0.43, point.y)
                                        * ramp(0.6, -0.2, normal.y)),
                        coat -> longer(coat, 1.9, 40)),
                new CoatRegion(
                        "whiskers",
                        place(
                                mesh,
                                (point, normal) -> ramp(
                                        0.02,
                                        0.011,
                                        point.distance(
                                                Math.copySign(0.027f, point.x), nose.y() - 0.022f, nose.z() - 0.04f))),
                        coat -> FurPresets.WHISKERS));
    }

    private static Function<Matrix3fc, FurRegion> place(Mesh mesh, ToDoubleBiFunction<Vector3f, Vector3f> weight) {
        float[] weights = new float[mesh.vertexCount()];
        for (int vertex = 0; vertex < weights.length; vertex++) {
            weights[vertex] = (float) weight.applyAsDouble(
                    Vectors.get(mesh.positions(), vertex, new Vector3f()),
                    Vectors.get(mesh.normals(), vertex, new Vector3f()));
        }
        FurRegion region = FurRegion.ofWeights(0, weights);
        return turn -> region;
    }

    private static @Nullable FurParameters longer(FurParameters coat, double scale, double flexibility) {
        double length = coat.get(HAIR_LENGTH);
        return length < SHORTEST || coat.get(CURL) > 0
                ? null
                : coat.toBuilder()
                        .set(HAIR_LENGTH, HAIR_LENGTH.clamp(Math.min(scale * (length + 10), length + 70)))
                        .set(LOCK_SIZE, LOCK_SIZE.clamp(coat.get(LOCK_SIZE) / scale))
                        .set(FLEXIBILITY, Math.max(flexibility, coat.get(FLEXIBILITY)))
                        .build();
    }
}
