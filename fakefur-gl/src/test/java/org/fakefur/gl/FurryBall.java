package org.fakefur.gl;

import java.util.function.IntPredicate;
import org.fakefur.core.FurParameters;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A body of 10 cm in a scene of its own, on the {@link Globe}'s target and under its white sky. */
final class FurryBall {
    static final TestMesh MESH = TestMesh.ball(16, Globe.RADIUS);
    static final Matrix4fc HERE = new Matrix4f();

    final Globe globe = new Globe();
    final FurScene scene = FurScene.create(new PaintQueue(), 128)
            .setCamera(HERE, Globe.ORTHOGRAPHIC)
            .setLights(new FurLights().setAmbient(new Vector3f(1)))
            .setHairBudget(20_000);

    static FurMaterial fur(FurParameters coat, FurDetail detail) {
        return Globe.ready(Globe.builder(coat).detail(detail));
    }

    float[] see(FurMaterial fur, FurBody body, float wetness) {
        globe.clear();
        fur.bind(wetness);
        fur.draw(body);
        return globe.colors();
    }

    /** The mean of a channel well inside the outline. */
    static double middle(float[] pixels, int channel) {
        IntPredicate inside =
                pixel -> Math.hypot(pixel % Globe.SIZE - 127.5, Math.floorDiv(pixel, Globe.SIZE) - 127.5) < 78;
        return Globe.sum(pixels, channel, inside) / Globe.sum(pixels, 3, inside);
    }

    /** What hair adds to the outline, in pixels. */
    static double fringe(float[] pixels) {
        return Globe.area(pixels) - Globe.BARE_AREA;
    }
}
