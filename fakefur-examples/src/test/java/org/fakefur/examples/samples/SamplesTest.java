package org.fakefur.examples.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.VirtualDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
    private static final Path SOURCES = Path.of("src/main/java/org/fakefur/examples/samples");

    @TempDir
    Path folder;

    @Test
    void eachCanBeCopiedWhole() throws IOException {
        List<Path> samples;
        try (Stream<Path> files = Files.list(SOURCES)) {
            samples = files.filter(file -> !file.endsWith("package-info.java")).toList();
        }
        assertThat(samples).hasSizeGreaterThanOrEqualTo(5);
        for (Path sample : samples) {
            String code = Files.readString(sample).replaceFirst("package .*;", "");
            assertThat(code).as("%s", sample).doesNotContain("fakefur.examples", "fakefur/examples", "getResource");
            assertThat(samples)
                    .filteredOn(other ->
                            code.contains(other.getFileName().toString().replace(".java", "")))
                    .as("the samples that it names")
                    .containsExactly(sample);
        }
    }

    @Test
    void theAnimalTakesEightTypesAndFifteenLines() throws IOException {
        List<String> lines = Files.readAllLines(SOURCES.resolve("FurryAnimal.java"));
        List<String> types = lines.stream()
                .filter(line -> line.matches("import (static )?org\\.fakefur.*"))
                .map(line -> line.replaceAll(".*\\.|;", ""))
                .toList();
        assertThat(types).hasSizeBetween(1, 8).doesNotContain("*");
        assertThat(lines).filteredOn(line -> line.endsWith("// fur")).hasSizeBetween(1, 15);
        Pattern use = Pattern.compile("\\b(" + String.join("|", types) + ")\\b|\\b(parts|scene|fox|fur)\\.");
        assertThat(lines)
                .filteredOn(line -> !line.matches("\\s*(import |/\\*|\\*|//).*")
                        && use.matcher(line.replaceAll("\".*?\"", "")).find())
                .as("the lines that use the library")
                .allMatch(line -> line.endsWith("// fur"));
    }

    @Test
    void theAnimalTrotsOverItsShadowAndIsSavedWithDryingMud() throws Exception {
        Path save = folder.resolve("fox.fur");
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm sample = new ChildJvm(display.environment(), FurryAnimal.class.getName(), save.toString())) {
            // The second colour is the ground's in full shadow.
            Predicate<int[]> drawn = screen ->
                    count(screen, SamplesTest::isReddish) > 20_000 && count(screen, pixel -> pixel == 0x405445) > 5_000;
            int[] first = display.awaitScreen("there is a fox and its shadow", drawn);
            display.awaitScreen("it moves", drawn.and(screen -> !Arrays.equals(screen, first)));
            display.input("search --name Furry mousemove --window %1 50 50 windowfocus keydown Escape");
            assertThat(sample.exitStatus()).as(sample.output()).isZero();
        }
        FurCharacter standIn = new FurCharacter(PaintMesh.builder("triangle")
                .addPart(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, new int[] {
                    0, 1, 2
                })
                .build());
        standIn.restoreByBoneName(Snapshot.fromBytes(Files.readAllBytes(save)));
        assertThat(standIn.dirt()).isGreaterThan(0.01f);
        assertThat(standIn.wetness()).as("fresh mud is as wet as it is dirty").isLessThan(0.99f * standIn.dirt());
    }

    @ParameterizedTest
    @ValueSource(classes = {JmeSample.class, GdxSample.class})
    void anEnginesSampleNeedsNoFileToShowFur(Class<?> main) throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm sample = new ChildJvm(display.environment(), main.getName())) {
            // A bald ball has no such grain.
            display.awaitScreen(
                    "there is a red ball with hairs",
                    screen -> IntStream.range(1, screen.length)
                                    .filter(at -> isReddish(screen[at])
                                            && isReddish(screen[at - 1])
                                            && Math.abs((screen[at] >> 16) - (screen[at - 1] >> 16)) > 4)
                                    .count()
                            > 3_000);
            assertThat(sample.output()).doesNotContain("Exception");
        }
    }

    private static boolean isReddish(int pixel) {
        return (pixel >> 16) > (pixel & 255) + 30 && (pixel >> 16) > (pixel >> 8 & 255);
    }

    private static long count(int[] screen, IntPredicate kind) {
        return Arrays.stream(screen).filter(kind).count();
    }
}
