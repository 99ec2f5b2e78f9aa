package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class FluidOptionsTest {
    @TempDir
    Path folder;

    private Cli render(String subject, String picture, Object... options) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "render",
                                subject,
                                "--size",
                                "200x150",
                                "--map-size",
                                512,
                                "--out",
                                folder.resolve(picture)),
                        Arrays.stream(options))
                .toArray());
    }

    private int[] pixels(String picture) {
        return ImageFiles.read(folder.resolve(picture)).pixels();
    }

    @Test
    void aSaveLoadsInANewContextToTheSamePictureAndBytes() throws IOException {
        Requirements.gl();
        Path save = folder.resolve("a.fur");
        render(
                        "sphere",
                        "a.png",
                        "--rain",
                        1,
                        "--wade",
                        "mud@0.2",
                        "--splash",
                        "milk@0.4,0.4,0.15",
                        "--elapse",
                        20,
                        "--save",
                        save)
                .succeeds();
        render("sphere", "b.png", "--load", save, "--save", folder.resolve("b.fur"))
                .succeeds();
        assertThat(pixels("b.png")).isEqualTo(pixels("a.png"));
        assertThat(folder.resolve("b.fur")).hasSameBinaryContentAs(save);
        assertThat(pixels("a.png")[60 * 200 + 80] & 255)
                .as("milk where it was aimed")
                .isGreaterThan(50 + (pixels("a.png")[60 * 200 + 130] & 255));

        render("sphere", "c.png", "--length", 1, "--load", save).isRefusedWith("a.fur", "--by-bone-name");
        render("sphere", "c.png", "--length", 1, "--load", save, "--by-bone-name")
                .succeeds();
        Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 300));
        render("sphere", "c.png", "--load", save).isRefusedWith("a.fur", "cut short");
    }

    @Test
    void coloursSnowAndRunningLiquidLoadInANewProcessToTheSamePictureAndBytes() throws Exception {
        Requirements.gl();
        Path save = folder.resolve("a.fur");
        render(
                        "sphere",
                        "a.png",
                        "--wade",
                        "mud@0.2",
                        "--snow",
                        20,
                        "--splash",
                        "paint:ff00ff@0.4,0.4,0.1,150",
                        "--splash",
                        "slime@0.6,0.4,0.1,100",
                        "--elapse",
                        2,
                        "--save",
                        save)
                .succeeds();
        try (ChildJvm other = new ChildJvm(
                Map.of(),
                Main.class.getName(),
                "render",
                "sphere",
                "--size",
                "200x150",
                "--map-size",
                "512",
                "--load",
                save.toString(),
                "--save",
                folder.resolve("b.fur").toString(),
                "--out",
                folder.resolve("b.png").toString())) {
            assertThat(other.exitStatus()).as(other.output()).isZero();
        }
        assertThat(pixels("b.png")).isEqualTo(pixels("a.png"));
        assertThat(folder.resolve("b.fur")).hasSameBinaryContentAs(save);
        assertThat(Arrays.stream(pixels("a.png"), 100 * 200, 120 * 200)
                        .filter(pixel -> (pixel & 255) > 80 + (pixel >> 8 & 255))
                        .count())
                .as("magenta that has run down")
                .isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({
        "--splash, 'tar@0.5,0.5,0.1', honey",
        "--splash, mud, 'mud@0.5,0.5,0.1'",
        "--splash, 'mud@2,0,0.1', 0 to 1",
        "--splash, 'mud@NaN,0,0.1', not a number",
        "--splash, 'mud@0.5,0.5,0.1,-5', millilitres",
        "--splash, 'mud@0.5,0.5,0.1,Infinity', not a number",
        "--splash, 'paint:blue@0.5,0.5,0.1', six hex digits",
        "--splash, 'snow:ffff00@0.5,0.5,0.1', white",
        "--snow, -1, seconds",
        "--elapse, -1, seconds"
    })
    void aWrongValueIsRefused(String option, String value, String hint) {
        render("sphere", "a.png", option, value).isRefusedWith(option, hint);
    }

    @Test
    void aHandIsLiftedBeforeTimePasses() {
        Requirements.gl();
        Map.of("untouched", "--elapse 1", "pressed", "--press 0.5,0.5,0.2", "later", "--press 0.5,0.5,0.2 --elapse 20")
                .forEach((name, options) -> render(
                                "sphere", name + ".png", (Object[]) ("--plain --preset cat " + options).split(" "))
                        .succeeds());
        assertThat(pixels("pressed.png")).isNotEqualTo(pixels("untouched.png"));
        assertThat(pixels("later.png")).isEqualTo(pixels("untouched.png"));
        render("sphere", "a.png", "--press", "0.5,0.5").isRefusedWith("--press", "write it like");
        render("sphere", "a.png", "--press", "2,0.5,0.1").isRefusedWith("--press", "from 0 to 1");
    }
}
