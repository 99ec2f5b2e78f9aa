package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurStroke;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsGl
class HerdsTest {
    private static final TestMesh BALL = TestMesh.ball(16, Globe.RADIUS);
    private static final FurMesh MESH = BALL.skin(BALL.plain(), point -> point.y > 0 ? 1 : 0)
            .bones(List.of("low", "high"))
            .build();

    private HerdView view;
    private FurMaterial fur;

    @BeforeEach
    void prepare() {
        view = new HerdView();
        fur = Globe.ready(Canvas.linear(FurPresets.DOG));
    }

    /** A hook that changes nothing keeps the light at the pixels. */
    private static FurMaterial litAtPixels(FurDetail detail) {
        return Globe.ready(Canvas.linear(FurPresets.DOG)
                .detail(detail)
                .hook(
                        FurHook.LIGHT_VISIBILITY,
                        "float fakefurLightVisibility(int light, FakeFurFragment fragment) { return 1.0; }"));
    }

    @Test
    void eachInstanceHasItsOwnPoseTintAndWetness() {
        List<FurBody> herd = view.grid(MESH, 4);
        for (int i = 0; i < herd.size(); i++) {
            Matrix4fc[] bones = {
                new Matrix4f(), new Matrix4f().translation(0, 0.002f * i, 0).rotateZ(0.02f * i)
            };
            herd.get(i)
                    .setPose(
                            HerdView.place(0.38f * (i % 5 - 2), 0.38f * (Math.floorDiv(i, 5) - 2), 4)
                                    .rotateY(i),
                            bones)
                    .setTint(1, 1 - i / 30f, i / 25f)
                    .setWetness(i % 3 / 2f);
        }
        FurMaterial single = litAtPixels(FurDetail.FAR);
        float[] expected = view.see(single, () -> herd.forEach(single::draw));
        float[] seen = view.see(fur, herd);

        assertThat(Globe.area(seen)).isGreaterThan(10_000).isCloseTo(Globe.area(expected), within(10.0));
        assertThat(Globe.meanDifference(seen, expected)).isLessThan(0.001);
        herd.forEach(body -> body.setWetness(0));
        assertThat(Globe.meanGreen(view.see(fur, herd))).isGreaterThan(1.05 * Globe.meanGreen(seen));
    }

    @ParameterizedTest
    @CsvSource({"FAR, 0, 0.02", "FAR, 1, 0.02", "STRANDS, 0, 0.3", "STRANDS, 1, 0.02", "STRANDS, 1, 0.8"})
    void lightAtTheVerticesIsAsBrightAsLightAtThePixels(FurDetail detail, float wetness, float grey) {
        List<FurBody> one = List.of(view.scene
                .add(TestMesh.ball(32, Globe.RADIUS).plain().build())
                .setPose(HerdView.place(0, 0, 0.6f))
                .setWetness(wetness));
        float[] pixels = view.see(litAtPixels(detail).setColor(grey, grey, grey), one);
        float[] vertices = view.see(
                Globe.ready(Canvas.linear(FurPresets.DOG).detail(detail)).setColor(grey, grey, grey), one);

        assertThat(vertices).isNotEqualTo(pixels);
        assertThat(Globe.meanGreen(vertices) / Globe.meanGreen(pixels)).isCloseTo(1, within(0.03));
    }

    @Test
    void bareSkinKeepsItsGlintWhereTheCoatIsLitAtItsVertices() {
        List<FurBody> one = List.of(view.scene
                .add(BALL.plain()
                        .trims(BALL.each(point -> new float[] {1, point.y > 0 ? 0 : 1}))
                        .build())
                .setPose(HerdView.place(0, 0, 1)));
        float[] pixels = view.see(litAtPixels(FurDetail.FAR), one);
        float[] mixed = view.see(fur, one);
        IntPredicate differs = at -> Math.abs(pixels[at] - mixed[at]) > 1e-3f;

        assertThat(IntStream.range(pixels.length / 2, pixels.length).filter(differs))
                .isEmpty();
        assertThat(IntStream.range(0, pixels.length / 2).filter(differs)).isNotEmpty();
        assertThat(Globe.area(mixed)).isEqualTo(Globe.area(pixels));
    }

