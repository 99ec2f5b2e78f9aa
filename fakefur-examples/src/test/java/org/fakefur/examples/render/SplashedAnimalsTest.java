package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Sphere;
import org.fakefur.examples.model.Styling;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Splashes, and the fluids with their own colours, as they show on whole animals. */
@NeedsGl
@Tag("slow")
class SplashedAnimalsTest {
    private static final int SIZE = 256;

    private static Spot onFlank(Probe probe, float up, float along) {
        Bounds bounds = probe.model.bounds();
        Vector3f from =
                new Vector3f(9, bounds.min().y() + up * bounds.size().y, bounds.center().z + along * bounds.size().z);
        return Objects.requireNonNull(
                FurMeshes.aim(probe.model, probe.body, standing(probe), from, new Vector3f(-1, 0, 0)));
    }

    private static Matrix4fc[] standing(Probe probe) {
        return probe.model.skeleton().pose(null, 0);
    }

    /** The places that are wet in a view from the side, pitched by that many degrees. */
    private static List<Vector3f> wetPlaces(Probe probe, float pitch) {
        probe.painter.paint(Integer.MAX_VALUE);
        Bounds bounds = probe.model.bounds();
        float[] pixels =
                probe.see(Camera.orbit(bounds.center(), 3 * bounds.longestSide(), 0, pitch, 1), standing(probe), SIZE);
        return IntStream.range(0, SIZE * SIZE)
                .filter(pixel -> pixels[4 * pixel + 3] > 1.4f)
                .mapToObj(pixel -> new Vector3f(pixels[4 * pixel], pixels[4 * pixel + 1], pixels[4 * pixel + 2]))
                .toList();
    }

    private static float height(List<Vector3f> places, int sign) {
        return sign
                * (float) places.stream()
                        .mapToDouble(place -> sign * place.y)
                        .max()
                        .orElseThrow();
    }

    private static void pour(Probe probe, Spot spot, Matrix4fc place, int rate, int seconds) {
        probe.character.clean();
        FurMeshes.pose(probe.body, place, standing(probe));
        probe.character.splash(spot, Fluids.PAINT, 150, new Vector3f());
        for (int frame = 0; frame < seconds * rate; frame++) {
            probe.character.advance(1.0 / rate);
        }
    }

    @ParameterizedTest
    @CsvSource({"dog, 0.58, 0.06", "Corgi/scene.gltf, 0.4, 0.06"})
    void paintOnTheShoulderReachesTheBellyNeverClimbsAndRunsBackOnAnOverturnedAnimal(
            String name, float up, float along) {
        try (Probe probe = new Probe(PaintedModelsTest.open(name))) {
            Spot shoulder = onFlank(probe, up, along);
            Bounds bounds = probe.model.bounds();
            Vector3fc at = shoulder.worldPosition();
            ToDoubleFunction<Integer> middleSeenFrom = sign -> Objects.requireNonNull(FurMeshes.aim(
                            probe.model,
                            probe.body,
                            standing(probe),
                            new Vector3f(bounds.center().x, 9 * sign, at.z() - 0.03f),
                            new Vector3f(0, -sign, 0)))
                    .worldPosition()
                    .y();
            double belly = middleSeenFrom.applyAsDouble(-1);
            double back = middleSeenFrom.applyAsDouble(1);

            pour(probe, shoulder, new Matrix4f(), 30, 0);
            List<Vector3f> mark = wetPlaces(probe, 0);
            assertThat((double) height(mark, -1)).isGreaterThan(belly + 0.05);
            pour(probe, shoulder, new Matrix4f(), 30, 10);
            List<Vector3f> run = wetPlaces(probe, -50);
            assertThat(run)
                    .as("under the body")
                    .anyMatch(place -> place.y < belly + 0.02 && Math.abs(place.x - bounds.center().x) < 0.045f);
            assertThat(height(wetPlaces(probe, 0), 1)).isLessThan(height(mark, 1) + 0.003f);
            FurCharacter dog = probe.character;
            assertThat(dog.soakedVolume() + dog.runningVolume() + dog.drippedVolume())
                    .isCloseTo(150, within(1e-9));

            pour(probe, shoulder, new Matrix4f(), 240, 10);
            assertThat(wetPlaces(probe, -50)).isEqualTo(run);

            pour(probe, shoulder, new Matrix4f().rotateZ((float) Math.PI), 30, 10);
            assertThat((double) height(wetPlaces(probe, 40), 1)).isGreaterThan(back - 0.02);
            assertThat(height(wetPlaces(probe, 0), -1)).isGreaterThan(height(mark, -1) - 0.015f);
        }
    }

