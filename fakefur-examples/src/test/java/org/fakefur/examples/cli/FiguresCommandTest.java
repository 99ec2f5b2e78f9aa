package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.examples.Cli;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FiguresCommandTest {
    @TempDir
    Path folder;

    @Test
    void drawsEveryExperimentAndAStripForEachParameter() {
        Requirements.gl();
        Cli.run("figures", "--out", folder, "--width", 48).succeeds();
        List<String> expected =
                new ArrayList<>(List.of("comparison", "black-dachshund-wet", "wetness-levels", "scales"));
        EnumSet.allOf(Animal.class)
                .forEach(animal ->
                        Stream.of("wetting-", "drying-", "maps-").forEach(kind -> expected.add(kind + animal.label())));
        EnumSet.allOf(FurParameter.class).forEach(parameter -> expected.add("parameter-" + parameter.key()));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrderElementsOf(
                        expected.stream().map(name -> name + ".png").toList());
        for (String name : expected) {
            int[] pixels = ImageFiles.read(folder.resolve(name + ".png")).pixels();
            assertThat(Arrays.stream(pixels)
                            .filter(pixel -> (pixel >> 16 & 255) > (pixel & 255) + 10)
                            .count())
                    .as("warm pixels in %s", name)
                    .isPositive();
        }
    }

    @Test
    void aSubjectsOptionNeedsASubject() {
        Cli.run("figures", "--out", folder, "--length", 2).isRefusedWith("--length", "SUBJECT");
    }
}
