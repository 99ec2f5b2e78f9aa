package org.fakefur.examples.tools.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fakefur.examples.Cli;
import org.fakefur.gl.FurShading;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the tracer to an independent table, and the real fragment shader to both. */
@Tag("slow")
class TruthTest {
    private static double error(double[] model, double[] truth, IntPredicate included) {
        return IntStream.range(0, truth.length)
                        .filter(included)
                        .mapToDouble(i -> Math.abs(model[i] - truth[i]))
                        .sum()
                / IntStream.range(0, truth.length)
                        .filter(included)
                        .mapToDouble(i -> truth[i])
                        .sum();
    }

    private static double[] shade(List<PatchCase> cases) {
        return PatchShader.shade(cases, FurShading.PHYSICAL).stream()
                .mapToDouble(PatchShader.Result::radiance)
                .toArray();
    }

    private static double[] column(Path table, int column) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split("\t", -1)[column]))
                .toArray();
    }

    private static void isWithinInEachBand(double limit, List<PatchCase> cases, double[] truth) {
        double[] model = shade(cases);
        for (double[] band : new double[][] {{0, 0.15}, {0.15, 0.5}, {0.5, 1}}) {
            assertThat(error(
                            model,
                            truth,
                            i -> cases.get(i).albedo() >= band[0]
                                    && cases.get(i).albedo() < band[1]))
                    .as("albedo from %s", band[0])
                    .isLessThanOrEqualTo(limit);
        }
    }

    private static double[] trace(List<PatchCase> cases, int paths) {
        return HairTracer.trace(cases, paths, 7).stream()
                .mapToDouble(traced -> traced.radiance(traced.patch().albedo()))
                .toArray();
    }

    @Test
    void theTracerKeepsEnergyAndKnowsBareSkin() {
        List<TracedPatch> traced = HairTracer.trace(
                List.of(
                        new PatchCase(10, 0.04, 0.01, 2, 0, 45, 30, 20, 100, 1),
                        new PatchCase(10, 0.04, 0.01, 0, 40, 20, 0, 60, 0, 1)),
                20_000,
                1);
        assertThat(traced.get(0).skyRadiance(1)).as("a white furnace").isCloseTo(1, within(1e-3));
        assertThat(traced.get(0).coverage())
                .as("Poisson hairs with D A = 1, from 45 degrees")
                .isCloseTo(1 - Math.exp(-1), within(0.015));
        assertThat(traced.get(1).radiance(0.5)).isCloseTo(0.25, within(1e-6));
    }

    @Test
    void theTracerAgreesWithTheReferenceTableWithinItsNoise() throws IOException {
        Path table = Requirements.sharedFile("reference/hair-patch.tsv");
        assertThat(error(trace(PatchTable.read(table).subList(0, 24), 20_000), column(table, 14), i -> i < 24))
                .isLessThan(0.015);
    }

    @Test
    @NeedsGl
    void theShaderAgreesWithTheReferenceTable() throws IOException {
        Path table = Requirements.sharedFile("reference/hair-patch.tsv");
        isWithinInEachBand(0.05, PatchTable.read(table), column(table, 14));
    }

    @Test
    @NeedsGl
    void theShaderAgreesWithFreshlyTracedHair() {
        List<PatchCase> cases = CaseSet.USUAL.draw(150, 20_261_225);
        isWithinInEachBand(0.05, cases, trace(cases, 6000));
    }

    @Test
    @NeedsGl
    void andAtTheRim() {
        List<PatchCase> cases = CaseSet.RIM.draw(90, 20_261_226);
        isWithinInEachBand(0.07, cases, trace(cases, 5000));
    }

    @Test
    void whatTracePrintsShadeReads(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(
                folder.resolve("cases.tsv"),
                Cli.run("trace", "--count", 3, "--paths", 200, "--cases", "rim")
                        .succeeds()
                        .out());
        assertThat(PatchTable.read(table))
                .hasSize(3)
                .allMatch(patch -> Math.max(patch.eyePolar(), patch.lightPolar()) >= 75);
        assertThat(DoubleStream.of(column(table, 14))).allMatch(radiance -> radiance > 0 && radiance < 2);
    }
}
