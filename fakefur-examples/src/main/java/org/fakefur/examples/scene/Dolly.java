package org.fakefur.examples.scene;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Shot;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A camera that backs away from a subject's nose to 60 m. */
public record Dolly(Model subject, FurParameters coat, float aspect) {
    private static final float FARTHEST = 60;
    private static final float YAW = 40;
    private static final float PITCH = 10;

    /** In metres from what the camera looks at. It grows by the same factor for each share of the way, 0 to 1. */
    public float distance(float share) {
        float nearest = 0.55f * subject.bounds().longestSide();
        return nearest * (float) Math.pow(FARTHEST / nearest, share);
    }

    public Shot shot(float share) {
        Matrix4fc[] bones = subject.skeleton().pose(null, 0);
        float[] points = subject.posedPositions(bones);
        Bounds bounds = Bounds.of(points);
        int nose = IntStream.range(0, points.length / 3)
                .boxed()
                .max(Comparator.comparingDouble(vertex -> points[3 * vertex + 2]))
                .orElseThrow();
        Vector3f face = Vectors.get(points, nose, new Vector3f()).sub(0, 0, 0.09f * bounds.longestSide());
        float distance = distance(share);
        float away = Math.min(1, (distance - distance(0)) / (2.2f * bounds.longestSide()));
        Camera camera = Camera.orbit(face.lerp(bounds.center(), away), distance, YAW, PITCH, aspect);
        return new Shot(camera, LightRig.STUDIO.lighting(YAW, PITCH), bones, coat);
    }
}
