package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.examples.model.Sphere;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@NeedsGl
@Tag("slow")
class FluidLookTest {
    private static Vector3f mean(Probe probe, FurDetail detail, float wetness) {
        Shot shot = Shot.of(probe.model, FurPresets.HUSKY, 0, 10, 1)
                .withWetness(wetness, 0)
                .withBody(probe.body);
        probe.painter.paint();
        try (RenderTarget target = new RenderTarget(128, 128, GL_RGBA32F, 0)) {
            probe.studio.draw(target, Look.plain(Shading.PHYSICAL, detail), shot, true);
            float[] pixels = target.readPixels();
            Vector4f sum = new Vector4f(0);
            IntStream.range(0, pixels.length / 4)
                    .forEach(i -> sum.add(pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2], pixels[4 * i + 3]));
            return new Vector3f(sum.x, sum.y, sum.z).div(sum.w);
        }
    }

    private static void dunk(Probe probe, Fluid fluid) {
        probe.character.clean();
        probe.character.immerse(fluid, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 2);
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"FAR", "STRANDS", "SHELLS", "HAIRS"})
    void eachFluidShowsAtEveryDetail(FurDetail detail) {
        try (Probe probe = new Probe(Sphere.model().withSurfaces(surface -> surface.withColor(new Vector3f(0.4f))))) {
            Vector3f dry = mean(probe, detail, 0);
            Vector3f soaked = mean(probe, detail, 1);
            Vector3f threeQuarters = mean(probe, detail, 0.75f);
            dunk(probe, Fluids.WATER);
            assertThat(mean(probe, detail, 0).distance(soaked)).isLessThan(1e-3f);
            probe.character.advance(60);
            assertThat(mean(probe, detail, 0.5f).distance(threeQuarters))
                    .as("painted and global wetness combine")
                    .isLessThan(1e-3f);

            dunk(probe, Fluids.HONEY);
            Vector3f honey = mean(probe, detail, 0);
            assertThat(honey.x).isGreaterThan(3 * honey.z);
            dunk(probe, Fluids.MILK);
            assertThat(mean(probe, detail, 0).z).isGreaterThan(1.5f * dry.z);
            probe.character.advance(500);
            assertThat(mean(probe, detail, 0).z).as("a stain").isBetween(1.1f * dry.z, 1.6f * dry.z);
            dunk(probe, Fluids.MUD);
            probe.character.advance(500);
            assertThat(mean(probe, detail, 0).y).isLessThan(0.5f * dry.y);
        }
    }
}
