package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.gl.internal.shader.Sources;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real hairs on a ball of 10 cm under a white sky, mostly drawn without the skin's colour. */
@NeedsGl
class HairsTest {
    private static final int BUDGET = 12_000;
    private static final TestMesh BALL = TestMesh.ball(16, Globe.RADIUS);
    private static final int GUIDES =
            HairRoots.grow(Opener.open(BALL.plain().build())).get(0).guides.vertexCount();
    private static final Matrix4fc HERE = new Matrix4f();
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final IntPredicate MIDDLE = pixel -> place(pixel).length() < 0.7f * Globe.RADIUS;

    private Globe globe;
    private FurScene scene;
    private FurMaterial fur;

    @BeforeEach
    void prepare() {
        globe = new Globe();
        scene = FurScene.create(new PaintQueue(), 128)
                .setCamera(HERE, Globe.ORTHOGRAPHIC)
                .setLights(new FurLights().setAmbient(new Vector3f(1)))
                .setHairBudget(BUDGET);
        fur = Globe.ready(hairs());
    }

    private static FurMaterialBuilder hairs() {
        return Globe.builder(FurPresets.HUSKY).detail(FurDetail.HAIRS);
    }

    private float[] see(FurBody body, float wetness) {
        globe.clear();
        fur.bind(wetness);
        fur.draw(FurPass.DEPTH, body);
        fur.draw(FurPass.SHELLS, body);
        return globe.colors();
    }

    /** In metres. */
    private static Vector2f place(int pixel) {
        return new Vector2f(pixel % Globe.SIZE + 0.5f, Math.floorDiv(pixel, Globe.SIZE) + 0.5f)
                .div(Globe.SIZE)
                .sub(0.5f, 0.5f)
                .mul(2 * Globe.HALF_VIEW);
    }

    private static Vector2f middleOf(float[] pixels) {
        Vector2f sum = new Vector2f();
        IntStream.range(0, Globe.SIZE * Globe.SIZE).forEach(pixel -> sum.fma(pixels[4 * pixel + 3], place(pixel)));
        return sum.div((float) Globe.area(pixels));
    }

    /** How unevenly hair covers the ball's middle: the deviation over the mean, among squares of so many pixels. */
    private static double patchiness(float[] pixels, int square) {
        Collection<Double> covers = IntStream.range(0, Globe.SIZE * Globe.SIZE)
                .filter(pixel -> Math.max(
                                Math.abs(pixel % Globe.SIZE - 127.5),
                                Math.abs(Math.floorDiv(pixel, Globe.SIZE) - 127.5))
                        < 48)
                .boxed()
                .collect(Collectors.groupingBy(
                        pixel -> pixel / Globe.SIZE / square * Globe.SIZE + pixel % Globe.SIZE / square,
                        Collectors.averagingDouble(pixel -> pixels[4 * pixel + 3])))
                .values();
        double mean = covers.stream().collect(Collectors.averagingDouble(cover -> cover));
        return Math.sqrt(covers.stream().collect(Collectors.averagingDouble(cover -> Math.pow(cover / mean - 1, 2))));
    }

    private double patchiness(FurBody body, float wetness, FurParameter parameter, double value, int square) {
        fur.setCoat(FurPresets.HUSKY.with(parameter, value));
        return patchiness(see(body, wetness), square);
    }

    /** How many times as patchy wet clumping makes the coat. Water also widens and flattens hairs, which this leaves out. */
    private double gathering(FurBody body, float wetness) {
        double ratio = patchiness(body, wetness, FurParameter.WET_CLUMPING, 1, 4)
                / patchiness(body, wetness, FurParameter.WET_CLUMPING, 0, 4);
        fur.setCoat(FurPresets.HUSKY);
        return ratio;
    }

    private void dunk(FurBody body, Fluid fluid, double secondsAgo) {
        body.character().clean();
        body.character().immerse(fluid, UP, UP, 2);
        scene.advance(0);
        body.character().advance(secondsAgo);
        scene.advance(0);
    }

