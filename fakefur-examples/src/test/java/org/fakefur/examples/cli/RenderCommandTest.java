package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class RenderCommandTest {
    @TempDir
    Path folder;

    private Image render(Object... arguments) {
        Requirements.gl();
        Path out = folder.resolve("new folder/out.png");
        Cli cli = Cli.run(Stream.concat(
                        Stream.of("render", "--size", "120x90", "--transparent", "--out", out),
                        Arrays.stream(arguments))
                .toArray());
        assertThat(cli.succeeds().out().strip()).isEqualTo(out.toString());
        // Real models bring maps of gloss and extensions of materials, which fur has no use for.
        assertThat(cli.err()
                        .replaceAll(
                                ".*left out: ((maps of metal and gloss|occlusion maps|the extension KHR_materials_\\w+)(, )?)+\\R",
                                ""))
                .doesNotContain("warning");
        return ImageFiles.read(out);
    }

    private static IntStream body(Image image) {
        return Arrays.stream(image.pixels()).filter(pixel -> pixel >>> 24 == 255);
    }

    private static double brightness(Image image) {
        return body(image).map(pixel -> pixel >> 16 & 255).average().orElseThrow();
    }

    @Test
    void waterDarkensAndOvershootIsClamped() {
        double[] levels = Stream.of("0", "0.5", "1", "7")
                .mapToDouble(wetness -> brightness(render("sphere", "--wetness", wetness)))
                .toArray();
        assertThat(levels[1]).isLessThan(levels[0] - 2).isGreaterThan(levels[2] + 2);
        assertThat(levels[3]).isEqualTo(levels[2]);
        assertThat(render("sphere", "--dry-to-wet").width()).isEqualTo(360);
    }

    @Test
    void mapsReachTheMaterial() {
        Path black = Fixtures.png(folder.resolve("black.png"), 0xFF000000);
        assertThat(brightness(render("sphere", "--wetness", 0.5, "--wetting-map", black)))
                .isCloseTo(brightness(render("sphere", "--wetness", 1)), within(0.5));
        assertThat(brightness(render("sphere", "--color-map", black))).isLessThan(70);
    }

    @Test
    void furAndTheBaselineDrawTheSamePosedMesh() throws IOException {
        Path rig = Files.writeString(
                folder.resolve("rig.gltf"),
                Fixtures.gltf(Files.readAllBytes(Fixtures.png(folder.resolve("a.png"), -1))));
        long posed = body(render(rig, "--time", 1.5)).count();
        assertThat(body(render(rig, "--time", 1.5, "--shading", "phong")).count())
                .isCloseTo(posed, within(5L));
        assertThat(Math.abs(body(render(rig)).count() - posed)).isGreaterThan(100);
    }

    @TestFactory
    Stream<DynamicTest> everyThirdPartyModelIsDrawnInsideTheFrame() throws IOException {
        try (Stream<Path> files = Files.walk(Requirements.sharedFile("models"))) {
            return files.filter(file -> file.toString().matches(".*\\.(gltf|glb|obj)")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(file.toString(), () -> {
                        Image image = render(file, "--wetness", 1);
                        assertThat(body(image).count()).isGreaterThan(400);
                        assertThat(brightness(image)).isGreaterThan(25);
                        assertThat(IntStream.range(0, 90)
                                        .flatMap(y -> IntStream.of(image.get(0, y), image.get(119, y))))
                                .allMatch(pixel -> pixel >>> 24 == 0);
                    }));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--wetness, NaN, not a finite number",
        "--wetness, '0,5', like 0.5",
        "--size, 90000x10, outside the limits",
        "--size, big, like 1280x720",
        "--preset, unicorn, 'dachshund, dalmatian'",
        "--shading, flat, goldman",
        "--detail, fins, 'far, strands, shells, auto, hairs'",
        "--hairs, -1, '0 to 131072'",
        "--hairs, 131073, '0 to 131072'",
        "--shells, 65, '0 to 64'",
        "--bare, wing, 'no material or bone'",
        "--bare, '1,2,3', 'X,Y,Z,R'",
        "--wind, '1,2', velocity",
        "--clip, Run, no clips",
        "--length, -1, from 0.001",
        "--forward, w, not an axis",
        "--mask-map, gone.png, no such file",
        "--wetnes, 1, did you mean --wetness"
    })
    void aBadOptionGetsOneLine(String option, String value, String cause) {
        Cli.run("render", "sphere", "--out", folder.resolve("a.png"), option, value)
                .isRefusedWith(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "a.obj, '', empty",
        "a.obj, Dear diary: today it rained on the dog., not a model",
        "a.gltf, prose, not a model",
        "a.glb, prose, not a model",
        "a.txt, v 0 0 0, not a model",
        "a.fbx, prose, damaged"
    })
    void aBadModelGetsOneLineAndTheOldPictureSurvives(String name, String content, String cause) throws IOException {
        Path out = Files.writeString(folder.resolve("old.png"), "old");
        Cli.run("render", folder.resolve(name), "--out", out).isRefusedWith(name, "no such file");
        Cli.run("render", Files.writeString(folder.resolve(name), content), "--out", out)
                .isRefusedWith(name, cause);
        assertThat(out).hasContent("old");
    }

    @Test
    void anUnwritablePlaceGetsOneLine() throws IOException {
        Requirements.gl();
        Cli.run(
                        "render",
                        "sphere",
                        "--size",
                        "8x8",
                        "--out",
                        Files.createFile(folder.resolve("file")).resolve("a.png"))
                .isRefusedWith("cannot be written");
    }

    @Test
    void benchPrintsOneFlatObject() {
        Requirements.gl();
        Cli cli = Cli.run("bench", "shading", "--model", "sphere", "--size", "32x32", "--rounds", 3, "--json")
                .succeeds();
        assertThat(cli.out().strip())
                .matches("\\{(\"\\w+\": \\d+\\.\\d+(, )?)+}")
                .contains("farOverPhong", "wetOverDry");
        assertThat(cli.err()).contains("OpenGL", "quartiles");
    }
}
