package org.fakefur.gl;

import static org.assertj.core.api.Assertions.*;

import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurRegion;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@NeedsGl
class RegionsTest {
    private static final FurParameters SHORT = FurPresets.HUSKY.with(FurParameter.HAIR_LENGTH, 14);
    private FurryBall ball;
    private FurBody body;

    @BeforeEach
    void prepare() {
        ball = new FurryBall();
        body = ball.scene.add(FurryBall.MESH
                .plain()
                .region("right", FurRegion.ofWeights(0, FurryBall.MESH.each(point ->
                        new float[] {point.x > 0 ? 1 : 0})))
                .build());
    }

    @ParameterizedTest
    @EnumSource(names = {"SHELLS", "HAIRS"})
    void eachHalfHasItsOwnCoatsOutline(FurDetail detail) {
        FurMaterial fur = FurryBall.fur(SHORT, detail);
        double[] ofShort = Globe.addedLeftAndRight(ball.see(fur, body, 0));
        double[] ofLong = Globe.addedLeftAndRight(ball.see(fur.setCoat(FurPresets.HUSKY), body, 0));
        double[] shortFace = Globe.addedLeftAndRight(ball.see(fur.setCoat("right", SHORT), body, 0));
        double[] ruff =
                Globe.addedLeftAndRight(ball.see(fur.setCoat(SHORT).setCoat("right", FurPresets.HUSKY), body, 0));
        // Shells take only the length of a region's coat.
        double near = (detail == FurDetail.SHELLS ? 0.45 : 0.25) * (ofLong[0] - ofShort[0]);
        assertThat(near).isGreaterThan(300);
        assertThat(shortFace).containsExactly(new double[] {ofLong[0], ofShort[1]}, within(near));
        assertThat(ruff).containsExactly(new double[] {ofShort[0], ofLong[1]}, within(near));
    }

    @Test
    void aRegionWithNoCoatChangesNothing() {
        FurMaterial fur = FurryBall.fur(SHORT, FurDetail.HAIRS);
        float[] without = ball.see(fur, ball.scene.add(FurryBall.MESH.plain().build()), 0);
        assertThat(ball.see(fur.setCoat("right", FurPresets.MANE), body, 0)).isNotEqualTo(without);
        assertThat(ball.see(fur.setCoat("right", null), body, 0)).isEqualTo(without);
    }

    @Test
    void whiskersLeaveTheCoatUnderThem() {
        FurMaterial fur = FurryBall.fur(SHORT, FurDetail.HAIRS);
        double plain = Globe.addedLeftAndRight(ball.see(fur, body, 0))[1];
        assertThat(Globe.addedLeftAndRight(ball.see(fur.setCoat("right", FurPresets.WHISKERS), body, 0))[1])
                .isBetween(plain + 30, plain + 900);
    }

    @Test
    void theFarFieldHasEachCoatsMeanColour() {
        FurMaterial fur = FurryBall.fur(SHORT, FurDetail.FAR)
                .setCoat(
                        "right",
                        SHORT.toBuilder()
                                .rootColor(0, 1, 1)
                                .bandColor(0, 1, 1)
                                .tipColor(0, 1, 1)
                                .build());
        float[] pixels = ball.see(fur, body, 0);
        assertThat(Globe.sum(pixels, 0, pixel -> pixel % Globe.SIZE < 120))
                .isCloseTo(Globe.sum(pixels, 1, pixel -> pixel % Globe.SIZE < 120), withinPercentage(1));
        assertThat(Globe.sum(pixels, 0, pixel -> pixel % Globe.SIZE > 150))
                .isLessThan(0.3 * Globe.sum(pixels, 1, pixel -> pixel % Globe.SIZE > 150));
    }

    @Test
    void aCoatForARegionThatTheMeshLacksIsRefused() {
        FurMaterial fur = FurryBall.fur(SHORT, FurDetail.FAR).setCoat("mane", FurPresets.MANE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ball.see(fur, body, 0))
                .withMessageContainingAll("\"mane\"", "ball has only right");
    }
}
