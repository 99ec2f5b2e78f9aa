package org.fakefur.examples.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

@NeedsGl
class OwnShadersTest {
    @Test
    void itShowsMudAndShellsAndItsPrePassChangesAlmostNothing() {
        try (RenderTarget target = new RenderTarget(450, 300, GL_RGBA16F, 0);
                OwnShaders host = new OwnShaders()) {
            target.begin(0, 0, 0, 1);
            host.draw(450, 300, new Matrix4f(), false);
            float[] plain = target.readPixels();
            target.begin(0, 0, 0, 1);
            host.draw(450, 300, new Matrix4f(), true);
            float[] pixels = target.readPixels();
            float[] depths = new float[450 * 300];
            glReadPixels(0, 0, 450, 300, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
            int[] covered = IntStream.range(0, depths.length)
                    .filter(pixel -> depths[pixel] < 1)
                    .toArray();
            ToDoubleFunction<IntPredicate> blue = rows -> Arrays.stream(covered)
                    .filter(pixel -> rows.test(pixel / 450))
                    .mapToDouble(pixel -> pixels[4 * pixel + 2])
                    .average()
                    .orElseThrow();
            assertThat(blue.applyAsDouble(row -> row < 90))
                    .as("a muddy underside")
                    .isLessThan(0.65 * blue.applyAsDouble(row -> row > 170));
            assertThat(Arrays.stream(covered)
                            .filter(pixel -> Math.abs(pixels[4 * pixel] - pixels[0]) < 0.02
                                    && Math.abs(pixels[4 * pixel + 2] - pixels[2]) < 0.02)
                            .count())
                    .as("a fringe that the sky shows through")
                    .isGreaterThan(50);
            assertThat(Arrays.stream(covered)
                            .mapToDouble(pixel -> Math.abs(pixels[4 * pixel] - plain[4 * pixel]))
                            .average()
                            .orElseThrow())
                    .isLessThan(0.003);
        }
    }
}
