package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Colliders;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The canvas shows 20 cm of the plane z = 0, on a blue ground at depth one half. */
@NeedsGl
class LiquidRendererTest {
    private static final int SIZE = 100;
    private static final Matrix4fc VIEW = new Matrix4f().translation(0, 0, -1);
    private static final Matrix4fc LENS = new Matrix4f().ortho(-0.1f, 0.1f, -0.1f, 0.1f, 0, 2);

    private Canvas canvas;
    private LiquidRenderer renderer;

    @BeforeEach
    void prepare() {
        canvas = new Canvas(GL_RGBA32F, SIZE);
        int depth = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, SIZE, SIZE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        renderer = linear().build().setCamera(VIEW, LENS);
    }

    private static LiquidRendererBuilder linear() {
        return LiquidRenderer.builder().output(ColorEncoding.LINEAR);
    }

    private static Liquid drop(Fluid fluid, float millimeters, float x, float z) {
        Liquid liquid = new Liquid(1, 1).setGravity(new Vector3f());
        liquid.addEmitter(fluid)
                .setDropMillimeters(millimeters)
                .setPosition(new Vector3f(x, 0, z))
                .burst(0.0041888 * Math.pow(millimeters, 3));
        liquid.advance(Liquid.STEP);
        return liquid;
    }

    private static Liquid pour(Fluid fluid, int capacity) {
        Liquid liquid = new Liquid(capacity, 1).add(Colliders.plane(new Vector3f(0, -0.09f, 0), new Vector3f(0, 1, 0)));
        liquid.addEmitter(fluid)
                .setDropMillimeters(5)
                .setPosition(new Vector3f(-0.03f, 0.12f, 0))
                .setVelocity(new Vector3f(0.1f, -0.5f, 0))
                .setFlow(40);
        IntStream.range(0, 8).forEach(frame -> liquid.advance(0.1));
        return liquid;
    }

    private float[] draw(LiquidRenderer with, Liquid liquid, float depth) {
        glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
        glViewport(0, 0, SIZE, SIZE);
        glClearColor(0, 0, 0.2f, 0);
        glClearDepth(depth);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        with.draw(liquid);
        float[] pixels = new float[4 * SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_FLOAT, pixels);
        return pixels;
    }

    private static DoubleSummaryStatistics channel(float[] pixels, int channel) {
        return IntStream.range(0, SIZE * SIZE)
                .mapToDouble(pixel -> pixels[4 * pixel + channel])
                .summaryStatistics();
    }

    @Test
    void aDropHasItsSizeItsColourAndAGlintTowardsTheLight() {
        float[] mud = draw(renderer, drop(Fluids.MUD, 20, 0, 0), 1);
        assertThat(channel(mud, 3).getSum()).isCloseTo(Math.PI * 10 * 10, withinPercentage(15));
        int middle = 4 * (SIZE * SIZE + SIZE) / 2;
        float[] honey = draw(renderer, drop(Fluids.HONEY, 20, 0, 0), 1);
        assertThat(honey[middle])
                .isGreaterThan(1.5f * honey[middle + 1])
                .isGreaterThan(4 * honey[middle + 2])
                .isGreaterThan(2 * mud[middle]);
        assertThat(draw(renderer, drop(Fluids.MILK, 20, 0, 0), 1)[middle + 2]).isGreaterThan(0.5f);
        assertThat(draw(renderer, drop(Fluids.WATER, 20, 0, 0), 1)[middle + 3])
                .as("water is clear")
                .isBetween(0.2f, 0.8f);

        for (int side : new int[] {-1, 1}) {
            float[] lit =
                    draw(renderer.setLights(Canvas.lightFrom(new Vector3f(side, 0, 0))), drop(Fluids.MUD, 20, 0, 0), 1);
            int brightest = IntStream.range(0, SIZE * SIZE)
                    .boxed()
                    .max(Comparator.comparing(pixel -> lit[4 * pixel]))
                    .orElseThrow();
            assertThat(brightest % SIZE + 0.5).isCloseTo(50 + side * 10 * Math.sqrt(0.5), within(1.5));
        }
        assertThat(channel(draw(renderer.setLights(new FurLights()), drop(Fluids.MILK, 20, 0, 0), 1), 0)
                        .getMax())
                .isZero();
    }

    @Test
    void aThreadIsUnbrokenAndHasNoKnotsAtItsJoints() {
        float[] pixels = draw(renderer, pour(Fluids.HONEY, 500), 1);
        double[] widths = IntStream.range(20, 90)
                .mapToDouble(y -> IntStream.range(0, SIZE)
                        .mapToDouble(x -> pixels[4 * (y * SIZE + x) + 3])
                        .sum())
                .toArray();
        for (int y = 1; y < widths.length; y++) {
            assertThat(widths[y]).isGreaterThan(1.5).isCloseTo(widths[y - 1], withinPercentage(15));
        }
    }

