package org.fakefur.examples.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fakefur.examples.viewer.ViewerDriver.WIDTH;
import static org.fakefur.examples.viewer.ViewerDriver.changed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.internal.Remapping;
import org.fakefur.examples.Cli;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Vectors;
import org.fakefur.testing.Requirements;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Brushes a coarse head whose eyes are only painted on, through UVs that both sides share. */
@Tag("slow")
class ViewerGroomingTest {
    private static final int SIZE = 400;
    private static final String WINDOW = (int) Panel.WIDTH + SIZE + "x" + SIZE;
    private static final int BLUE = 0xFF2040FF;

    @TempDir
    Path folder;

    private Path model;
    private ViewerDriver viewer;

    @BeforeEach
    void makeTheHead() throws IOException {
        Mesh ball = Gltf.ball(8).transformed(new Matrix4f().scale(0.1f, 0.1f, 0.11f));
        float[] uvs = new float[2 * ball.vertexCount()];
        for (int vertex = 0; vertex < ball.vertexCount(); vertex++) {
            Vector3f point = Vectors.get(ball.positions(), vertex, new Vector3f());
            uvs[2 * vertex] = Math.abs((float) Math.atan2(point.x, point.z)) / (float) Math.PI;
            uvs[2 * vertex + 1] = 0.5f - 5 * point.y;
        }
        Image skin = new Image(128, 128);
        Arrays.setAll(skin.pixels(), at -> Math.hypot(1.6 * (at % 128 - 22), (at >> 7) - 56) < 11 ? BLUE : 0xFFC08040);
        ImageFiles.writePng(skin, folder.resolve("skin.png"));
        Gltf gltf = Gltf.of(Remapping.apply(ball.positions(), ball.vertexCount(), ball.indices()));
        gltf.attribute("TEXCOORD_0", gltf.floats("VEC2", Remapping.apply(uvs, ball.vertexCount(), ball.indices())));
        gltf.set(
                Gltf.PRIMITIVE + "/material",
                "%d",
                gltf.add(
                        "materials",
                        "{'pbrMetallicRoughness': {'baseColorTexture': {'index': %d}}}",
                        gltf.texture(folder.resolve("skin.png"), "{}")));
        model = gltf.write(folder.resolve("head.glb"));
        viewer = new ViewerDriver(folder);
    }

    @AfterEach
    void closeAll() throws IOException {
        if (viewer != null) {
            viewer.close();
        }
    }

    private Image render(Object... options) {
        Path out = folder.resolve("render.png");
        Cli.run(Stream.concat(Stream.of("render", model, "--size", SIZE + "x" + SIZE, "--out", out), Stream.of(options))
                        .toArray())
                .succeeds();
        return ImageFiles.read(out);
    }

    private Image renderAsViewed(Object... options) {
        return render(Stream.concat(
                        Stream.of("--yaw", ViewSettings.HOME_YAW, "--zoom", ViewSettings.HOME_MAGNIFICATION),
                        Stream.of(options))
                .toArray());
    }

    private static int[] scene(int[] screen) {
        return IntStream.range(0, SIZE * SIZE)
                .map(at -> screen[at / SIZE * WIDTH + (int) Panel.WIDTH + at % SIZE])
                .toArray();
    }

    private static int[] eyes(int[] picture) {
        return IntStream.range(0, picture.length)
                .filter(at -> (picture[at] & 255) > (picture[at] >> 16 & 255) + 60)
                .toArray();
    }

    /** The share of the pixels that differ visibly. */
    private static double difference(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                        .filter(at -> IntStream.of(0, 8, 16)
                                .anyMatch(
                                        shift -> Math.abs((one[at] >> shift & 255) - (other[at] >> shift & 255)) > 12))
                        .count()
                / (double) one.length;
    }

    /** Down through a pixel of the scene, and then away from the subject. */
    private static String stroke(double x, double y) {
        int left = (int) (Panel.WIDTH + x);
        return "mousemove %d %d mousedown 1 mousemove %d %d mouseup 1 mousemove 100 300"
                .formatted(left, (int) y - 10, left, (int) y + 10);
    }