    private static float[] picture(Probe probe, FurDetail detail, int size) {
        probe.painter.paint(Integer.MAX_VALUE);
        try (RenderTarget target = new RenderTarget(size, size, GL_RGBA32F, 0)) {
            probe.studio.draw(
                    target,
                    Look.plain(Shading.PHYSICAL, detail),
                    Shot.of(probe.model, FurPresets.DOG, 0, 25, 1).withBody(probe.body),
                    true);
            return target.readPixels();
        }
    }

    /** Of the pixels that differ much between two pictures. */
    private static Vector3f changedColor(float[] before, float[] after) {
        Vector3f sum = new Vector3f();
        int count = 0;
        for (int at = 0; at < after.length; at += 4) {
            if (Math.abs(Math.log((after[at] + 0.01) / (before[at] + 0.01)))
                            + Math.abs(Math.log((after[at + 2] + 0.01) / (before[at + 2] + 0.01)))
                    > 1.1) {
                sum.add(after[at], after[at + 1], after[at + 2]);
                count++;
            }
        }
        assertThat(count).as("pixels that show it").isPositive();
        return sum.div(count);
    }

    @ParameterizedTest
    @CsvSource({"AUTO, 320", "SHELLS, 160", "AUTO, 40"})
    void eachFluidKeepsItsOwnColourBesideTheOthersWetAndTenMinutesLater(FurDetail detail, int size) {
        Map<Fluid, Predicate<Vector3f>> looks = new LinkedHashMap<>();
        looks.put(Fluids.BLOOD, seen -> seen.x > 2 * seen.y && seen.x < 0.3f);
        looks.put(Fluids.PAINT, seen -> seen.z > 2.5f * seen.x && seen.y > seen.x);
        looks.put(Fluids.SLIME, seen -> seen.y > 1.3f * seen.x && seen.y > 2.5f * seen.z);
        looks.put(Fluids.MUD, seen -> seen.x > seen.y && seen.y > seen.z && seen.x < 2 * seen.y && seen.x < 0.45f);
        looks.put(Fluids.SNOW, seen -> seen.z > 0.7f * seen.x && seen.z > 0.35f);
        List<Fluid> fluids = List.copyOf(looks.keySet());
        Model model = Sphere.model().withSurfaces(surface -> surface.withColor(new Vector3f(0.6f, 0.4f, 0.12f)));
        try (Probe probe = new Probe(model)) {
            for (int seconds : new int[] {0, 600}) {
                IntFunction<float[]> without = skipped -> {
                    probe.character.clean();
                    for (int i = 0; i < fluids.size(); i++) {
                        Vector3f place = new Vector3f(0.7f, 0.5f, 0)
                                .rotateX(1.26f * (i + 1))
                                .rotateZ(0.4f)
                                .normalize(0.15f)
                                .add(0, 0.15f, 0);
                        if (i != skipped) {
                            probe.character.paint(
                                    Hit.sphere(probe.character.locate(place, new Vector3f()), fluids.get(i), 0.06f));
                        }
                    }
                    probe.character.advance(seconds);
                    return picture(probe, detail, size);
                };
                float[] all = without.apply(-1);
                for (int i = 0; i < fluids.size(); i++) {
                    assertThat(changedColor(without.apply(i), all))
                            .as("%s after %d s", fluids.get(i), seconds)
                            .matches(looks.get(fluids.get(i)));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"FAR", "STRANDS", "HAIRS"})
    void snowKeepsOffBareSkin(FurDetail detail) {
        Model ball = Sphere.model().withSurfaces(surface -> surface.withColor(new Vector3f(0.05f)));
        Model bare = ball.withStyling(new Styling(false, true, List.of("0,0.15,0,1")));
        for (Model model : List.of(ball, bare)) {
            try (Probe probe = new Probe(model)) {
                float[] clean = picture(probe, detail, 64);
                probe.character.rain(Fluids.SNOW, new Vector3f(0, -1, 0), 1, 0, 10);
                float[] snowy = picture(probe, detail, 64);
                long whitened = IntStream.range(0, 64 * 64)
                        .filter(pixel -> snowy[4 * pixel + 2] > clean[4 * pixel + 2] + 0.1f)
                        .count();
                assertThat(whitened).isBetween(model == bare ? 0L : 600, model == bare ? 0L : 2200);
            }
        }
    }

    @Test
    void mudDriesPaler() {
        try (Probe probe = new Probe(Sphere.model())) {
            probe.character.immerse(Fluids.MUD, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 2);
            double wet = green(picture(probe, FurDetail.STRANDS, 64));
            probe.character.advance(600);
            assertThat(green(picture(probe, FurDetail.STRANDS, 64))).isGreaterThan(1.6 * wet);
        }
    }

    private static double green(float[] pixels) {
        return IntStream.range(0, pixels.length / 4)
                .mapToDouble(pixel -> pixels[4 * pixel + 1])
                .sum();
    }
}
