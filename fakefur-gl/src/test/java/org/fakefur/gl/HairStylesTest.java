package org.fakefur.gl;

import static org.assertj.core.api.Assertions.*;
import static org.fakefur.core.FurParameter.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurParametersBuilder;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@NeedsGl
class HairStylesTest {
    private FurryBall ball;
    private FurBody body;
    private FurMaterial fur;

    @BeforeEach
    void prepare() {
        ball = new FurryBall();
        body = ball.scene.add(FurryBall.MESH.plain().build());
        fur = FurryBall.fur(FurPresets.HUSKY, FurDetail.HAIRS);
    }

    private float[] see(FurParameters coat, float wetness) {
        return ball.see(fur.setCoat(coat), body, wetness);
    }

    @Test
    void curlsShortenTheCoatAndWaterPullsThemOut() {
        FurParameters straight = FurPresets.HUSKY
                .with(WET_COLLAPSE, 0)
                .with(FLEXIBILITY, 0)
                .with(FRIZZ, 0.01)
                .with(CURL_SIZE, 32)
                .with(WAVE, 0.001);
        FurParameters curly = straight.with(CURL, 1);
        double dry = FurryBall.fringe(see(curly, 0)) / FurryBall.fringe(see(straight, 0));
        double soaked = FurryBall.fringe(see(curly, 1)) / FurryBall.fringe(see(straight, 1));
        assertThat(dry).isBetween(0.2, 0.75);
        assertThat(soaked).isGreaterThan(dry + 0.1);
    }

    /** How steeply the picture changes along the comb, over across it. */
    private static double crookedness(float[] pixels) {
        IntPredicate inside =
                pixel -> Math.hypot(pixel % Globe.SIZE - 127.5, Math.floorDiv(pixel, Globe.SIZE) - 127.5) < 40;
        double[] steps = IntStream.of(Globe.SIZE, 1)
                .mapToDouble(step -> IntStream.range(0, Globe.SIZE * Globe.SIZE)
                        .filter(inside)
                        .mapToDouble(pixel -> Math.abs(pixels[4 * pixel + 1] - pixels[4 * (pixel + step) + 1]))
                        .sum())
                .toArray();
        return steps[0] / steps[1];
    }

    @ParameterizedTest
    @EnumSource(names = {"CURL", "WAVE", "FRIZZ"})
    void eachBendsHairAwayFromItsComb(FurParameter parameter) {
        fur.setComb(0, -1, 0);
        FurParameters sleek = FurPresets.HUSKY
                .with(TOUSLE, 0)
                .with(BASE_LEAN, 65)
                .with(TIP_LEAN, 80)
                .with(CURL_SIZE, 32);
        assertThat(crookedness(see(sleek.with(parameter, 1), 0))).isGreaterThan(1.2 * crookedness(see(sleek, 0)));
    }

    @Test
    void guardHairsStandClearOfTheCoat() {
        FurParameters coat = FurPresets.HUSKY.with(HAIR_LENGTH, 16);
        IntPredicate beyond =
                pixel -> Math.hypot(pixel % Globe.SIZE - 127.5, Math.floorDiv(pixel, Globe.SIZE) - 127.5) > 104;
        assertThat(Globe.sum(see(coat, 0), 3, beyond)).isLessThan(5);
        assertThat(Globe.sum(see(coat.with(GUARD_SHARE, 0.2).with(GUARD_LENGTH, 2.5), 0), 3, beyond))
                .isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource({"1000, 1", "1000, 1000", "0.001, 1"})
    void extremeCoatsStayFiniteAndWithinTheBudget(double length, double curlSize) {
        FurParametersBuilder extreme =
                FurPresets.HUSKY.toBuilder().set(HAIR_LENGTH, length).set(CURL_SIZE, curlSize);
        Stream.of(CURL, WAVE, FRIZZ, GUARD_LENGTH, GREY_SHARE, DENSITY, FLEXIBILITY, TOUSLE, LOCK_SIZE, BAND_START)
                .forEach(each -> extreme.set(each, each.clamp(1e9)));
        ball.scene.setHairBudget(600);
        body.motion().setWind(1e4f, 0, 0);
        body.touch(new Vector3f(), 1e3f);
        for (float wetness : new float[] {0, 1}) {
            ball.scene.advance(0.01);
            int query = glGenQueries();
            glBeginQuery(GL_PRIMITIVES_GENERATED, query);
            float[] pixels = see(extreme.build(), wetness);
            glEndQuery(GL_PRIMITIVES_GENERATED);
            assertThat(IntStream.range(0, pixels.length).filter(at -> !Float.isFinite(pixels[at])))
                    .isEmpty();
            // The skin, chains and guides; and then 25 points and 48 triangles for a ribbon, which counts as 2.8.
            assertThat(glGetQueryObjecti(query, GL_QUERY_RESULT))
                    .isLessThan(FurryBall.MESH.indices().length / 3 + 2 * 14_000 + 600 * 73 / 2);
        }
    }
}
