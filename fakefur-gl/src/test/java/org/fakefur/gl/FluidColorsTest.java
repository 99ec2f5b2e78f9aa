package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Dirt is made blue, amber liquid green and pale liquid red, which none of them is by default. */
@NeedsGl
@Tag("slow")
class FluidColorsTest {
    private static final Vector3fc RED = new Vector3f(0.8f, 0.02f, 0.02f);
    private static final Vector3fc GREEN = new Vector3f(0.02f, 0.8f, 0.02f);
    private static final Vector3fc BLUE = new Vector3f(0.02f, 0.02f, 0.8f);

    private static Vector3f total(float[] pixels) {
        Vector3f sum = new Vector3f();
        for (int at = 0; at < pixels.length; at += 4) {
            sum.add(pixels[at], pixels[at + 1], pixels[at + 2]);
        }
        return sum;
    }

    /** More of that colour than of the other two together; the highlight stays white. */
    private static boolean shows(Vector3fc seen, Vector3fc color) {
        return seen.get(color.maxComponent()) > 0.5 * (seen.x() + seen.y() + seen.z());
    }

    private static FurMaterial paintable(FurDetail detail) {
        return Canvas.linear(FurPresets.DOG)
                .detail(detail)
                .attribute(FurAttribute.PAINT_UV, 2)
                .build()
                .setColor(0.4f, 0.4f, 0.4f);
    }

    private static Vector3f dunked(FurMaterial fur, Fluid fluid) {
        PaintQueue queue = new PaintQueue();
        FurCharacter ball = new FurCharacter(PaintBall.builder(8).build(), queue);
        try (FluidPainter painter = FluidPainter.create(queue, 128)) {
            ball.immerse(fluid, new Vector3f(0, 2, 0), new Vector3f(0, 1, 0), 2);
            painter.paint();
            Canvas canvas = new Canvas();
            float[] paintUvs = ball.mesh().layout(0).uvs();
            canvas.constant(2, paintUvs[paintUvs.length / 4 * 2], paintUvs[paintUvs.length / 4 * 2 + 1]);
            return total(canvas.drawWithShells(fur.setFluids(painter.mapOf(ball)), 0));
        }
    }

    private static Vector3f drop(LiquidRenderer renderer, Fluid fluid) {
        Liquid liquid = new Liquid(1, 1).setGravity(new Vector3f());
        liquid.addEmitter(fluid).setDropMillimeters(20).burst(33.5);
        liquid.advance(Liquid.STEP);
        glViewport(0, 0, Canvas.SIZE, Canvas.SIZE);
        glBindFramebuffer(GL_FRAMEBUFFER, new Canvas().framebuffer);
        glClear(GL_COLOR_BUFFER_BIT);
        renderer.setCamera(new Matrix4f(), new Matrix4f().ortho(-0.02f, 0.02f, -0.02f, 0.02f, -1, 1))
                .draw(liquid);
        float[] pixels = new float[4 * Canvas.SIZE * Canvas.SIZE];
        glReadPixels(0, 0, Canvas.SIZE, Canvas.SIZE, GL_RGBA, GL_FLOAT, pixels);
        return total(pixels);
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"FAR", "SHELLS"})
    void eachColourOfAMaterialShowsInItsOwnFluid(FurDetail detail) {
        try (FurMaterial fur = paintable(detail)) {
            Vector3f honey = dunked(fur, Fluids.HONEY);
            assertThat(dunked(fur, Fluids.MUD)).matches(seen -> !shows(seen, BLUE));
            Vector3f mud = dunked(fur.setDirtColor(BLUE), Fluids.MUD);
            assertThat(mud).matches(seen -> shows(seen, BLUE));
            assertThat(dunked(fur, Fluids.HONEY)).isEqualTo(honey);

            fur.setStickyColors(GREEN, RED);
            assertThat(dunked(fur, Fluids.HONEY)).matches(seen -> shows(seen, GREEN));
            assertThat(dunked(fur, Fluids.MILK)).matches(seen -> shows(seen, RED));
            assertThat(dunked(fur, Fluids.MUD)).isEqualTo(mud);
        }
    }

    @Test
    void eachColourOfALiquidRendererShowsInItsOwnFluid() {
        try (LiquidRenderer renderer =
                LiquidRenderer.builder().output(ColorEncoding.LINEAR).build()) {
            Vector3f honey = drop(renderer, Fluids.HONEY);
            assertThat(drop(renderer, Fluids.MUD)).matches(seen -> !shows(seen, BLUE));
            Vector3f mud = drop(renderer.setDirtColor(BLUE), Fluids.MUD);
            assertThat(mud).matches(seen -> shows(seen, BLUE));
            assertThat(drop(renderer, Fluids.HONEY)).isEqualTo(honey);

            renderer.setStickyColors(GREEN, RED);
            assertThat(drop(renderer, Fluids.HONEY)).matches(seen -> shows(seen, GREEN));
            assertThat(drop(renderer, Fluids.MILK)).matches(seen -> shows(seen, RED));
            assertThat(drop(renderer, Fluids.MUD)).isEqualTo(mud);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"FAR", "SHELLS"})
    void aFluidsOwnColourShowsWhateverTheMaterialsAre(FurDetail detail) {
        try (FurMaterial fur = paintable(detail);
                LiquidRenderer renderer =
                        LiquidRenderer.builder().output(ColorEncoding.LINEAR).build()) {
            fur.setDirtColor(RED).setStickyColors(BLUE, BLUE);
            renderer.setDirtColor(RED).setStickyColors(BLUE, BLUE);
            Map.of(Fluids.BLOOD, RED, Fluids.SLIME, GREEN, Fluids.MUD.withColor(0, 0, 0.5f), BLUE)
                    .forEach((fluid, color) -> {
                        assertThat(dunked(fur, fluid).maxComponent())
                                .as("%s", fluid)
                                .isEqualTo(color.maxComponent());
                        assertThat(drop(renderer, fluid))
                                .as("a drop of %s", fluid)
                                .matches(seen -> shows(seen, color));
                    });
        }
    }

    @Test
    void anOpaqueColourHidesTheCoatsAndAClearOneTintsIt() {
        try (FurMaterial fur = paintable(FurDetail.FAR)) {
            Fluid matte = Fluids.PAINT.withGloss(0).withWetness(0);
            // The blue that a white coat adds to a black one's, beyond any grey.
            ToDoubleFunction<Fluid> fromTheCoat = fluid -> {
                Vector3f added = dunked(fur.setColor(1, 1, 1), fluid).sub(dunked(fur.setColor(0, 0, 0), fluid));
                return (added.z - added.x) / added.z;
            };
            assertThat(fromTheCoat.applyAsDouble(matte)).isLessThan(0.02);
            assertThat(fromTheCoat.applyAsDouble(matte.withOpacity(0))).isGreaterThan(0.4);
        }
    }

    @Test
    void aBadColourIsNamedAndChangesNothing() {
        try (FurMaterial fur = paintable(FurDetail.FAR)) {
            Vector3f honey = dunked(fur, Fluids.HONEY);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> fur.setDirtColor(new Vector3f(Float.NaN)))
                    .withMessageContaining("dirt");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> fur.setStickyColors(GREEN, new Vector3f(-1)))
                    .withMessageContaining("pale");
            assertThat(dunked(fur, Fluids.HONEY)).isEqualTo(honey);
        }
    }
}
