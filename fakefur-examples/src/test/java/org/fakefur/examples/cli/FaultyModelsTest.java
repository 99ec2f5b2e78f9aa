package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models as exporters leave them, from the file to the picture. */
class FaultyModelsTest {
    private static final int SIZE = 120;

    @TempDir
    Path folder;

    /** With shells, since pictures of different triangles are compared, and real hairs grow elsewhere on each. */
    private Image render(String model, Object... more) {
        Path file = Requirements.sharedFile("faults/models/" + model + ".gltf");
        Requirements.gl();
        Path out = folder.resolve("out.png");
        Stream<Object> usual = Stream.of(
                "render",
                file,
                "--preset",
                "husky",
                "--untrimmed",
                "--hairs",
                0,
                "--transparent",
                "--size",
                SIZE + "x" + SIZE,
                "--out",
                out);
        Cli.run(Stream.concat(usual, Arrays.stream(more)).toArray()).succeeds();
        return ImageFiles.read(out);
    }

    /** Weighed by alpha. */
    private static double channel(int pixel, int shift) {
        return (pixel >> shift & 255) * (pixel >>> 24) / 65025.0;
    }

    private static double sum(Image image, int shift, IntPredicate where) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(where)
                .mapToDouble(at -> channel(image.pixels()[at], shift))
                .sum();
    }

    @Test
    void aFacetedBallsCoatIsAsClosedAsASmoothOnes() {
        Image faceted = render("faceted_ball");
        Image smooth = render("smooth_ball");
        assertThat(sum(smooth, 24, at -> true)).isGreaterThan(3000);
        // Their normals differ a little, which moves the tufts. A coat that splits into plates differs by over 20%.
        for (int shift : new int[] {16, 24}) {
            double difference = IntStream.range(0, SIZE * SIZE)
                    .mapToDouble(
                            at -> Math.abs(channel(faceted.pixels()[at], shift) - channel(smooth.pixels()[at], shift)))
                    .sum();
            assertThat(difference / sum(smooth, shift, at -> true)).isLessThan(0.06);
        }
    }

    @Test
    void anInsideOutBallHasItsNeighboursCoatAndTakesItsOwnMud() {
        IntPredicate left = at -> at % SIZE < SIZE / 2;
        Image clean = render("inside_out_half");
        assertThat(sum(clean, 24, left) / sum(clean, 24, left.negate())).isCloseTo(1, within(0.03));
        assertThat(sum(clean, 0, left) / sum(clean, 0, left.negate())).isCloseTo(1, within(0.1));
        Image muddy = render("inside_out_half", "--splash", "mud@0.27,0.5,0.15", "--splash", "mud@0.73,0.5,0.15");
        for (IntPredicate ball : List.of(left, left.negate())) {
            assertThat(sum(muddy, 0, ball) / sum(clean, 0, ball)).isBetween(0.5, 0.92);
        }
    }

    @Test
    void vertexColoursAreRedOverBlue() {
        Image image = render("vertex_colours");
        IntPredicate top = at -> at < 0.4 * SIZE * SIZE;
        IntPredicate bottom = at -> at > 0.65 * SIZE * SIZE;
        assertThat(sum(image, 16, top)).isGreaterThan(3 * sum(image, 0, top));
        assertThat(sum(image, 0, bottom)).isGreaterThan(3 * sum(image, 16, bottom));
    }
}
