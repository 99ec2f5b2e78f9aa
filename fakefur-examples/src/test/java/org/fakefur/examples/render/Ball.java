package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Sphere;
import org.fakefur.gl.FurDetail;
import org.joml.Vector3f;

/** The sphere in a flat grey, with no sky, shadow or tone mapping, as linear pixels. */
final class Ball implements AutoCloseable {
    private final Model model;
    private final Studio studio;

    Ball(float color) {
        model = Sphere.model().withSurfaces(surface -> surface.withColor(new Vector3f(color)));
        studio = new Studio(model);
    }

    Shot shot(FurParameters coat, float wetness, LightRig rig) {
        return Shot.of(model, coat, 0, 10, 1).withLighting(rig.lighting(0, 10)).withWetness(wetness, 0);
    }

    float[] draw(FurDetail detail, Shot shot, int size) {
        try (RenderTarget target = new RenderTarget(size, size, GL_RGBA32F, 0)) {
            studio.draw(target, Look.plain(Shading.PHYSICAL, detail), shot, true);
            return target.readPixels();
        }
    }

    /** The green of each pixel that the ball covers. */
    static DoubleStream body(float[] pixels) {
        return IntStream.range(0, pixels.length / 4)
                .filter(i -> pixels[4 * i + 3] > 0)
                .mapToDouble(i -> pixels[4 * i + 1]);
    }

    @Override
    public void close() {
        studio.close();
    }
}
