package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Emitter;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.model.Sphere;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FluidMap;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
@Tag("slow")
class PaintedModelsTest {
    static Model open(String name) {
        return Subject.open(
                        name.contains("/")
                                ? Requirements.sharedFile("models/animals/" + name)
                                        .toString()
                                : name,
                        Placement.GUESS,
                        note -> {})
                .model();
    }

    private static Vector3f position(float[] pixels, int pixel) {
        return new Vector3f(pixels[4 * pixel], pixels[4 * pixel + 1], pixels[4 * pixel + 2]);
    }

    private static IntStream wet(float[] pixels, double atLeast) {
        return IntStream.range(0, pixels.length / 4).filter(pixel -> pixels[4 * pixel + 3] > 1 + atLeast);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dog",
                "Corgi/scene.gltf",
                "Fox/Fox.glb",
                "Horse/scene.gltf",
                "Spot/spot_triangulated.obj",
                "LabradorPuppy/scene.gltf",
                "Mesh2Motion/fox-animations.glb",
                "Mesh2Motion/horse-animations.glb"
            })
    void aHitIsOneUnbrokenMarkOnOneSide(String name) {
        try (Probe probe = new Probe(open(name))) {
            Matrix4fc[] bones = probe.model.skeleton().pose(null, 0);
            FurMeshes.pose(probe.body, new Matrix4f(), bones);
            Bounds bounds = probe.model.bounds();
            float length = bounds.longestSide();
            Camera left = Camera.orbit(bounds.center(), 4 * length, 0, 0, 1);
            float[] side = probe.see(left, bones, 256);
            // The widest point of the middle of the body.
            Vector3f widest = wet(side, -0.5)
                    .mapToObj(pixel -> position(side, pixel))
                    .filter(point -> Math.abs(point.z - bounds.center().z) < 0.05f * length)
                    .max(Comparator.comparingDouble(point -> point.x))
                    .orElseThrow();
            Spot flank = probe.character.locate(widest, new Vector3f(-1, 0, 0));
            probe.character.paint(Hit.sphere(flank, Fluids.WATER, 0.1f * length));
            probe.painter.paint();
            assertThat(wet(probe.see(left, bones, 256), 0.9).count()).isGreaterThan(150);
            Camera opposite = Camera.orbit(bounds.center(), 4 * length, 180, 0, 1);
            float[] right = probe.see(opposite, bones, 256);
            assertThat(wet(right, 0.02)
                            .filter(pixel -> right[4 * pixel] < bounds.center().x - 0.02f * length)
                            .count())
                    .isZero();
            probe.character.paint(Hit.sphere(flank, Fluids.WATER, length));
            probe.painter.paint();
            assertThat(probe.see(Camera.orbit(widest, 4 * length, 180, 0, 1), bones, 257)[4 * (257 * 257 / 2) + 3])
                    .as("behind a hit that reaches right through")
                    .isEqualTo(1);

            int crossed = 0;
            for (Spot seam : seams(probe, bones)) {
                crossed += checkSeam(probe, bones, seam, length);
            }
            assertThat(crossed).as("pixels checked").isGreaterThan(1000);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dog", "Corgi/scene.gltf", "Fox/Fox.glb"})
    void waterPouredOnTheBackLeavesAConnectedTrailDownTheFlank(String name) {
        try (Probe probe = new Probe(open(name))) {
            Matrix4fc[] bones = probe.model.skeleton().pose(null, 0);
            FurMeshes.pose(probe.body, new Matrix4f(), bones);
            Bounds bounds = probe.model.bounds();
            Liquid liquid = new Liquid(1000, 1).add(probe.character);
            Vector3fc back = FurMeshes.aim(
                            probe.model,
                            probe.body,
                            bones,
                            bounds.center().add(0.02f * bounds.longestSide(), 9, 0),
                            new Vector3f(0, -1, 0))
                    .worldPosition();
            Emitter jug = liquid.addEmitter(Fluids.WATER)
                    .setPosition(back.add(0, 0.03f, 0, new Vector3f()))
                    .setFlow(15);
            for (int frame = 0; frame < 120; frame++) {
                jug.setFlow(frame < 45 ? 15 : 0);
                liquid.advance(1 / 60.0);
                probe.painter.paint();
            }
            int size = 256;
            float[] side = probe.see(Camera.orbit(bounds.center(), 3 * bounds.longestSide(), 0, 0, 1), bones, size);
            Set<Integer> unvisited = wet(side, 0.5).boxed().collect(Collectors.toSet());
            int top = Collections.max(unvisited);
            int belly = top;
            while (side[4 * (belly - size) + 3] > 0.5
                    && position(side, belly).distance(position(side, belly - size)) < 0.04f) {
                belly -= size;
            }
            int lowest = top;
            for (Deque<Integer> front = new ArrayDeque<>(List.of(top)); !front.isEmpty(); ) {
                int pixel = front.remove();
                lowest = Math.min(lowest, pixel);
                IntStream.of(1, -1, size, -size)
                        .map(step -> pixel + step)
                        .boxed()
                        .filter(unvisited::remove)
                        .forEach(front::add);
            }
            assertThat(position(side, top).y).isGreaterThan(back.y() - 0.02f);
            assertThat(top / size - lowest / size)
                    .isGreaterThan((int) (0.9 * (top / size - belly / size)))
                    .isGreaterThan(15);
            assertThat(probe.character.wetness()).as("a trail, not a bath").isLessThan(0.15f);
            assertThat(probe.queue.dropped()).isZero();
        }
    }

    /** On the left of the body, where two vertices in one place have different paint UVs. */
    private static List<Spot> seams(Probe probe, Matrix4fc[] bones) {
        Part part = probe.model.parts().stream()
                .max(Comparator.comparingInt(each -> each.mesh().triangleCount()))
                .orElseThrow();
        int index = probe.model.parts().indexOf(part);
        float[] points = probe.split(index).posedPositions(bones);
        float[] paintUvs = probe.body.mesh().parts().get(index).paintUvs();
        Map<Vector3f, Float> seen = new HashMap<>();
        List<Vector3f> split = IntStream.range(0, points.length / 3)
                .filter(vertex -> Math.abs(seen.computeIfAbsent(
                                        Vectors.get(points, vertex, new Vector3f()), unused -> paintUvs[2 * vertex])
                                - paintUvs[2 * vertex])
                        > 0.02)
                .mapToObj(vertex -> Vectors.get(points, vertex, new Vector3f()))
                .sorted(Comparator.comparingDouble(point -> -point.x))
                .toList();
        return IntStream.range(0, 4)
                .mapToObj(i -> probe.character.locate(split.get(i * split.size() / 30), new Vector3f()))
                .toList();
    }

    /** Well inside a hit, all that faces its way must be soaked, whichever mipmap is read. The far grid also takes in a thin limb's dry side. */
    private static int checkSeam(Probe probe, Matrix4fc[] bones, Spot seam, float length) {
        probe.character.clean();
        float radius = 0.15f * length;
        // Several, so that no fold of the skin under them faces away from all.
        for (int turn = 0; turn < 27; turn++) {
            Vector3f offset = new Vector3f()
                    .set(turn % 3 - 1, turn / 3 % 3 - 1, Math.floorDiv(turn, 9) - 1)
                    .mul(0.25f * radius);
            probe.character.paint(Hit.sphere(
                    probe.character.locate(offset.add(seam.worldPosition()), new Vector3f()), Fluids.WATER, radius));
        }
        probe.painter.paint();
        int checked = 0;
        for (int size : new int[] {256, 32, 16}) {
            float[] pixels = probe.see(Camera.orbit(seam.worldPosition(), 0.7f * length, 0, 0, 1), bones, size);
            int[] inside = wet(pixels, -0.5)
                    .filter(pixel -> position(pixels, pixel).distance(seam.worldPosition()) < 0.24f * radius)
                    // Not on an outline, where a pixel also spans the dry skin beyond it.
                    .filter(pixel -> IntStream.of(1, -1, size, -size)
                            .allMatch(step -> position(pixels, pixel + step).distance(position(pixels, pixel))
                                    < 1.2f * length / size))
                    .toArray();
            assertThat(Arrays.stream(inside)
                            .mapToDouble(pixel -> pixels[4 * pixel + 3] - 1)
                            .min()
                            .orElse(1))
                    .as("at %d pixels", size)
                    .isGreaterThan(size > 16 ? 0.93 : 0.85);
            for (int pixel : inside) {
                assertThat(pixels[4 * pixel + 3])
                        .as("a line, at %d pixels", size)
                        .isCloseTo((pixels[4 * pixel - 1] + pixels[4 * pixel + 7]) / 2, within(0.07f));
            }
            checked += inside.length;
        }
        return checked;
    }

    @ParameterizedTest
    @CsvSource({"dog, walk", "Fox/Fox.glb, Run"})
    void aHitPaintedLateLandsWhereItStruck(String name, String clip) {
        try (Probe probe = new Probe(open(name))) {
            float length = probe.model.bounds().longestSide();
            Matrix4fc[] then = probe.model.skeleton().pose(probe.model.clip(clip), 0.1f);
            Camera camera = Camera.framing(probe.model.posedPositions(then), 0, 0, 1);
            float[] before = probe.see(camera, then, 400);
            int[] body = wet(before, -0.5).toArray();
            List<Float> misses = new ArrayList<>();
            for (int i = 1; i < 20; i++) {
                Vector3f struck = position(before, body[i * body.length / 20]);
                probe.character.clean();
                FurMeshes.pose(probe.body, new Matrix4f(), then);
                Spot spot = probe.character.raycast(
                        camera.eye(), struck.sub(camera.eye(), new Vector3f()), Float.POSITIVE_INFINITY);
                if (spot == null) {
                    continue;
                }
                for (int frame = 1; frame <= 30; frame++) {
                    FurMeshes.pose(
                            probe.body,
                            new Matrix4f().translation(0, 0, frame),
                            probe.model.skeleton().pose(probe.model.clip(clip), 0.1f + frame / 60f));
                    if (frame == 15) {
                        probe.character.paint(Hit.sphere(spot, Fluids.WATER, 0.02f * length));
                    }
                }
                probe.painter.paint();
                float[] after = probe.see(camera, then, 400);
                int[] mark = wet(after, 0.5).toArray();
                Vector3f middle = new Vector3f();
                Arrays.stream(mark).forEach(pixel -> middle.fma(1f / mark.length, position(after, pixel)));
                misses.add(middle.distance(struck) / length);
            }
            Collections.sort(misses);
            assertThat(misses).hasSizeGreaterThan(16);
            assertThat(misses.get(misses.size() / 2)).isLessThan(0.006f);
            // The rest graze the outline, where a capsule stands proud or the mark is partly hidden.
            assertThat(misses.get(misses.size() - 3)).isLessThan(0.02f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dachshund", "Corgi/scene.gltf", "Fox/Fox.glb"})
    void perBoneValuesFollowTheMap(String name) {
        try (Probe probe = new Probe(open(name))) {
            Bounds bounds = probe.model.bounds();
            FurMeshes.pose(probe.body, new Matrix4f(), probe.model.skeleton().pose(null, 0));
            Random random = new Random(3);
            for (int round = 0; round < 3; round++) {
                for (int step = 0; step < 40; step++) {
                    Fluid fluid = Fluids.all().get(random.nextInt(4));
                    Vector3f point = bounds.size()
                            .mul(random.nextFloat(), random.nextFloat(), random.nextFloat())
                            .add(bounds.min());
                    if (step == 20) {
                        probe.character.immerse(fluid, point, new Vector3f(0.2f, 1, 0), 0.1);
                        probe.character.rain(Fluids.WATER, new Vector3f(0, -1, 0.3f), 1, 0, 0.5);
                    }
                    probe.character
                            .advance(random.nextDouble(3))
                            .paint(Hit.sphere(
                                    probe.character.locate(point, new Vector3f()),
                                    fluid,
                                    bounds.longestSide() * random.nextFloat(0.02f, 0.15f)));
                }
                probe.painter.paint();
                assertThat(worstBoneError(probe)).isLessThan(0.05);
            }
        }
    }

    /** By random points on the triangles, which share nothing with the library's own. */
    private static double worstBoneError(Probe probe) {
        FluidMap map = probe.painter.mapOf(probe.character);
        float[] texels = new float[4 * 1024 * 1024];
        glBindTexture(GL_TEXTURE_2D, map.texture());
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, texels);
        Mesh mesh = probe.split(0);
        float[] paintUvs = probe.body.mesh().parts().get(0).paintUvs();
        double[][] sums = new double[probe.model.skeleton().bones().size()][4];
        Random random = new Random(1);
        int probes = 2_400_000 / mesh.triangleCount();
        for (int first = 0; first < mesh.indices().length; first += 3) {
            int[] corners = Arrays.copyOfRange(mesh.indices(), first, first + 3);
            Vector3f origin = Vectors.get(mesh.positions(), corners[0], new Vector3f());
            double area = Vectors.get(mesh.positions(), corners[1], new Vector3f())
                    .sub(origin)
                    .cross(Vectors.get(mesh.positions(), corners[2], new Vector3f())
                            .sub(origin))
                    .length();
            for (int i = 0; i < probes; i++) {
                double reach = Math.sqrt(random.nextDouble());
                double turn = random.nextDouble();
                double[] shares = {1 - reach, reach * turn, reach * (1 - turn)};
                double[] weights = new double[sums.length];
                double[] uv = new double[2];
                int bone = 0;
                for (int slot = 0; slot < 12; slot++) {
                    int at = 4 * corners[slot / 4] + slot % 4;
                    weights[mesh.joints()[at]] += shares[slot / 4] * mesh.weights()[at];
                    bone = weights[mesh.joints()[at]] > weights[bone] ? mesh.joints()[at] : bone;
                    uv[slot % 2] += shares[slot / 4] * paintUvs[2 * corners[slot / 4] + slot % 2] / 2;
                }
                int texel = 4 * (Math.min(1023, (int) (1024 * uv[1])) * 1024 + Math.min(1023, (int) (1024 * uv[0])));
                double[] values = {
                    Math.max(0, 2 * texels[texel] - map.owedDrying()), texels[texel + 1], texels[texel + 2], 1
                };
                for (int channel = 0; channel < 4; channel++) {
                    sums[bone][channel] += area * values[channel];
                }
            }
        }
        FurCharacter character = probe.character;
        return IntStream.range(0, sums.length)
                .filter(bone -> sums[bone][3] > 0)
                .mapToDouble(bone -> Math.max(
                        Math.abs(sums[bone][0] / sums[bone][3] - character.wetness(bone)),
                        Math.max(
                                Math.abs(sums[bone][1] / sums[bone][3] - character.stickiness(bone)),
                                Math.abs(sums[bone][2] / sums[bone][3] - character.dirt(bone)))))
                .max()
                .orElseThrow();
    }

    @Test
    void dropsDoNotShimmerAtADistance() {
        try (Probe probe = new Probe(Sphere.model())) {
            Random random = new Random(1);
            for (int drop = 0; drop < 1500; drop++) {
                Vector3f point = new Vector3f()
                        .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .normalize(0.15f)
                        .add(0, 0.15f, 0);
                probe.character.paint(Hit.sphere(probe.character.locate(point, new Vector3f()), Fluids.WATER, 0.006f));
            }
            probe.painter.paint(2000);
            // Drops are 1.4 to 0.3 pixels wide here. Unfiltered, a pixel would change by 0.18 to 0.41.
            for (int size : new int[] {48, 24, 12}) {
                assertThat(shimmer(probe, size)).as("at %d pixels", size).isLessThan(0.08);
            }
        }
    }

    /** How much a pixel changes when the picture slides by a quarter of one. */
    private static double shimmer(Probe probe, int size) {
        Camera camera = Camera.orbit(new Vector3f(0, 0.15f, 0), 1, 0, 0, 1);
        float[] first = probe.see(camera, new Matrix4fc[0], size);
        float[] second = probe.see(
                new Camera(
                        camera.view(),
                        new Matrix4f().translation(0.5f / size, 0, 0).mul(camera.projection())),
                new Matrix4fc[0],
                size);
        return wet(first, -0.5)
                .filter(pixel -> second[4 * pixel + 3] > 0)
                .mapToDouble(pixel -> Math.abs(first[4 * pixel + 3] - second[4 * pixel + 3]))
                .average()
                .orElseThrow();
    }
}
