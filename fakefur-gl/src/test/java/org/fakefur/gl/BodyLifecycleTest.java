package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

@NeedsGl
@Tag("slow")
class BodyLifecycleTest {
    private static final TestMesh BALL = TestMesh.ball(6, 0.5f);
    private static final Matrix4fc HERE = new Matrix4f();
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    /** With every array that a body can have. */
    static final FurMesh MESH = everything().build();

    private FurMaterial fur;
    private FurScene scene;
    private Canvas canvas;

    private static FurMeshBuilder everything() {
        return BALL.skin(BALL.builder(), point -> point.y > 0 ? 1 : 0)
                .bones(List.of("low", "high"))
                .uvs(BALL.each(point -> new float[] {point.x, point.y}))
                .colors(BALL.all(1, 0.5f, 0.5f))
                .morph("fat", BALL.positions());
    }

    static void soak(FurBody body) {
        body.character().immerse(Fluids.MUD, new Vector3f(), UP, 1);
    }

    @BeforeEach
    void prepare() {
        canvas = new Canvas();
        glViewport(0, 0, Canvas.SIZE, Canvas.SIZE);
        fur = Canvas.linear(FurPresets.DOG).build();
        fur.bind(0);
        scene = FurScene.create(new PaintQueue(), 128).setCamera(HERE, Canvas.FLAT);
    }

    private float[] see(FurBody body) {
        return canvas.draw(() -> fur.draw(body));
    }

    @ParameterizedTest
    @EnumSource(names = {"FAR", "HAIRS"})
    void bodiesShareTheirMeshsObjectsWhichTheLastOneFrees(FurDetail detail) {
        fur = Canvas.linear(FurPresets.DOG).detail(detail).build().setMaxShells(1);
        fur.bind(0);
        // Programs and the painter stay with the scene, so another mesh brings them first.
        FurBody other = scene.add(everything().build());
        fur.draw(other);
        soak(other);
        scene.advance(0);
        fur.draw(other);
        long without = LifecycleTest.liveObjects();

        FurBody first = scene.add(MESH);
        FurBody second = scene.add(MESH);
        float[] picture = see(first);
        long with = LifecycleTest.liveObjects();
        assertThat(with).isGreaterThan(without);
        assertThat(see(second)).isEqualTo(picture);
        first.close();
        first.close();
        assertThat(see(second)).isEqualTo(picture);
        assertThat(LifecycleTest.liveObjects()).isEqualTo(with);

        soak(second);
        scene.advance(0);
        assertThat(see(second)).isNotEqualTo(picture);
        second.close();
        scene.advance(0);
        assertThat(LifecycleTest.liveObjects()).isEqualTo(without);
        assertThat(see(scene.add(MESH))).as("uploaded again").isEqualTo(picture);
    }

    @Test
    void aBodyThatWasPaintedButNeverDrawnFreesItsMeshsPaintToo() {
        FurBody body = scene.add(MESH);
        soak(body);
        scene.advance(0);
        long painted = scene.painter().bytes();
        body.close();
        scene.advance(0);
        FurBody next = scene.add(everything().build());
        soak(next);
        scene.advance(0);
        assertThat(scene.painter().bytes()).isPositive().isEqualTo(painted);
    }

    @Test
    void aClosedSceneLeavesNothing() {
        FurMaterial shells = Canvas.everything().detail(FurDetail.SHELLS).build();
        int shadow = Canvas.depthTexture(1, 1);
        long before = LifecycleTest.liveObjects();
        FurBody body = scene.setShadow(0, shadow, HERE, Canvas.FLAT).add(MESH);
        soak(body);
        scene.advance(0);
        shells.bind(0);
        EnumSet.allOf(FurPass.class).forEach(pass -> shells.draw(pass, body));
        soak(body);
        assertThat(LifecycleTest.liveObjects()).isGreaterThan(before);
        scene.close();
        scene.close();
        body.close();
        assertThat(LifecycleTest.liveObjects()).isEqualTo(before);
    }

    private List<Runnable> uses(FurBody body) {
        return List.of(
                () -> fur.draw(body),
                () -> fur.draw(FurPass.SKIN, body, 0),
                () -> body.setPose(HERE),
                () -> body.setMeshUnitsPerMeter(1),
                body::motion,
                body::character,
                body::fluidMap);
    }

    private static void assertRefused(List<Runnable> calls, String words) {
        assertThat(calls)
                .allSatisfy(call ->
                        assertThatIllegalStateException().isThrownBy(call::run).withMessageContaining(words));
    }

    @Test
    void aClosedBodyOrSceneSaysSo() {
        FurBody closed = scene.add(MESH);
        closed.close();
        assertRefused(uses(closed), "this FurBody has been closed");
        FurBody orphan = scene.add(MESH);
        scene.close();
        assertRefused(uses(orphan), "the FurScene of this body has been closed");
        assertRefused(
                List.of(
                        () -> scene.add(MESH),
                        () -> scene.advance(0),
                        () -> scene.setCamera(HERE, Canvas.FLAT),
                        () -> scene.setLights(new FurLights()),
                        () -> scene.setShadow(0, 1, HERE, Canvas.FLAT),
                        () -> scene.setUnitsPerMeter(1),
                        scene::clearShadow,
                        scene::painter,
                        () -> LiquidRenderer.create().draw(new Liquid(1, 1), scene)),
                "this FurScene has been closed");
    }

