package org.fakefur.core.shading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.fakefur.core.FurParameter.*;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PhysicalShadingTest {
    private static final FurParameters MATTE =
            FurPresets.DACHSHUND.toBuilder().specular(0, 0).build();

    private static Vector3f direction(double polar, double azimuth) {
        return new Vector3f(0, 0, 1).rotateY((float) Math.toRadians(polar)).rotateZ((float) Math.toRadians(azimuth));
    }

    /** A sunflower of directions, each with the same share of a cosine-weighted mean. */
    private static Stream<Vector3f> hemisphere(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> direction(Math.toDegrees(Math.asin(Math.sqrt((i + 0.5) / count))), 137.50776 * i));
    }

    private static PhysicalShading seen(FurParameters coat, double wetness, float color, Vector3f toEye) {
        return PhysicalShading.prepare(
                coat,
                wetness,
                new FurSurface()
                        .setColor(color, color, color)
                        .setSkinColor(color, color, color)
                        .setToEye(toEye));
    }

    private static double shade(PhysicalShading shading, Vector3f toLight) {
        return shading.shade(toLight, new Vector3f()).x;
    }

    /** A white sky as many distant lights. */
    private static double underManyLights(PhysicalShading shading) {
        return hemisphere(400)
                .mapToDouble(toLight -> shade(shading, toLight) / toLight.z)
                .average()
                .orElseThrow();
    }

    static Stream<FurParameters> coats() {
        return Stream.concat(
                FurPresets.byName().values().stream(),
                Stream.of(30, 150, 400, 3000).map(density -> MATTE.with(DENSITY, density)));
    }

    @ParameterizedTest
    @MethodSource("coats")
    void underAWhiteSkyTheMeanOverViewsIsThePaintedColour(FurParameters glossy) {
        FurParameters coat = glossy.toBuilder().specular(0, 0).build();
        for (float color : new float[] {0.03f, 0.1f, 0.3f, 0.6f, 0.9f}) {
            List<PhysicalShading> views =
                    hemisphere(150).map(toEye -> seen(coat, 0, color, toEye)).toList();
            assertThat(views.stream()
                            .mapToDouble(view -> view.ambient(new Vector3f()).x)
                            .average()
                            .orElseThrow())
                    .isCloseTo(color, withinPercentage(3));
        }
    }

    /** On flat skin: on a curved body the coat is larger than the skin, and catches a little more. */
    @ParameterizedTest
    @MethodSource("coats")
    void manyLightsGiveThePaintedColourToo(FurParameters glossy) {
        FurParameters coat = glossy.toBuilder().specular(0, 0).set(CURVATURE, 0).build();
        for (float color : new float[] {0.03f, 0.3f, 0.9f}) {
            assertThat(hemisphere(100)
                            .mapToDouble(toEye -> underManyLights(seen(coat, 0, color, toEye)))
                            .average()
                            .orElseThrow())
                    .as("colour %s", color)
                    .isCloseTo(color, withinPercentage(3));
        }
    }

    @ParameterizedTest
    @MethodSource("coats")
    void neverGivesOutMoreThanItGets(FurParameters coat) {
        for (double wetness : new double[] {0, 1}) {
            assertThat(hemisphere(100)
                            .mapToDouble(toEye -> seen(coat, wetness, 1, toEye).ambient(new Vector3f()).x))
                    .allMatch(radiance -> radiance <= 1);
            assertThat(hemisphere(60)
                            .mapToDouble(toEye -> underManyLights(seen(coat, wetness, 0.9f, toEye)))
                            .average()
                            .orElseThrow())
                    .isLessThan(1);
        }
    }

    @Test
    void theSheenStaysUnderASky() {
        DoubleSummaryStatistics views = hemisphere(300)
                .mapToDouble(toEye -> seen(MATTE, 0, 0.05f, toEye).ambient(new Vector3f()).x)
                .summaryStatistics();
        assertThat(views.getMax() / views.getMin()).isGreaterThan(3);
    }

    @Property(seed = "1")
    void eyeAndLightCanChangePlaces(
            @ForAll @IntRange(max = 80) int eyePolar,
            @ForAll @IntRange(max = 80) int lightPolar,
            @ForAll @IntRange(max = 359) int azimuth) {
        FurParameters flat = MATTE.with(CURVATURE, 0);
        Vector3f one = direction(eyePolar, 40);
        Vector3f other = direction(lightPolar, azimuth);
        assertThat(shade(seen(flat, 0, 0.5f, one), other) / other.z)
                .isCloseTo(shade(seen(flat, 0, 0.5f, other), one) / one.z, withinPercentage(0.01));
    }

    @Test
    void whatIsSeenIsAlsoLitWhenTheLightIsBehindTheEye() {
        PhysicalShading shading = seen(MATTE.with(TOUSLE, 0), 0, 0.03f, direction(30, 90));
        assertThat(shade(shading, direction(30, 90)) / shade(shading, direction(45, 90)))
                .isBetween(1.6, 2.6);
    }

    @Test
    void theTerminatorOfACurvedBodyIsSoft() {
        double[] byDegree = IntStream.rangeClosed(60, 120)
                .mapToDouble(polar -> shade(seen(MATTE, 0, 0.5f, direction(20, 90)), direction(polar, 90)))
                .toArray();
        assertThat(byDegree[35]).as("5 degrees past it").isGreaterThan(0.03 * byDegree[0]);
        assertThat(byDegree[60]).as("30 degrees past it").isLessThan(1e-4);
        double steepest = IntStream.range(0, 60)
                .mapToDouble(i -> byDegree[i] - byDegree[i + 1])
                .max()
                .orElseThrow();
        assertThat(IntStream.range(1, 60)
                        .mapToDouble(i -> Math.abs(byDegree[i - 1] - 2 * byDegree[i] + byDegree[i + 1]))
                        .max()
                        .orElseThrow())
                .as("no corner")
                .isLessThan(0.1 * steepest);
    }

    @Test
    void aLightBehindTheBodyShinesThroughItsRim() {
        Vector3f rim = direction(85, 90);
        Vector3f behind = direction(100, 270);
        assertThat(shade(seen(MATTE, 0, 0.5f, rim), behind))
                .isGreaterThan(3 * shade(seen(MATTE.with(TRANSLUCENCY, 0), 0, 0.5f, rim), behind))
                .isGreaterThan(0.1);
        assertThat(shade(seen(MATTE, 0, 0.5f, direction(10, 90)), direction(170, 270)))
                .isLessThan(1e-4);
    }

    @Test
    void eachKdScalesItsOwnPart() {
        Vector3f up = direction(0, 0);
        FurParameters bald = MATTE.with(DENSITY, 0);
        assertThat(seen(bald.with(SKIN_DIFFUSE, 0), 0, 0.5f, up).ambient(new Vector3f()).x)
                .isZero();
        assertThat(shade(seen(bald.with(DRY_DIFFUSE, 0), 0, 0.5f, up), up)).isCloseTo(0.5, within(1e-3));
        Vector3f side = direction(40, 90);
        assertThat(shade(seen(MATTE.with(DRY_DIFFUSE, 0.5), 0, 0.5f, up), side) / shade(seen(MATTE, 0, 0.5f, up), side))
                .isCloseTo(0.5, within(0.04));
    }

    @Test
    void theFilmTakesThePlaceOfTheWetKd() {
        Vector3f up = direction(0, 0);
        assertThat(shade(seen(MATTE.with(WET_DIFFUSE, 0.1), 1, 0.3f, up), direction(50, 0)))
                .isEqualTo(shade(seen(MATTE, 1, 0.3f, up), direction(50, 0)));
    }
}
