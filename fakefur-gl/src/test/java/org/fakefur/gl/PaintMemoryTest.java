package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
@Tag("slow")
class PaintMemoryTest {
    private static final FurMesh MESH =
            TestMesh.ball(16, Globe.RADIUS).plain().paintable(true).build();
    private static final Matrix4fc NEAR = HerdView.place(0, 0, 0.45f);
    private static final Matrix4fc FAR = HerdView.place(0, 0, 5);
    private static final Matrix4fc BEHIND = HerdView.place(0, 0, -5);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final long PLENTY = 1L << 30;

    private HerdView view;
    private FurMaterial fur;

    @BeforeEach
    void prepare() {
        view = new HerdView();
        fur = Globe.ready(Canvas.linear(FurPresets.DOG)).setColor(0.8f, 0.8f, 0.8f);
    }

    private static void mark(FurBody body, Matrix4fc pose, Fluid fluid, float x, float radius) {
        Vector3f from = pose.transformPosition(new Vector3f(x, 0.01f, 1));
        body.setPose(pose)
                .character()
                .paint(Hit.sphere(body.character().raycast(from, new Vector3f(0, 0, -1), 2), fluid, radius));
    }

    /** Long enough for a map to forget its size. */
    private static void stay(FurBody body, Matrix4fc pose) {
        body.setPose(pose);
        IntStream.range(0, 120).forEach(frame -> body.scene().advance(0));
    }

    private float[] seeNear(FurBody body) {
        stay(body, NEAR);
        return view.see(fur, List.of(body));
    }

    private FurBody underBudget() {
        return new HerdView().scene.setPaintMemory(PLENTY).add(MESH);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void smallMarksFromEveryDistanceAreThereWhenItComesNear(boolean colored) {
        FurBody plain = view.scene.add(MESH);
        FurBody thrifty = underBudget();
        float[] clean = seeNear(plain);
        for (FurBody body : List.of(plain, thrifty)) {
            float x = -0.06f;
            for (Matrix4fc pose : List.of(FAR, NEAR, BEHIND, HerdView.place(0, 0, 0.7f))) {
                stay(body, pose);
                mark(body, pose, colored ? Fluids.BLOOD : Fluids.MUD, x, 0.005f);
                x += 0.04f;
                stay(body, pose);
            }
            stay(body, BEHIND);
        }
        assertThat(plain.fluidMap().texture()).isNotZero();
        assertThat(thrifty.fluidMap().texture()).isZero();

        float[] expected = seeNear(plain);
        assertThat(Globe.meanDifference(seeNear(thrifty), expected))
                .isLessThan(0.02 * Globe.meanDifference(clean, expected));
    }

    @Test
    void moreMarksThanItsLogHoldsAreKeptToo() {
        FurBody plain = view.scene.add(MESH);
        FurBody thrifty = underBudget();
        float[] clean = seeNear(plain);
        for (FurBody body : List.of(plain, thrifty)) {
            mark(body, FAR, Fluids.MUD, -0.05f, 0.005f);
            for (int i = 0; i < 4500; i++) {
                mark(body, FAR, Fluids.HONEY, 0.02f + i % 50 / 1000f, 0.003f);
                if (i % 50 == 0) {
                    body.scene().advance(0);
                }
            }
            stay(body, FAR);
        }
        assertThat(thrifty.fluidMap().texture()).isZero();

        float[] expected = seeNear(plain);
        assertThat(Globe.meanDifference(seeNear(thrifty), expected))
                .isLessThan(0.01 * Globe.meanDifference(clean, expected));
    }

    @Test
    void aSaveOfAFarBodyHasItsDetailAndOpensOnAFarOne() throws Exception {
        FurBody plain = view.scene.add(MESH);
        FurBody saved = underBudget();
        FurBody restored = underBudget().setPose(FAR);
        float[] clean = seeNear(plain);
        mark(plain, FAR, Fluids.MUD, 0, 0.005f);
        mark(saved, FAR, Fluids.MUD, 0, 0.005f);

        restored.character()
                .restore(Snapshot.fromBytes(saved.fluidMap().capture().toBytes()));
        stay(restored, FAR);
        assertThat(restored.fluidMap().texture()).isZero();
        float[] expected = seeNear(plain);
        assertThat(Globe.meanDifference(seeNear(restored), expected))
                .isLessThan(0.05 * Globe.meanDifference(clean, expected));
    }

    @Test
    void aDistantHerdShowsItsMudAndRainWithNoMaps() {
        List<FurBody> herd = view.grid(MESH, 4);
        double clean = Globe.meanGreen(view.see(fur, herd));
        Consumer<List<FurBody>> soil = bodies -> {
            for (int frame = 0; frame < 30; frame++) {
                for (int i = 0; i < bodies.size(); i += 2) {
                    bodies.get(i).character().rain(Fluids.WATER, DOWN, 0.5f, 0, 0.1);
                    bodies.get(i).character().immerse(Fluids.MUD, new Vector3f(), DOWN, 0.1);
                }
                bodies.get(0).scene().advance(0.1);
            }
        };
        soil.accept(herd);
        double withMaps = Globe.meanGreen(view.see(fur, () -> herd.forEach(fur::draw)));

        HerdView other = new HerdView();
        other.scene.setPaintMemory(PLENTY);
        List<FurBody> thrifty = other.grid(MESH, 4);
        soil.accept(thrifty);
        assertThat(withMaps).isLessThan(0.9 * clean);
        assertThat(Globe.meanGreen(other.see(fur, thrifty)) / withMaps).isCloseTo(1, within(0.03));
        assertThat(thrifty).allMatch(body -> body.fluidMap().texture() == 0);
        assertThat(other.scene.painter().bytes())
                .isLessThan(view.scene.painter().bytes() / 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {1_500_000, 4_000_000, 6_000_000})
    void theCapHoldsInEveryFrameAndTheNearestKeepTheirMaps(int cap) {
        view.scene.setPaintMemory(cap);
        List<FurBody> herd = view.grid(MESH, 0.5f);
        herd.forEach(body -> body.character().immerse(Fluids.MUD, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 1));
        for (int frame = 0; frame < 3; frame++) {
            view.scene.advance(0.01);
            view.see(fur, herd);
            assertThat(view.scene.painter().bytes()).isLessThanOrEqualTo(cap);
        }
        assertThat(herd.stream().map(body -> body.fluidMap().texture() == 0).toList())
                .isSorted();

        view.scene.setPaintMemory(Long.MAX_VALUE).advance(0);
        assertThat(herd).allMatch(body -> body.fluidMap().texture() != 0);
    }
}
