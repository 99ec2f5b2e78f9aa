package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurScene;
import org.fakefur.testing.NeedsGl;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled dog in hair of 150 mm. Its guides are read back from the buffers that its ribbons follow. */
@NeedsGl
@Tag("slow")
class LongHairTest {
    private static final Model DOG = Subject.of(Animal.DOG).model();
    private static final FurParameters COAT = FurPresets.COLLIE.with(FurParameter.HAIR_LENGTH, 150);
    private static final int LINKS = 6;
    private static final int GUIDES = 1500;
    private static final int SIZE = 240;

    /** For each guide, its root in the world and its joints from there, in metres. */
    private Vector3f[][] guides;

    private boolean reading;

    private void read(int program, Vector3fc eye) {
        if (reading
                && glGetUniformLocation(program, "fakefurChainBuffer") >= 0
                && glGetUniformLocation(program, "fakefurGuideBuffer") >= 0) {
            float[] chains = records(program, "fakefurChainBuffer", 15);
            float[] roots = records(program, "fakefurGuideBuffer", 15);
            guides = IntStream.range(0, GUIDES)
                    .mapToObj(guide -> IntStream.rangeClosed(0, LINKS)
                            .mapToObj(joint -> joint == 0
                                    ? new Vector3f(roots[60 * guide], roots[60 * guide + 1], roots[60 * guide + 2])
                                            .add(eye)
                                    : new Vector3f(Arrays.copyOfRange(
                                                    chains, 60 * guide + 4 * joint - 4, 60 * guide + 4 * joint))
                                            .div(1000))
                            .toArray(Vector3f[]::new))
                    .toArray(Vector3f[][]::new);
        }
    }

    private static float[] records(int program, String sampler, int vec4s) {
        glActiveTexture(GL_TEXTURE0 + glGetUniformi(program, glGetUniformLocation(program, sampler)));
        glBindBuffer(GL_COPY_READ_BUFFER, glGetInteger(GL_TEXTURE_BUFFER_DATA_STORE_BINDING));
        glActiveTexture(GL_TEXTURE0);
        float[] values = new float[4 * vec4s * GUIDES];
        glGetBufferSubData(GL_COPY_READ_BUFFER, 0, values);
        return values;
    }

    private final class Run implements AutoCloseable {
        final GpuModel model = new GpuModel(DOG);
        final RenderTarget target = new RenderTarget(SIZE, SIZE, GL_RGBA8, 0);
        final FurScene scene = FurScene.create();
        final FurBody body = scene.add(FurMeshes.of(DOG, false));
        final Shot still = Shot.of(DOG, COAT, 0, 10, 1).withBody(body);
        Shot shot = still;
        final Painter painter = Look.plain(Shading.PHYSICAL, FurDetail.HAIRS)
                .withHairBudget(30)
                .furPainter(
                        model,
                        builder -> builder.hook(FurHook.DEFORM, "void fakefurDeform(inout FakeFurVertex vertex) {}")
                                .hookUniforms(
                                        program -> read(program, shot.camera().eye())));

        Vector3f[][] frame(double seconds, Matrix4f place, Matrix4fc[] bones, boolean read) {
            reading = read;
            Camera follows = new Camera(
                    still.camera().view().mul(place.invert(new Matrix4f()), new Matrix4f()),
                    still.camera().projection());
            shot = new Shot(follows, still.lighting(), bones, COAT)
                    .withWetness(shot.wetness(), 0)
                    .withPlace(place)
                    .withBody(body);
            FurMeshes.pose(body, place, bones);
            scene.advance(seconds);
            target.begin(0, 0, 0, 0);
            painter.drawShadow(shot);
            return guides;
        }

        @Override
        public void close() {
            painter.close();
            scene.close();
            target.close();
            model.close();
        }
    }

    private static double length(Vector3f[] guide) {
        return guide[1].length()
                + IntStream.range(1, LINKS)
                        .mapToDouble(joint -> guide[joint].distance(guide[joint + 1]))
                        .sum();
    }

    private static DoubleStream tipsMoved(Vector3f[][] from, Vector3f[][] to) {
        return IntStream.range(0, GUIDES).mapToDouble(guide -> from[guide][LINKS].distance(to[guide][LINKS]));
    }