    @Test
    void anotherContextSaysSoAndHarmsNothing() {
        FurBody body = scene.add(MESH);
        float[] picture = see(body);
        GLCapabilities own = GL.getCapabilities();
        GL.createCapabilities();
        FurMaterial theirs = Canvas.linear(FurPresets.DOG).build();
        theirs.bind(0);
        assertRefused(
                List.of(
                        () -> theirs.draw(body),
                        () -> LiquidRenderer.create().draw(new Liquid(1, 1), scene),
                        body::fluidMap,
                        body::close,
                        scene::close),
                "FurScene: it belongs to another OpenGL context");
        GL.setCapabilities(own);
        assertThat(see(body)).isEqualTo(picture);
    }

    @Test
    void aSceneThatWasMadeWithNoContextTakesTheFirstThatDrawsIt() {
        FurBody made = CompletableFuture.supplyAsync(() -> FurScene.create()
                        .setCamera(HERE, Canvas.FLAT)
                        .advance(1)
                        .add(MESH))
                .join();
        assertThat(see(made)).isEqualTo(see(scene.add(MESH)));
    }

    @Test
    void whatIsMissingIsNamed() {
        FurBody unseen = FurScene.create().add(MESH);
        assertRefused(
                List.of(
                        () -> fur.draw(unseen),
                        () -> fur.draw(FurPass.SHADOW, unseen),
                        () -> LiquidRenderer.create().draw(new Liquid(1, 1), unseen.scene())),
                "no camera; call setCamera");
        FurBody dry = scene.add(BALL.plain().build());
        assertRefused(List.of(dry::character, dry::fluidMap), "paintable(false)");
        fur.unbind();
        assertRefused(List.of(() -> fur.draw(dry)), "call bind(wetness)");
    }

    @Test
    void aBadPoseIsNamedAndChangesNothing() {
        Matrix4f away = new Matrix4f().translation(5, 0, 0);
        Matrix4fc[] bones = {away, away};
        FurBody body = scene.add(MESH).setPose(HERE, new Matrix4fc[0], new float[] {0.5f});
        float[] picture = see(body);
        Map.<String, Runnable>of(
                        "2 bones, but was given 1", () -> body.setPose(away, new Matrix4fc[] {away}),
                        "bone 1 (high)",
                                () -> body.setPose(away, new Matrix4fc[] {away, new Matrix4f().m00(Float.NaN)}),
                        "transposed", () -> body.setPose(away, new Matrix4fc[] {away, away.transpose(new Matrix4f())}),
                        "model matrix", () -> body.setPose(new Matrix4f().m30(Float.NaN), bones),
                        "1 morph targets, but was given 2", () -> body.setPose(away, bones, new float[2]),
                        "morph target 0", () -> body.setPose(away, bones, new float[] {Float.NaN}))
                .forEach((words, call) -> assertThatIllegalArgumentException()
                        .isThrownBy(call::run)
                        .withMessageContaining(words));
        assertThat(see(body)).isEqualTo(picture);
        assertThat(body.character()
                        .raycast(UP, new Vector3f(0, -1, 0), 9)
                        .worldPosition()
                        .y())
                .isCloseTo(0.75f, within(0.03f));
    }

    @ParameterizedTest
    @CsvSource({"false, SHELLS", "true, SHELLS", "true, HAIRS"})
    void aFrameAllocatesNothing(boolean painted, FurDetail detail) {
        FurMaterial shells = Canvas.everything().detail(detail).build().setMaxShells(2);
        scene.setHairBudget(1200);
        FurBody[] bodies = {scene.add(MESH), scene.add(MESH)};
        if (painted) {
            soak(bodies[0]);
        }
        int shadow = Canvas.depthTexture(1, 1);
        FurLights lights = Canvas.lightFrom(UP);
        FurPass[] passes = FurPass.values();
        Matrix4f model = new Matrix4f();
        Matrix4f[] bones = {new Matrix4f(), new Matrix4f()};
        float[] weights = {0};
        Runnable frame = () -> {
            for (FurBody body : bodies) {
                bones[1].rotateY(0.01f);
                weights[0] += 0.001f;
                body.setPose(model.rotateX(0.01f), bones, weights).motion().setWind(1, 0, 0);
            }
            scene.setCamera(HERE, Canvas.FLAT)
                    .setLights(lights)
                    .setShadow(0, shadow, HERE, Canvas.FLAT)
                    .advance(0.01);
            shells.bind(0.5f);
            for (FurBody body : bodies) {
                shells.draw(body);
                for (FurPass pass : passes) {
                    shells.draw(pass, body);
                    shells.draw(pass, body, 0);
                }
            }
            shells.unbind();
        };
        assertThat(LifecycleTest.bytesAllocatedBy(frame)).isZero();
        assertThat(bodies[0].fluidMap().texture() != 0).isEqualTo(painted);
    }
}
