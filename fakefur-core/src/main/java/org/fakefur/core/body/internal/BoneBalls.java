package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** A ball around the skin that each bone moves, on the mesh at rest. In any pose, the skin lies within the hull of the posed balls. Immutable. */
public final class BoneBalls {
    /** For each bone, and then for the skin that none moves: a centre and a radius, which is negative if there is no skin. */
    public final List<Vector4fc> balls;

    /** For each morph target, the furthest that it moves a vertex. */
    private final float[] reaches;

    public BoneBalls(PreparedMesh mesh) {
        int still = mesh.boneNames().size();
        Vector3f[] least = Stream.generate(() -> new Vector3f(Float.MAX_VALUE))
                .limit(still + 1L)
                .toArray(Vector3f[]::new);
        Vector3f[] most = Stream.generate(() -> new Vector3f(-Float.MAX_VALUE))
                .limit(still + 1L)
                .toArray(Vector3f[]::new);
        reaches = new float[mesh.morphNames().size()];
        Vector3f point = new Vector3f();
        for (PartData part : mesh.parts()) {
            float[] weights = Arrays.copyOf(part.get(VertexData.WEIGHTS), 4 * part.vertexCount());
            int[] joints = part.joints();
            for (int slot = 0; slot < weights.length; slot++) {
                boolean isStill = slot % 4 == 0
                        && weights[slot] + weights[slot + 1] + weights[slot + 2] + weights[slot + 3] <= 1e-8f;
                if (isStill || weights[slot] > 0) {
                    int bone = isStill ? still : joints[slot];
                    least[bone].min(Triples.get(part.get(VertexData.POSITIONS), slot / 4, point));
                    most[bone].max(point);
                }
            }
            for (Morph morph : part.morphs) {
                for (int i = 0; i < morph.points().length; i++) {
                    reaches[morph.target()] = Math.max(
                            reaches[morph.target()],
                            Triples.get(morph.changes(), 2 * i, point).length());
                }
            }
        }
        balls = IntStream.rangeClosed(0, still)
                .<Vector4fc>mapToObj(bone -> least[bone].x > most[bone].x
                        ? new Vector4f(0, 0, 0, -1)
                        : new Vector4f(least[bone].lerp(most[bone], 0.5f, point), least[bone].distance(most[bone]) / 2))
                .toList();
    }

    /** How much wider those morph weights can make each ball. */
    public float widening(float[] morphWeights) {
        float sum = 0;
        for (int target = 0; target < reaches.length; target++) {
            sum += Math.abs(morphWeights[target]) * reaches[target];
        }
        return sum;
    }
}
