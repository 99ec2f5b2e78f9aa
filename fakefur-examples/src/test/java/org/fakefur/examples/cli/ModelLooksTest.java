package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.examples.Gltf.PRIMITIVE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model file says of its look reaches the picture. */
class ModelLooksTest {
    private static final int SIZE = 96;

    @TempDir
    Path folder;

    private final Gltf gltf = new Gltf();
    private String notes = "";

    private Image render(String options) throws IOException {
        Requirements.gl();
        Path out = folder.resolve("out.png");
        Stream<Object> usual =
                Stream.of("render", gltf.write(folder.resolve("a.glb")), "--out", out, "--size", SIZE + "x" + SIZE);
        notes = Cli.run(Stream.concat(
                                usual, Arrays.stream(("--plain --transparent --pitch 0 " + options).split(" ", -1)))
                        .toArray())
                .succeeds()
                .err();
        return ImageFiles.read(out);
    }

    private static String colored(String name, String rgba, String mode) {
        return "{'name': '" + name + "', 'alphaMode': '" + mode + "', 'pbrMetallicRoughness': {'baseColorFactor': ["
                + rgba + "]}}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"physical", "phong"})
    void anEyeShowsThroughItsCornea(String shading) throws IOException {
        gltf.blob(colored("coat", "0.6, 0.3, 0.1, 1", "OPAQUE"), 0, 0, 0, 0.1f);
        gltf.blob(colored("eye", "0, 0, 0.8, 1", "OPAQUE"), 0, 0, 0.1f, 0.03f);
        int bare = render("--yaw 90 --shading " + shading).get(SIZE / 2 + 3, SIZE / 2 + 3);
        gltf.blob(colored("glass", "1, 0, 0, 0.1", "BLEND"), 0, 0, 0.1f, 0.035f);
        int seen = render("--yaw 90 --shading " + shading).get(SIZE / 2 + 3, SIZE / 2 + 3);
        assertThat(seen & 255).isGreaterThan(Math.max(100, seen >> 16 & 255));
        assertThat(seen >> 16 & 255).as("the cornea's tint").isGreaterThan((bare >> 16 & 255) + 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"physical", "phong"})
    void aMorphClipMakesItTwiceAsTall(String shading) throws IOException {
        gltf.blob("{}", 0, 0, 0, 0.3f);
        float[] offsets = Gltf.ball(10).positions();
        IntStream.range(0, offsets.length).forEach(i -> offsets[i] *= i % 3 == 1 ? 0.3f : 0);
        gltf.set(PRIMITIVE + "/targets", "[{'POSITION': %d}]", gltf.floats("VEC3", offsets))
                .animate(0, "weights", "LINEAR", gltf.floats("SCALAR", 0, 2));
        Image image = render("--time 1 --detail far --shading " + shading);
        double tall = IntStream.range(0, SIZE)
                .filter(y -> image.get(SIZE / 2, y) >>> 24 > 127)
                .count();
        double wide = IntStream.range(0, SIZE)
                .filter(x -> image.get(x, SIZE / 2) >>> 24 > 127)
                .count();
        assertThat(tall / wide).isCloseTo(2, within(0.15));
    }

    @Test
    void aSamplerKeepsTexelsSharp() throws IOException {
        ImageFiles.writePng(new Image(1, 2, new int[] {0xFFFF0000, 0xFF0000FF}), folder.resolve("two.png"));
        gltf.blob(
                "{'pbrMetallicRoughness': {'baseColorTexture': {'index': "
                        + gltf.texture(folder.resolve("two.png"), "{}") + "}}}",
                0,
                0,
                0,
                0.3f);
        assertThat(purple(render("--detail far"))).isGreaterThan(1000);
        gltf.set("/samplers/0", "{'magFilter': 9728, 'minFilter': 9728}");
        assertThat(purple(render("--detail far"))).isLessThan(200);
    }

    private static long purple(Image image) {
        return Arrays.stream(image.pixels())
                .filter(pixel -> Math.min(pixel >> 16 & 255, pixel & 255) > (pixel >> 8 & 255) + 30)
                .count();
    }

    @Test
    void aModelsOwnNormalMapActsAsOneThatIsGiven() throws IOException {
        Path bumps = Fixtures.png(folder.resolve("bumps.png"), 0xFF80E0D0);
        gltf.blob("{}", 0, 0, 0, 0.3f);
        int[] smooth = render("--detail far").pixels();
        int[] given = render("--detail far --normal-map " + bumps).pixels();
        gltf.set("/materials/0/normalTexture", "{'index': %d}", gltf.texture(bumps, "{}"));
        assertThat(render("--detail far").pixels()).isEqualTo(given).isNotEqualTo(smooth);
    }

    @Test
    void aModelTooLargeForItsHairGetsANote() throws IOException {
        gltf.blob("{}", 0, 0, 0, 2);
        render("--shading phong");
        assertThat(notes).contains("4.0 m long", "bald", "--length 0.8");
        render("--shading phong --length 0.8");
        assertThat(notes).doesNotContain("bald");
    }
}