    /** By how many more faces a ray along x leaves than enters. */
    private static double shareInside(Vector3f[][] guides, Matrix4fc place, Matrix4fc[] bones) {
        float[] positions = DOG.posedPositions(bones);
        int[] indices = DOG.parts().get(0).mesh().indices();
        Map<List<Integer>, List<Vector3f[]>> columns = new HashMap<>();
        for (int first = 0; first < indices.length; first += 3) {
            Vector3f[] corners = IntStream.range(first, first + 3)
                    .mapToObj(at -> place.transformPosition(Vectors.get(positions, indices[at], new Vector3f())))
                    .toArray(Vector3f[]::new);
            Vector3f least = new Vector3f(corners[0])
                    .min(corners[1])
                    .min(corners[2])
                    .mul(100)
                    .floor();
            Vector3f most = new Vector3f(corners[0])
                    .max(corners[1])
                    .max(corners[2])
                    .mul(100)
                    .floor();
            for (int y = (int) least.y; y <= most.y; y++) {
                for (int z = (int) least.z; z <= most.z; z++) {
                    columns.computeIfAbsent(List.of(y, z), unused -> new ArrayList<>())
                            .add(corners);
                }
            }
        }
        Vector3f ray = new Vector3f(1, 0, 0);
        return Stream.of(guides)
                        .flatMap(guide -> Stream.of(guide).skip(1).map(joint -> joint.add(guide[0], new Vector3f())))
                        .filter(point -> columns
                                        .getOrDefault(
                                                List.of((int) Math.floor(100 * point.y), (int)
                                                        Math.floor(100 * point.z)),
                                                List.of())
                                        .stream()
                                        .filter(face -> Intersectionf.intersectRayTriangle(
                                                        point, ray, face[0], face[1], face[2], 1e-12f)
                                                >= 0)
                                        .mapToDouble(face -> Math.signum(face[1].sub(face[0], new Vector3f())
                                                .cross(face[2].sub(face[0], new Vector3f()))
                                                .x))
                                        .sum()
                                > 0)
                        .count()
                / (double) (guides.length * LINKS);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void itSwingsKeepsItsLengthStaysOutOfTheBodyAndSettles(int rate) {
        try (Run run = new Run()) {
            Matrix4f place = new Matrix4f();
            Matrix4fc[] bones = run.still.bones();
            Vector3f[][] rest = run.frame(0, place, bones, true);
            DoubleSummaryStatistics inside = new DoubleSummaryStatistics();
            DoubleSummaryStatistics longInside = new DoubleSummaryStatistics();
            DoubleSummaryStatistics swing = new DoubleSummaryStatistics();
            for (int frame = 1; frame <= rate; frame++) {
                float time = (float) frame / rate;
                // Up to 3 m/s and down again, and into a shake.
                place = new Matrix4f()
                        .translation(0, 0, 1.5f * (time - (float) (Math.sin(2 * Math.PI * time) / (2 * Math.PI))));
                bones = time <= 0.5f
                        ? DOG.skeleton().pose(DOG.clip("walk"), 2 * time)
                        : DOG.skeleton().pose(DOG.clip("shake"), time);
                boolean measured = frame % (rate / 10) == 0;
                Vector3f[][] now = run.frame(1.0 / rate, place, bones, measured);
                if (measured) {
                    for (int guide = 0; guide < GUIDES; guide++) {
                        assertThat(length(now[guide])).isCloseTo(length(rest[guide]), withinPercentage(2));
                    }
                    longInside.accept(shareInside(
                            Stream.of(now)
                                    .filter(guide -> length(guide) > 0.075)
                                    .toArray(Vector3f[][]::new),
                            place,
                            bones));
                    inside.accept(shareInside(now, place, bones));
                    swing.accept(tipsMoved(rest, now).average().orElseThrow());
                }
            }
            List<Vector3f[][]> stopped = new ArrayList<>();
            for (int frame = 1; frame < rate / 5; frame++) {
                run.frame(1.0 / rate, place, bones, false);
            }
            stopped.add(run.frame(1.0 / rate, place, bones, true));
            // Once nothing drives the springs, their steps are exact, so a few long ones do.
            for (int frame = 1; frame < 18; frame++) {
                run.frame(0.1, place, bones, false);
            }
            stopped.add(run.frame(0.1, place, bones, true));
            Vector3f[][] settled = run.frame(100, place, bones, true);
            assertThat(swing.getMax()).isGreaterThan(0.02);
            assertThat(tipsMoved(stopped.get(0), settled).average().orElseThrow())
                    .as("it swings on")
                    .isGreaterThan(0.002);
            assertThat(tipsMoved(stopped.get(1), settled)
                            .filter(moved -> moved > 0.001)
                            .count())
                    .isLessThan(GUIDES / 100);
            assertThat(longInside.getAverage()).isLessThan(0.01);
            assertThat(inside.getAverage())
                    .as("with the trimmed hair under the ears and between the toes")
                    .isLessThan(0.02);
        }
    }

    @Test
    void aTeleportLeavesItAtRestAndWaterHangsItLower() {
        try (Run run = new Run()) {
            Matrix4fc[] bones = run.still.bones();
            Matrix4f away = new Matrix4f().translation(40, 0, 0).rotateY((float) Math.PI);
            run.frame(0, new Matrix4f(), bones, false);
            Vector3f[][] arrived = run.frame(1 / 60.0, away, bones, true);
            Vector3f[][] dry = run.frame(100, away, bones, true);
            assertThat(tipsMoved(arrived, dry).average().orElseThrow()).isLessThan(0.001);
            run.shot = run.shot.withWetness(1, 0);
            Vector3f[][] soaked = run.frame(100, away, bones, true);
            assertThat(Stream.of(soaked).mapToDouble(guide -> guide[LINKS].y).sum())
                    .isLessThan(1.1
                            * Stream.of(dry)
                                    .mapToDouble(guide -> guide[LINKS].y)
                                    .sum())
                    .isNegative();
        }
    }

    @Test
    void theOutlineHoldsFrom720PixelsDownTo48() {
        try (Studio studio = new Studio(DOG)) {
            Shot framed = Shot.of(DOG, COAT, 0, 10, 4 / 3f);
            Shot shot = framed.withCamera(framed.camera().magnified(0.85f));
            ToDoubleBiFunction<FurDetail, Integer> area = (detail, height) -> {
                try (RenderTarget target = new RenderTarget(height * 4 / 3, height, GL_RGBA16F, 0)) {
                    studio.draw(target, Look.plain(Shading.PHYSICAL, detail), shot, true);
                    float[] pixels = target.readPixels();
                    return IntStream.range(0, pixels.length / 4)
                            .mapToDouble(pixel -> pixels[4 * pixel + 3])
                            .average()
                            .orElseThrow();
                }
            };
            double near = area.applyAsDouble(FurDetail.AUTO, 720);
            assertThat(near).isGreaterThan(1.2 * area.applyAsDouble(FurDetail.FAR, 720));
            assertThat(IntStream.of(360, 180, 96, 48)
                            .mapToObj(height -> area.applyAsDouble(FurDetail.AUTO, height) / near)
                            .toList())
                    .allSatisfy(ratio -> assertThat(ratio).isBetween(0.94, 1.06));
        }
    }
}
