package org.fakefur.gl;

import static org.assertj.core.api.Assertions.*;
import static org.fakefur.core.FurParameter.*;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@NeedsGl
class HairColorsTest {
    private static final FurParameters PLAIN = FurPresets.HUSKY;

    static Stream<FurParameters> coats() {
        return Stream.of(
                PLAIN.toBuilder().rootColor(0.1, 0.1, 0.1).build(),
                PLAIN.toBuilder().tipColor(0.1, 0.1, 0.1).build(),
                PLAIN.toBuilder().bandColor(0.4, 0.4, 0.4).build(),
                PLAIN.toBuilder()
                        .rootColor(0.5, 0.42, 0.33)
                        .tipColor(0.04, 0.04, 0.04)
                        .set(BAND_END, 0.66)
                        .build(),
                PLAIN.with(GREY_SHARE, 0.3));
    }

    @ParameterizedTest
    @MethodSource("coats")
    void theFarFieldShellsAndHairsChangeAlike(FurParameters coat) {
        FurryBall ball = new FurryBall();
        FurBody body = ball.scene.add(FurryBall.MESH.plain().build());
        float mean = CoatPacking.meanColor(coat, new Vector3f(0.3f), new Vector3f()).y;
        assertThat(Math.abs(mean / 0.3f - 1)).isGreaterThan(0.15f);
        for (FurDetail detail : List.of(FurDetail.FAR, FurDetail.SHELLS, FurDetail.HAIRS)) {
            FurMaterial fur =
                    FurryBall.fur(coat, detail).setComb(0, -1, -0.3f).setMaxShells(detail == FurDetail.SHELLS ? 6 : 24);
            double colored = FurryBall.middle(ball.see(fur, body, 0), 1);
            double painted = FurryBall.middle(ball.see(fur.setCoat(PLAIN).setColor(mean, mean, mean), body, 0), 1);
            assertThat(colored)
                    .as("%s", detail)
                    .isCloseTo(painted, withinPercentage(detail == FurDetail.HAIRS ? 6 : 0.5));
        }
    }

    @Test
    void aHostsOwnMeshShowsTheMeanButBareSkinKeepsItsColour() {
        FurryBall ball = new FurryBall();
        FurParameters dark = PLAIN.toBuilder()
                .rootColor(0.5, 0.5, 0.5)
                .bandColor(0.5, 0.5, 0.5)
                .tipColor(0.5, 0.5, 0.5)
                .build();
        FurMaterial fur = FurryBall.fur(PLAIN, FurDetail.FAR);
        float[] halved = ball.globe.draw(fur.setColor(0.15f, 0.15f, 0.15f), 0);
        assertThat(Globe.meanDifference(ball.globe.draw(fur.setCoat(dark).setColor(0.3f, 0.3f, 0.3f), 0), halved))
                .isLessThan(1e-5);
        FurBody bare = ball.scene.add(
                FurryBall.MESH.plain().trims(FurryBall.MESH.all(1, 0)).build());
        assertThat(Globe.meanDifference(ball.see(fur, bare, 0), ball.see(fur.setCoat(PLAIN), bare, 0)))
                .isLessThan(1e-5);
    }

    @ParameterizedTest
    @EnumSource(names = {"SHELLS", "HAIRS"})
    void hooksLearnThePlaceAlongTheHair(FurDetail detail) {
        FurryBall ball = new FurryBall();
        FurMaterial fur = Globe.ready(Globe.builder(PLAIN).detail(detail).hook(FurHook.FINAL_COLOR, """
   vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
       FakeFurFragment asReleased = FakeFurFragment(vec3(0.0), 0.0, vec3(0.0), vec2(0.0), 0.0, 0.0);
       return vec4(asReleased.wetness, fragment.alongHair, 0.0, 1.0);
   }"""));
        float[] pixels = ball.see(fur, ball.scene.add(FurryBall.MESH.plain().build()), 0);
        double[] rings = IntStream.of(86, 100)
                .mapToDouble(from -> {
                    IntPredicate ring = pixel ->
                            Math.abs(Math.hypot(pixel % Globe.SIZE - 127.5, Math.floorDiv(pixel, Globe.SIZE) - 127.5)
                                            - from
                                            - 2)
                                    < 2;
                    return Globe.sum(pixels, 1, ring) / Globe.sum(pixels, 3, ring);
                })
                .toArray();
        assertThat(rings[1]).as("the outer fringe is tips").isBetween(rings[0] + 0.1, 1.0);
    }
}