    @Test
    void strokesBareTheEyesAndRenderShowsTheSame() throws Exception {
        Requirements.gl();
        int[] painted = eyes(renderAsViewed("--shading", "phong").pixels());
        double x = Arrays.stream(painted).map(at -> at % SIZE).sorted().toArray()[painted.length / 2];
        double y = Arrays.stream(painted).map(at -> at / SIZE).average().orElseThrow();
        int[] furry = viewer.start(model, WINDOW, "--preset", "husky");

        int[] bared = viewer.after(
                "key 3 bracketright bracketright " + stroke(x, y),
                "the coat changes",
                screen -> changed(furry, screen) > 1000);
        viewer.after("key ctrl+z", "it is undone", screen -> changed(furry, screen) == 0);
        viewer.after("key ctrl+y ctrl+s", "it is redone", screen -> changed(bared, screen) == 0);
        Path groom = folder.resolve("head.groom");
        viewer.process().awaitOutput("Wrote " + groom);
        viewer.display.input("key Escape");
        assertThat(viewer.process().exitStatus()).isZero();
        assertThat(folder).isDirectoryNotContaining("glob:**unsaved*");

        assertThat(difference(renderAsViewed("--groom", groom).pixels(), scene(bared)))
                .isLessThan(0.002);
        assertThat(difference(scene(furry), scene(bared))).isGreaterThan(0.03);
        int[] whole = eyes(render("--yaw", 90, "--shading", "phong").pixels());
        int[] before = render("--yaw", 90, "--preset", "husky").pixels();
        int[] after = render("--yaw", 90, "--groom", groom).pixels();
        for (int side = 0; side < 2; side++) {
            int half = side;
            int[] eye = Arrays.stream(whole)
                    .filter(at -> 2 * (at % SIZE) / SIZE == half)
                    .toArray();
            ToDoubleFunction<int[]> showing =
                    picture -> eyes(Arrays.stream(eye).map(at -> picture[at]).toArray()).length / (double) eye.length;
            assertThat(showing.applyAsDouble(before)).isLessThan(0.7);
            assertThat(showing.applyAsDouble(after)).isGreaterThan(0.9);
        }
    }

    @Test
    void everyBrushLeavesAStrokeThatClosingKeeps() throws Exception {
        viewer.start(model, WINDOW, "--length", 0.3);
        viewer.display.input(Stream.of("1", "2", "m 3", "e 4")
                        .map(keys -> "key " + keys + " " + stroke(200, 200))
                        .collect(Collectors.joining(" "))
                + " key Escape");

        assertThat(viewer.process().exitStatus()).as(viewer.process().output()).isZero();
        Path kept = folder.resolve("head-unsaved-1.groom");
        assertThat(viewer.process().output()).contains("The unsaved strokes are in " + kept);
        assertThat(FurGroom.load(kept).length()).isEqualTo(0.3f);
        assertThat(Files.readString(kept))
                .containsSubsequence(
                        "\"comb\"",
                        "\"length\"",
                        "\"mirrored\": true",
                        "\"bare\"",
                        "\"mirrored\": false",
                        "\"region\": \"collie\"",
                        "\"amount\": 0");
    }

    @Test
    void mudStaysThroughAStroke() throws Exception {
        int[] clean = viewer.start(model, WINDOW);
        int spot = 260 * WIDTH + (int) Panel.WIDTH + 230;
        Predicate<int[]> muddy = screen -> IntStream.range(-5, 5)
                        .map(step -> (clean[spot + step] >> 16) - (screen[spot + step] >> 16))
                        .sum()
                > 300;
        viewer.after("key p p " + stroke(230, 260), "there is mud", muddy);
        viewer.display.input("key space 2 " + stroke(200, 130));
        viewer.process().awaitOutput("head-unsaved-1.groom");
        viewer.after("key 2 sleep 0.3", "the mud is still there", muddy);
    }
}
