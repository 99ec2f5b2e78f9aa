package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.*;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegionOptionTest {
    @TempDir
    Path folder;

    private Cli render(String subject, String... regions) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "render",
                                subject,
                                "--size",
                                "120x120",
                                "--zoom",
                                "0.6",
                                "--pitch",
                                "0",
                                "--plain",
                                "--transparent",
                                "--out",
                                folder.resolve("a.png")),
                        Stream.of(regions).flatMap(region -> Stream.of("--region", region)))
                .toArray());
    }

    /** The summed alpha of the picture's upper half, and of its lower. */
    private long[] halves(String... regions) {
        render("sphere", regions).succeeds();
        int[] pixels = ImageFiles.read(folder.resolve("a.png")).pixels();
        return IntStream.of(0, pixels.length / 2)
                .mapToLong(first -> Arrays.stream(pixels, first, first + pixels.length / 2)
                        .map(pixel -> pixel >>> 24)
                        .sum())
                .toArray();
    }

    @Test
    void aMaskOrABallPutsAnotherCoatOnTop() {
        Requirements.gl();
        Image mask = Image.filled(1, 2, 0xFF000000);
        mask.pixels()[0] = -1;
        ImageFiles.writePng(mask, folder.resolve("top.png"));
        long[] plain = halves();
        for (String place : List.of(folder.resolve("top.png").toString(), "0,0.3,0,0.2")) {
            long[] ruffed = halves("fox@" + place);
            assertThat((double) ruffed[0]).as(place).isGreaterThan(1.08 * plain[0]);
            assertThat((double) ruffed[1]).as(place).isLessThan(1.04 * plain[1]);
        }
    }

    @Test
    void wrongOnesSayWhatWouldDo() {
        render("dog", "mane@wing").isRefusedWith("--region", "wing", "neck", "tail0");
        render("sphere", "mane").isRefusedWith("--region", "write it like");
        render("sphere", "mane@1,2,3").isRefusedWith("--region", "X,Y,Z,R");
        render("sphere", "lion@0,0,0,1").isRefusedWith("lion", "no such preset");
    }
}