    @Test
    void theyFollowBonesAndMorphs() {
        FurBody body = scene.add(BALL.skin(BALL.plain(), point -> point.y > 0 ? 1 : 0)
                .bones(List.of("low", "high"))
                .morph("aside", BALL.all(0.02f, 0, 0))
                .build());
        Matrix4fc[] still = {HERE, HERE};
        Matrix4f turn = new Matrix4f().translation(0.01f, 0, 0).rotateY(0.7f);
        float[] rest = see(body.setPose(HERE, still), 0);
        float[] turned = see(body.setPose(turn, still), 0);
        assertThat(Globe.meanDifference(rest, turned)).isGreaterThan(0.02);
        assertThat(Globe.meanDifference(see(body.setPose(HERE, new Matrix4fc[] {turn, turn}), 0), turned))
                .isLessThan(1e-3);

        float[] halfTurned = see(body.setPose(HERE, new Matrix4fc[] {HERE, turn}), 0);
        for (int side : new int[] {-1, 1}) {
            float[] expected = side < 0 ? rest : turned;
            assertThat(IntStream.range(0, Globe.SIZE * Globe.SIZE)
                            .filter(pixel -> side * place(pixel).y > 0.07f)
                            .mapToDouble(pixel -> Math.abs(halfTurned[4 * pixel + 3] - expected[4 * pixel + 3]))
                            .average()
                            .orElseThrow())
                    .as("each half has its own bone")
                    .isLessThan(1e-3);
        }
        for (float weight : new float[] {1, 0.5f}) {
            Vector2f moved = middleOf(see(body.setPose(HERE, still, new float[] {weight}), 0))
                    .sub(middleOf(rest));
            assertThat(moved.distance(0.02f * weight, 0)).isLessThan(0.002f);
        }
    }

    @Test
    void theyBendWithGravityWindAndMotionUnlessStiff() {
        FurBody body = scene.add(BALL.plain().build());
        fur.setCoat(FurPresets.HUSKY.with(FurParameter.FLEXIBILITY, 30));
        body.motion().setGravity(0, 0, 0);
        float[] weightless = see(body, 0);
        body.motion().setGravity(0, -9.8f, 0);
        assertThat(middleOf(see(body, 0)).y).isLessThan(middleOf(weightless).y - 0.002f);
        body.motion().setGravity(0, 0, 0).setWind(8, 0, 0);
        assertThat(middleOf(see(body, 0)).x).isGreaterThan(middleOf(weightless).x + 0.002f);

        body.motion().setWind(0, 0, 0);
        for (int frame = 5; frame >= 0; frame--) {
            body.setPose(new Matrix4f().translation(0.002f * (frame * frame - 10 * frame), 0, 0));
            scene.advance(1 / 60.0);
        }
        assertThat(middleOf(see(body, 0)).x).as("they trail").isLessThan(middleOf(weightless).x - 0.002f);

        fur.setCoat(FurPresets.HUSKY.with(FurParameter.FLEXIBILITY, 0));
        float[] stiff = see(body, 0);
        body.motion().setGravity(0, -9.8f, 0).setWind(8, 0, 0);
        assertThat(Globe.meanDifference(see(body, 0), stiff)).isLessThan(1e-5);
    }

    @Test
    void waterGathersThemIntoLocksUntilTheyDryAndMudAndHoneyKeepThemSo() {
        FurBody body = scene.add(BALL.plain().paintable(true).build());
        fur.setComb(0, -1, 0);
        float[] dry = see(body, 0);
        float[] soaked = see(body, 1);
        assertThat(gathering(body, 0)).isEqualTo(1);
        assertThat(gathering(body, 0.3f)).isStrictlyBetween(1.0, gathering(body, 1));

        dunk(body, Fluids.WATER, 0);
        assertThat(Globe.meanDifference(see(body, 0), soaked)).isLessThan(1e-3);
        dunk(body, Fluids.WATER, 500);
        assertThat(Globe.meanDifference(see(body, 0), dry)).isLessThan(1e-3);

        for (Fluid fluid : List.of(Fluids.MUD.withWetness(0), Fluids.HONEY.withWetness(0))) {
            dunk(body, fluid, 0);
            float[] caked = see(body, 0);
            assertThat(gathering(body, 0)).as("%s with no water", fluid.name()).isGreaterThan(1.15);
            assertThat(Globe.sum(caked, 0, MIDDLE))
                    .as("%s is brown", fluid.name())
                    .isGreaterThan(1.3 * Globe.sum(caked, 2, MIDDLE));
        }
    }

    @Test
    void clumpingAndLockSizeShapeTheLocks() {
        FurBody body = scene.add(BALL.plain().build());
        fur.setComb(0, -1, 0);
        assertThat(patchiness(body, 0, FurParameter.CLUMPING, 1, 4))
                .isGreaterThan(1.5 * patchiness(body, 0, FurParameter.CLUMPING, 0, 4));
        assertThat(gathering(body, 1)).isGreaterThan(1.5);
        assertThat(patchiness(body, 1, FurParameter.LOCK_SIZE, 0.6, 8))
                .as("in squares wider than a small lock")
                .isGreaterThan(1.3 * patchiness(body, 1, FurParameter.LOCK_SIZE, 0.12, 8));
    }

