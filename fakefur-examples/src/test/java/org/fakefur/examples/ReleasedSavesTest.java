package org.fakefur.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves that release 0.1.0 wrote, with {@link #PAINTING} and {@link #VIEW}. They must load for ever, so never write them again. */
@Tag("slow")
class ReleasedSavesTest {
    private static final Path RELEASED = Path.of("src/test/resources/release-0.1.0");
    private static final String PAINTING =
            "--wade mud@0.25 --splash honey@0.45,0.42,0.1 --splash milk@0.62,0.42,0.07 --elapse 20";
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final String VIEW = "--plain --map-size 256 --size " + WIDTH + "x" + HEIGHT;

    @TempDir
    Path folder;

    @Test
    void theBundledDog() throws IOException {
        Snapshot loaded = loadWhole("dog", RELEASED.resolve("dog.fur"));
        assertBone(loaded, "spine", 0.0868f, 0.1093f, 0);
        assertBone(loaded, "elbow.L", 0.3018f, 0, 0.3716f);
        assertBone(loaded, "hindPaw.R", 0.7991f, 0, 0.9658f);
    }

    @Test
    void aModelFile() throws IOException {
        Snapshot loaded = loadWhole(RELEASED.resolve("pup.glb").toString(), RELEASED.resolve("pup.fur"));
        assertBone(loaded, "spine", 0.033f, 0.0387f, 0);
        assertBone(loaded, "legs", 0.3988f, 0, 0.4862f);
    }

    /** The release turned both sideways. The biped has turned nodes, a skin and still parts, and the ball's paint lies in transformed UVs of its own. */
    @ParameterizedTest
    @ValueSource(strings = {"biped", "ball"})
    void aModelThatIsNowGuessedToFaceAnotherWay(String name) throws IOException {
        Requirements.gl();
        String model = RELEASED.resolve(name + ".glb").toString();
        Path save = RELEASED.resolve(name + ".fur");
        Path again = folder.resolve("again.fur");
        int[] loaded = render(model, "--detail", "far", "--load", save.toString(), "--save", again.toString());
        assertThat(Arrays.mismatch(mapOf(again), mapOf(save))).isEqualTo(-1);
        int[] painted = render(model, "--detail", "far", "--wade", "mud@0.4");
        assertThat(difference(loaded, painted))
                .isLessThan(0.25 * difference(render(model, "--detail", "far"), painted));
        assertThat(Arrays.mismatch(render(model, "--detail", "far", "--load", again.toString()), loaded))
                .as("saved again, it loads again")
                .isEqualTo(-1);
    }

    @Test
    void aGltfThatNoLongerFitsItsSaveGetsItRoughlyButAnotherModelDoesNot() {
        Requirements.gl();
        Path out = folder.resolve("picture.png");
        Path save = RELEASED.resolve("ball.fur");
        assertThat(Cli.run(
                                "render",
                                RELEASED.resolve("ball.glb"),
                                "--length",
                                0.5,
                                "--load",
                                save,
                                "--size",
                                "8x8",
                                "--shading",
                                "phong",
                                "--out",
                                out)
                        .succeeds()
                        .err())
                .contains("warning", "roughly");
        Cli.run("render", RELEASED.resolve("biped.glb"), "--load", save, "--out", out)
                .isRefusedWith("--by-bone-name");
    }

    /** Checks the map and the picture, and returns the state as it is saved again. */
    private Snapshot loadWhole(String subject, Path save) throws IOException {
        Requirements.gl();
        Path again = folder.resolve("again.fur");
        int[] loaded = render(subject, "--load", save.toString(), "--save", again.toString());
        assertThat(Arrays.mismatch(mapOf(again), mapOf(save)))
                .as("the first byte of the map that differs")
                .isEqualTo(-1);

        // Against today's painting rather than a stored picture, so that the look may change.
        int[] painted = render(subject, PAINTING.split(" ", -1));
        int[] clean = render(subject, "--elapse", "1");
        assertThat(difference(loaded, painted))
                .as("the marks are where they were aimed")
                .isLessThan(0.1 * difference(clean, painted));
        return Snapshot.fromBytes(Files.readAllBytes(again));
    }

    private int[] render(String subject, String... options) throws IOException {
        Path picture = folder.resolve("picture.png");
        List<String> arguments = new ArrayList<>(List.of("render", subject, "--out", picture.toString()));
        arguments.addAll(List.of(VIEW.split(" ", -1)));
        arguments.addAll(List.of(options));
        assertThat(Cli.run(arguments.toArray()).succeeds().err()).doesNotContain("warning");
        return ImageIO.read(picture.toFile()).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    private static double difference(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .flatMap(pixel -> IntStream.of(0, 8, 16)
                        .map(shift -> Math.abs((one[pixel] >> shift & 255) - (other[pixel] >> shift & 255))))
                .sum();
    }

    /** Expanded, since zlib's bytes differ between its versions. The layout is that of docs/formats.md. */
    private static byte[] mapOf(Path save) throws IOException {
        byte[] bytes = Files.readAllBytes(save);
        int stateLength = ByteBuffer.wrap(bytes).getInt(24);
        int mapLength = ByteBuffer.wrap(bytes).getInt(28);
        try (InputStream map = new InflaterInputStream(new ByteArrayInputStream(bytes, 36 + stateLength, mapLength))) {
            return map.readAllBytes();
        }
    }

    /** A snapshot shows its means only through a character, so one triangle stands in for the bone. */
    private static void assertBone(Snapshot snapshot, String bone, float wetness, float stickiness, float dirt) {
        FurCharacter triangle = new FurCharacter(PaintMesh.builder("triangle")
                .addPart(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, new int[] {
                    0, 1, 2
                })
                .skin(new int[12], new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                .bones(List.of(bone))
                .build());
        triangle.restoreByBoneName(snapshot);
        assertThat(new float[] {triangle.wetness(), triangle.stickiness(), triangle.dirt()})
                .as(bone)
                .containsExactly(new float[] {wetness, stickiness, dirt}, within(0.002f));
    }
}