    @Test
    void theHostsDepthHidesItInEitherConventionAndIsNotWritten() {
        glDisable(GL_DEPTH_TEST); // As libGDX leaves it.
        for (boolean reversed : new boolean[] {false, true}) {
            glDepthFunc(reversed ? GL_GREATER : GL_LESS);
            renderer.setCamera(
                    VIEW, new Matrix4f().scaling(1, 1, reversed ? -1 : 1).mul(LENS));
            assertThat(channel(draw(renderer, drop(Fluids.MUD, 10, 0, -0.05f), 0.5f), 3)
                            .getMax())
                    .isZero();
            assertThat(channel(draw(renderer, drop(Fluids.MUD, 10, 0, 0.05f), 0.5f), 3)
                            .getMax())
                    .isEqualTo(1);
            float[] depth = {0};
            glReadPixels(SIZE / 2, SIZE / 2, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, depth);
            assertThat(depth[0]).isEqualTo(0.5f);
        }
    }

    @Test
    void aDropSmallerThanAPixelFadesAndDoesNotSparkle() {
        renderer.setCamera(VIEW, new Matrix4f().scaling(0.2f, 0.2f, 1).mul(LENS));
        DoubleSummaryStatistics cover = IntStream.range(0, 10)
                .mapToDouble(step -> channel(draw(renderer, drop(Fluids.MUD, 2, 0.001f * step, 0), 1), 3)
                        .getSum())
                .summaryStatistics();
        assertThat(cover.getMin()).isGreaterThan(0.3 * cover.getMax());
        assertThat(cover.getAverage()).isCloseTo(Math.PI * 0.2 * 0.2, withinPercentage(50));
    }

    @Test
    void hooksShadeAndFogIt() {
        LiquidRenderer hooked = linear().hook(
                        FurHook.LIGHT_VISIBILITY,
                        "float fakefurLightVisibility(int light, FakeFurFragment fragment) { return step(0.0, fragment.worldPosition.x); }")
                .hook(FurHook.FINAL_COLOR, Canvas.finalColor("vec4(color.r, fragment.eyeDistance, 0.0, 1.0)"))
                .build()
                .setCamera(VIEW, LENS)
                .setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)));
        assertThat(channel(draw(hooked, drop(Fluids.MILK, 10, -0.05f, 0), 1), 0).getMax())
                .isZero();
        float[] lit = draw(hooked, drop(Fluids.MILK, 10, 0.05f, 0), 1);
        assertThat(channel(lit, 0).getMax()).isGreaterThan(0.8);
        assertThat(channel(lit, 1).getMax()).isCloseTo(1, within(0.01));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> linear().hook(FurHook.DEFORM, ""))
                .withMessageContaining("no mesh");
    }

    @Test
    void anyAmountTakesTwoDrawsAndAllocatesNothing() throws IllegalAccessException {
        Liquid flood = pour(Fluids.HONEY, 5000);
        flood.addEmitter(Fluids.WATER).setNozzleRadius(1).burst(400);
        flood.advance(0.1);
        assertThat(flood.count()).isGreaterThan(3000);
        assertThat(QueryCounter.count("gl(Multi)?Draw.*", () -> renderer.draw(flood)))
                .isEqualTo(2);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(LongStream.range(0, 5)
                        .map(round -> {
                            long before = threads.getCurrentThreadAllocatedBytes();
                            renderer.draw(flood);
                            return threads.getCurrentThreadAllocatedBytes() - before;
                        })
                        .min())
                .hasValue(0);
    }

    @Test
    void whateverStateTheHostLeftIsPutBack() {
        Liquid liquid = pour(Fluids.HONEY, 500);
        float[] expected = draw(renderer, liquid, 1);
        Map<String, HostileState.Piece> pieces = HostileState.all();
        for (String name : pieces.keySet()) {
            glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
            Runnable undo = pieces.get(name).set();
            GlSnapshot hostile = new GlSnapshot();
            renderer.draw(liquid);
            assertThat(hostile.changes()).as(name).isEmpty();
            undo.run();
        }
        List<Runnable> undo =
                pieces.values().stream().map(HostileState.Piece::set).toList();
        GlSnapshot hostile = new GlSnapshot();
        LiquidRenderer built = linear().build().setCamera(VIEW, LENS);
        built.draw(liquid);
        renderer.close();
        assertThat(hostile.changes()).isEmpty();
        undo.forEach(Runnable::run);
        glEnable(GL_CULL_FACE);
        glCullFace(GL_FRONT_AND_BACK);
        assertThat(draw(built, liquid, 1)).isEqualTo(expected);
        assertThatIllegalStateException()
                .isThrownBy(() -> renderer.draw(liquid))
                .withMessageContaining("closed");
    }

    @Test
    void withSavingOffItAsksNothingAndLeavesDefaults() throws IllegalAccessException {
        glBindVertexArray(0);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        GlSnapshot defaults = new GlSnapshot();
        LiquidRenderer quiet =
                linear().saveState(false).build().setCamera(VIEW, LENS).setViewportHeight(SIZE);
        Liquid liquid = pour(Fluids.WATER, 500);
        assertThat(QueryCounter.count(() -> quiet.draw(liquid))).isZero();
        assertThat(defaults.changes()).isEmpty();
    }

    @Test
    void aForgottenCameraIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> linear().build().draw(new Liquid(1, 1)))
                .withMessageContaining("setCamera");
    }
}