    @Test
    void theyCastAndReceiveShadows() {
        FurBody body = scene.add(BALL.plain().build());
        scene.setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)));
        float[] lit = see(body, 0);
        scene.setShadow(0, Canvas.depthTexture(0, 1), HERE, Globe.ORTHOGRAPHIC);
        float[] shaded = see(body, 0);
        IntPredicate left = pixel -> place(pixel).x < -0.03f;
        IntPredicate right = pixel -> place(pixel).x > 0.03f;
        assertThat(Globe.sum(shaded, 1, left)).isLessThan(0.1 * Globe.sum(lit, 1, left));
        assertThat(Globe.sum(shaded, 1, right)).isCloseTo(Globe.sum(lit, 1, right), withinPercentage(2));

        globe.clear();
        fur.draw(FurPass.SHADOW, body);
        float[] depths = globe.depths();
        IntPredicate fringe = pixel -> place(pixel).length() > 1.02f * Globe.RADIUS;
        long shadow = IntStream.range(0, depths.length)
                .filter(fringe.and(pixel -> depths[pixel] < 1))
                .count();
        assertThat(shadow / Globe.sum(lit, 3, fringe))
                .as("the fringe's shadow against what it hides")
                .isBetween(0.3, 2.0);
        assertThat(Globe.area(globe.colors())).as("colour").isZero();
    }

    @Test
    void theyTakeEveryHookAndTheClipPlane() {
        FurBody body = scene.add(BALL.plain().build());
        scene.setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)));
        float[] plain = see(body, 1);
        fur = Globe.ready(hairs().hook(
                        FurHook.DEFORM,
                        "uniform float shift; void fakefurDeform(inout FakeFurVertex vertex) { vertex.position.x += shift; }")
                .hook(
                        FurHook.LIGHT_VISIBILITY,
                        "float fakefurLightVisibility(int light, FakeFurFragment fragment) { return step(0.0, fragment.worldPosition.y); }")
                .hook(
                        FurHook.FINAL_COLOR,
                        Canvas.finalColor("vec4(fragment.wetness, color.g, fragment.worldPosition.x, color.a)"))
                .hookUniforms(program -> glUniform1f(glGetUniformLocation(program, "shift"), 0.02f)));
        float[] hooked = see(body, 1);
        assertThat(middleOf(hooked).sub(middleOf(plain)).distance(0.02f, 0))
                .as("deformed")
                .isLessThan(0.003f);
        assertThat(Globe.sum(hooked, 1, pixel -> place(pixel).y < -0.03f))
                .as("unlit")
                .isLessThan(0.1 * Globe.sum(hooked, 1, pixel -> place(pixel).y > 0.03f));
        assertThat(Globe.sum(hooked, 0, MIDDLE) / Globe.sum(hooked, 3, MIDDLE))
                .as("wetness")
                .isCloseTo(1, within(0.02));
        IntPredicate column = pixel -> Math.abs(place(pixel).x - 0.06f) < 0.002f;
        assertThat(Globe.sum(hooked, 2, column) / Globe.sum(hooked, 3, column))
                .as("position")
                .isCloseTo(0.06, within(0.002));

        glEnable(GL_CLIP_DISTANCE0);
        scene.setClipPlane(new Vector4f(0, 1, 0, 0));
        float[] cut = see(body, 1);
        assertThat(Globe.sum(cut, 3, pixel -> place(pixel).y < 0)).isZero();
        assertThat(Globe.area(cut)).isCloseTo(Globe.sum(hooked, 3, pixel -> place(pixel).y > 0), withinPercentage(1));
    }

    @Test
    void theFarSideDoesNotShowThrough() {
        FurBody body = scene.add(BALL.plain()
                .colors(BALL.each(point -> point.z < -0.03f ? new float[] {1, 0, 0} : new float[] {0, 1, 0}))
                .build());
        IntPredicate inside = pixel -> place(pixel).length() < 0.97f * Globe.RADIUS;
        for (float wetness : new float[] {0, 1}) {
            fur.setComb(0, 0, 1);
            float[] seen = see(body, wetness);
            assertThat(Globe.sum(seen, 1, inside)).isGreaterThan(1000);
            IntPredicate fringe = pixel -> Math.abs(place(pixel).length() / Globe.RADIUS - 1.04f) < 0.04f;
            assertThat(Globe.sum(seen, 0, fringe) - Globe.sum(seen, 2, fringe))
                    .as("over the near fringe, where no depth hides it")
                    .isLessThan(0.03 * Globe.sum(seen, 1, fringe));
            // Gloss is white, so the blue says how much of the red is not a red hair's.
            assertThat(IntStream.range(0, Globe.SIZE * Globe.SIZE)
                            .filter(inside.and(pixel -> seen[4 * pixel] > seen[4 * pixel + 2] + 0.01f)))
                    .isEmpty();
        }
    }

    @Test
    void aDryCoatLeavesNoGapBetweenTheSkinAndItsFringe() {
        float[] seen = see(scene.add(BALL.plain().build()), 0);
        IntPredicate justOutside = pixel -> Math.abs(place(pixel).length() / Globe.RADIUS - 1.015f) < 0.015f;
        long pixels =
                IntStream.range(0, Globe.SIZE * Globe.SIZE).filter(justOutside).count();
        assertThat(Globe.sum(seen, 3, justOutside) / pixels).isGreaterThan(0.99);
    }

    @Test
    void veryShortHairIsALittleLighterThanItsSkinAndNotDarkFlecks() {
        scene.setCamera(HERE, new Matrix4f(Globe.ORTHOGRAPHIC).scale(4, 4, 1));
        FurBody body = scene.add(BALL.plain().trims(BALL.all(0.12f, 1)).build());
        float[] hairs = see(body, 0);
        globe.clear();
        fur.draw(FurPass.SKIN, body);
        assertThat(tone(hairs) / tone(globe.colors())).isBetween(1.0, 1.3);
    }

    private static double tone(float[] pixels) {
        return Globe.sum(pixels, 1, MIDDLE) / Globe.sum(pixels, 3, MIDDLE);
    }

    @Test
    void onACoarseMeshTheyStayOnTheFlatTrianglesHoweverItBends() {
        // Two triangles, seen edge on, whose left corners are on one bone and right ones on another.
        TestMesh sheet = TestMesh.sheet(1, (x, y) -> 0f)
                .moved(new Matrix4f().rotationX(-(float) Math.PI / 2).scale(0.12f));
        FurBody body = scene.add(sheet.skin(sheet.plain(), point -> point.x > 0 ? 1 : 0)
                .bones(List.of("left", "right"))
                .build());
        Matrix4fc[] bent = {new Matrix4f().rotationZ(-0.8f), new Matrix4f().rotationZ(0.8f)};
        fur.setCoat(FurPresets.DOG);
        float flat = middleOf(see(body, 0)).y;

        assertThat(middleOf(see(body.setPose(HERE, bent), 0)).y - flat)
                .isCloseTo(0.12f * (float) Math.sin(0.8), within(0.004f));
    }

    private int ribbons(FurBody body) {
        int query = glGenQueries();
        glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
        see(body, 0);
        glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
        int points = glGetQueryObjecti(query, GL_QUERY_RESULT);

        // Each of the first ribbons has a guide too.
        return Math.max((points - GUIDES) / (Sources.FEWEST_SEGMENTS + 1), points / (Sources.FEWEST_SEGMENTS + 2));
    }

    @Test
    void theBudgetCapsThemAndDistanceThinsThem() {
        FurBody body = scene.add(BALL.plain().build());
        assertThat(ribbons(body)).isCloseTo(BUDGET, within(1));
        fur.setMaxShells(Shells.DEFAULT_CAP / 4);
        assertThat(ribbons(body)).isCloseTo(BUDGET / 4, within(1));

        fur = Globe.ready(hairs().detail(FurDetail.AUTO));
        List<Integer> counts = new ArrayList<>();
        for (float zoom : new float[] {20, 0.4f, 0.2f, 0.04f}) {
            scene.setCamera(HERE, new Matrix4f(Globe.ORTHOGRAPHIC).scale(zoom, zoom, 1));
            counts.add(ribbons(body));
        }
        assertThat(counts.get(0)).isCloseTo(BUDGET, within(1));
        assertThat(counts)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .endsWith(0);

        for (int wrong : new int[] {-1, FurScene.MAX_HAIR_BUDGET + 1}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> scene.setHairBudget(wrong))
                    .withMessageContainingAll("hair budget", "was " + wrong);
        }
    }

    @Test
    void noBudgetOrAHostsOwnMeshGetsShells() {
        float[] hostsOwn = globe.draw(fur.setMaxShells(4), 0);
        FurBody body = scene.setHairBudget(0).add(BALL.plain().build());
        float[] unbudgeted = see(body, 0);
        fur = Globe.ready(hairs().detail(FurDetail.SHELLS)).setMaxShells(4);
        assertThat(Globe.area(unbudgeted)).isGreaterThan(1000);
        assertThat(unbudgeted).isEqualTo(see(body, 0));
        assertThat(hostsOwn).isEqualTo(globe.draw(fur, 0));
    }
}