    @Test
    void onlyWhatIsInViewIsDrawn() {
        FurBody ahead = view.scene.add(MESH).setPose(HerdView.place(0, 0, 3));
        FurBody behind = view.scene.add(MESH).setPose(HerdView.place(0, 0, -3));
        FurBody aside = view.scene.add(MESH).setPose(HerdView.place(3, 0, 3));
        List<FurBody> all = List.of(ahead, behind, aside);

        assertThat(view.triangles(fur, () -> assertThat(fur.draw(all)).isOne()))
                .isEqualTo(MESH.parts().get(0).indices().length / 3);
        assertThat(view.triangles(fur, () -> fur.draw(behind))).isZero();

        // A bone can carry it far from its origin.
        Matrix4f back = new Matrix4f().translation(-2.3f, 0, 0);
        aside.setPose(HerdView.place(3, 0, 3), new Matrix4fc[] {back, back});
        assertThat(Globe.area(view.see(fur, List.of(aside)))).isGreaterThan(500);
    }

    @Test
    void hairThatReachesIntoViewIsDrawnThoughItsBodyIsOutside() {
        FurMaterial hairy = Globe.ready(Globe.builder(FurPresets.HUSKY).detail(FurDetail.SHELLS))
                .setMaxShells(6);
        view.scene.setCamera(new Matrix4f(), Globe.ORTHOGRAPHIC);
        List<FurBody> one = List.of(view.scene
                .add(MESH)
                .setPose(new Matrix4f().translation(Globe.HALF_VIEW + 1.02f * Globe.RADIUS, 0, 0)));

        assertThat(Globe.area(view.see(fur, one))).isZero();
        assertThat(Globe.area(view.see(hairy, one))).isGreaterThan(20);
    }

    @Test
    void aCoarserListIsUsedOnceItsErrorIsUnderAPixelEvenAfterBrushing() {
        int[] half = Arrays.copyOf(BALL.indices(), BALL.indices().length / 2);
        FurBody body = view.scene.add(BALL.plain()
                .coarser(half, 0.01f)
                .build()
                .brushed(List.of(FurStroke.bare(new float[] {0, 0, Globe.RADIUS}, 0.01f, 1, 0))));

        // A pixel is 2 mm at 1 m.
        int near = view.triangles(fur, () -> fur.draw(body.setPose(HerdView.place(0, 0, 4))));
        int far = view.triangles(fur, () -> fur.draw(body.setPose(HerdView.place(0, 0, 6))));
        assertThat(far).isEqualTo(half.length / 3).isLessThan(near * 6 / 10);
    }

    @Test
    void aHerdSharesOneBudgetAndTheNearestGetsMost() {
        FurMaterial hairy = Globe.ready(Globe.builder(FurPresets.HUSKY));
        view.scene.setHairBudget(2000);
        FurBody near = view.scene.add(MESH).setPose(HerdView.place(-0.5f, 0, 1));
        FurBody far = view.scene.add(MESH).setPose(HerdView.place(0.5f, 0, 2.5f));
        int alone = view.triangles(hairy, () -> hairy.draw(FurPass.SHELLS, near));
        int farAlone = view.triangles(hairy, () -> hairy.draw(FurPass.SHELLS, far));
        int both = view.triangles(hairy, () -> hairy.draw(FurPass.SHELLS, List.of(far, near)));

        assertThat(farAlone).isGreaterThan(alone / 4);
        assertThat(both).isBetween(alone * 8 / 10, alone + 50);
        IntPredicate left = pixel -> pixel % Globe.SIZE < Globe.SIZE / 2;
        assertThat(Globe.sum(view.see(hairy, List.of(far, near)), 3, left)
                        / Globe.sum(view.see(hairy, List.of(near)), 3, left))
                .isCloseTo(1, within(0.03));
    }

