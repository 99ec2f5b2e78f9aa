package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Opener;
import org.fakefur.fixtures.TestMesh;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FurRegionTest {
    private static final TestMesh BALL = TestMesh.ball(16, 1);
    private static final Vector3fc TOP = new Vector3f(0, 1, 0);

    private static FurMeshBuilder ball() {
        return BALL.skin(
                        BALL.plain().name("hide").uvs(BALL.each(point ->
                                new float[] {0.5f + 0.5f * point.x, 0.5f + 0.5f * point.y})),
                        point -> point.y > 0 ? 1 : 0)
                .bones(List.of("low", "high"));
    }

    private static void assertHolds(
            FurMeshBuilder builder, int region, Predicate<Vector3f> inside, Predicate<Vector3f> outside) {
        PartData part = Opener.open(builder.build()).parts().get(0);
        for (int vertex = 0; vertex < part.vertexCount(); vertex++) {
            Vector3f point = TestMesh.at(part.get(VertexData.POSITIONS), vertex);
            assertThat(part.get(VertexData.REGIONS)[4 * vertex + region])
                    .as("at %s", point)
                    .isBetween(inside.test(point) ? 1f : 0, outside.test(point) ? 0f : 1);
        }
    }

    static Stream<FurRegion> upperHalves() {
        return Stream.of(
                FurRegion.ofBones("high"),
                FurRegion.ofWeights(0, BALL.each(point -> new float[] {point.y > 0 ? 1 : 0})),
                FurRegion.ofMask(1, 2, new byte[] {0, -1}));
    }

    @ParameterizedTest
    @MethodSource("upperHalves")
    void bonesWeightsAndMasksMarkTheSameHalfThroughTheAtlas(FurRegion region) {
        assertHolds(
                ball().paintable(true).region("other", FurRegion.ofBones("low")).region("mane", region),
                1,
                point -> point.y > 0.05,
                point -> point.y < -0.05);
    }

    @Test
    void aNameGathersItsPlaces() {
        FurMeshBuilder builder = ball().region("poles", FurRegion.ofCapsule(TOP, TOP, 0.6f))
                .region("poles", FurRegion.ofCapsule(new Vector3f(0, -1, 0), new Vector3f(0, -5, 0), 0.6f));
        assertThat(builder.build().regionNames()).containsExactly("poles");
        assertHolds(builder, 0, point -> Math.abs(point.y) > 0.96, point -> Math.abs(point.y) < 0.8);
    }

    @Test
    void aMaterialIsAWholePartAndAloneHasItsHairs() {
        FurMesh mesh = TestMesh.ball(8, 2)
                .addTo(BALL.plain().name("hide"))
                .name("tail")
                .region("tail", FurRegion.ofMaterials("tail"))
                .build();
        assertThat(HairRoots.grow(Opener.open(mesh), 0))
                .extracting(HairRoots::count)
                .containsExactly(0, HairRoots.REGION_RIBBONS);
    }

    @Test
    void whatIsNotOnTheMeshIsNamedWithWhatIs() {
        Map.of(
                        FurRegion.ofBones("neck"),
                        "no bone is called \"neck\"; there are low, high",
                        FurRegion.ofMaterials("hair"),
                        "no material is called \"hair\"; there are hide",
                        FurRegion.ofWeights(0, new float[3]),
                        "but there are 3 weights",
                        FurRegion.ofWeights(2, new float[3]),
                        "the part must be",
                        FurRegion.ofCapsule(new Vector3f(9), new Vector3f(9), 1),
                        "holds no vertex")
                .forEach((region, message) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> ball().region("mane", region).build())
                        .withMessageContainingAll("ball, region \"mane\"", message));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BALL.plain()
                        .region("mane", FurRegion.ofMask(1, 1, new byte[] {-1}))
                        .build())
                .withMessageContaining("needs UVs");
    }

    @Test
    void badValuesAreRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FurRegion.ofWeights(0, new float[] {0, Float.NaN}))
                .withMessageContaining("weights[1]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FurRegion.ofMask(2, 2, new byte[3]))
                .withMessageContaining("2 by 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FurRegion.ofCapsule(TOP, TOP, 0))
                .withMessageContaining("radius");
        FurMeshBuilder full = ball();
        Stream.of("a", "b", "c", "d").forEach(name -> full.region(name, FurRegion.ofBones("low")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> full.region("e", FurRegion.ofBones("low")))
                .withMessageContainingAll("at most 4", "a, b, c, d");
    }
}
