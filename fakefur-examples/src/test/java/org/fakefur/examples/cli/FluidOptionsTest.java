package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({
        "--splash, 'tar@0.5,0.5,0.1', honey",
        "--splash, mud, 'mud@0.5,0.5,0.1'",
        "--splash, 'mud@2,0,0.1', 0 to 1",
        "--splash, 'mud@NaN,0,0.1', not a number",
        "--elapse, -1, seconds"
    })
    void aWrongValueIsRefused(String option, String value, String hint) {
        render("sphere", "a.png", option, value).isRefusedWith(option, hint);
    }
}