    @Test
    void hairFadesWithoutAStepAsAnotherBodyComesNearer() {
        FurMaterial hairy = Globe.ready(Globe.builder(FurPresets.HUSKY));
        view.scene.setHairBudget(2500);
        FurBody still = view.scene.add(MESH).setPose(HerdView.place(-0.6f, 0, 2));
        FurBody passing = view.scene.add(MESH);
        double[] areas = IntStream.range(0, 40)
                .mapToDouble(step -> {
                    passing.setPose(HerdView.place(0.8f, 0, 3 * (float) Math.pow(0.965, step)));
                    return Globe.sum(view.see(hairy, List.of(still, passing)), 3, pixel -> pixel % Globe.SIZE < 100);
                })
                .toArray();

        double fringe = areas[0] - areas[39];
        assertThat(fringe).isGreaterThan(100);
        assertThat(IntStream.range(1, 40)
                        .mapToDouble(i -> Math.abs(areas[i] - areas[i - 1]))
                        .max()
                        .orElseThrow())
                .isLessThan(0.3 * fringe);
    }

    @Test
    void aHerdsFrameAllocatesNothing() {
        List<FurBody> herd = view.grid(MESH, 4);
        FurParameters[] coats = {FurPresets.DOG, FurPresets.CAT};
        assertThat(LifecycleTest.bytesAllocatedBy(() -> {
                    view.scene.advance(0.01);
                    for (FurParameters coat : coats) {
                        fur.setCoat(coat).bind(0.3f);
                        fur.draw(herd);
                        fur.draw(FurPass.SHADOW, herd);
                    }
                }))
                .isZero();
    }

    @Test
    void afterPrepareNoDistanceCompilesAnything() {
        FurMaterial hairy = Globe.ready(Globe.builder(FurPresets.HUSKY));
        FurBody body = view.scene.setHairBudget(500).add(MESH);
        hairy.prepare(body);
        long programs = programs();

        for (float distance = 0.3f; distance < 60; distance *= 2) {
            body.setPose(HerdView.place(0, 0, distance));
            view.see(hairy, () -> {
                hairy.draw(body);
                EnumSet.allOf(FurPass.class).forEach(pass -> hairy.draw(pass, body));
            });
        }
        assertThat(programs()).isEqualTo(programs);
    }

    @Test
    void materialsThatAreAlikeShareTheirProgramsUntilTheLastIsClosed() {
        fur.close();
        long none = programs();
        FurMaterial first = FurMaterial.create(FurPresets.DOG).prepare();
        long some = programs();
        FurMaterial second = FurMaterial.create(FurPresets.FOX).prepare();

        assertThat(programs()).isEqualTo(some).isGreaterThan(none);
        first.close();
        assertThat(Globe.area(new Globe().draw(second.setCamera(new Matrix4f(), Globe.ORTHOGRAPHIC), 0)))
                .isGreaterThan(Globe.BARE_AREA);
        second.close();
        glUseProgram(0);
        assertThat(programs()).isEqualTo(none);
    }

    @Test
    void badInputIsNamed() {
        FurBody body = view.scene.add(MESH);
        FurBody stranger = FurScene.create().add(MESH);
        fur.bind(0);
        Map.<String, Runnable>of(
                        "body 1 is of another FurScene", () -> fur.draw(List.of(body, stranger)),
                        "the tint", () -> body.setTint(1, 2, 1),
                        "wetness", () -> body.setWetness(Float.NaN),
                        "0 or more bytes", () -> view.scene.setPaintMemory(-1),
                        "99999",
                                () -> BALL.plain()
                                        .coarser(new int[] {0, 1, 99_999}, 1)
                                        .build(),
                        "error",
                                () -> BALL.plain()
                                        .coarser(new int[] {0, 1, 2}, -1)
                                        .build())
                .forEach((words, call) -> assertThatIllegalArgumentException()
                        .isThrownBy(call::run)
                        .withMessageContaining(words));
        assertThat(fur.draw(List.of())).isZero();
    }

    private static long programs() {
        return IntStream.range(1, 2000).filter(name -> glIsProgram(name)).count();
    }
}
