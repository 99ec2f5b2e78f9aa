package org.fakefur.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fakefur.examples.Cli;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShadeCommandTest {
    private static final String TABLE = String.join("\t", PatchCase.COLUMNS)
            + "\n10\t0.04\t0.01\t2\t0\t45\t30\t20\t100\t0.5\n10\t0.04\t0.01\t0\t40\t0\t0\t60\t0\t0.5\n";

    @TempDir
    Path folder;

    private Cli shade(String table, Charset encoding) throws IOException {
        return Cli.run(
                "shade", Files.writeString(folder.resolve("cases.tsv"), table, encoding), "--shading", "goldman");
    }

    private static double[][] rows(String text) {
        return text.lines()
                .map(line -> Arrays.stream(line.split("\t", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    @Test
    void givesTheValuesThatCanBeWorkedOutByHand() throws IOException {
        Requirements.gl();
        double[][] rows = rows(shade(TABLE, UTF_8).succeeds().out());
        assertThat(rows[0][0])
                .as("upright hairs with D A = 1, seen from 45 degrees")
                .isCloseTo(1 - Math.exp(-1), within(1e-5));
        assertThat(rows[1]).as("bald skin, lit from 60 degrees").containsExactly(new double[] {0, 0.25}, within(1e-5));
    }

    @Test
    void coverageAgreesWithTracedHairOnEveryRow() throws IOException {
        Requirements.gl();
        Path file = Requirements.sharedFile("reference/hair-patch.tsv");
        String table = Files.readString(file);
        double[] traced = Arrays.stream(rows(table.substring(table.indexOf('\n') + 1)))
                .mapToDouble(row -> row[10])
                .toArray();
        assertThat(Arrays.stream(rows(Cli.run("shade", file).succeeds().out()))
                        .mapToDouble(row -> row[0])
                        .toArray())
                .containsExactly(traced, within(0.03));
    }

    @Test
    void tablesAsSpreadsheetsSaveThemGiveTheSameResult() throws IOException {
        Requirements.gl();
        String expected = shade(TABLE, UTF_8).succeeds().out();
        for (String variant : List.of(
                "\uFEFF" + TABLE.replace("\n", "\r\n"),
                TABLE.replace('\t', ','),
                TABLE.replace('\t', ';').replace('.', ','),
                TABLE.replace('.', ',').replaceAll("[^\t\n]+", "\"$0\"").replace('\t', ','),
                "My patches\n\n" + TABLE + "# done\n" + "\t\t\n",
                TABLE.substring(TABLE.indexOf('\n') + 1),
                TABLE.replaceAll("(?m)^(.*)\t(.*)$", "$2\t$1"))) {
            assertThat(shade(variant, UTF_8).succeeds().out()).as(variant).isEqualTo(expected);
        }
        assertThat(shade(TABLE, StandardCharsets.UTF_16).succeeds().out()).isEqualTo(expected);
    }

    @Test
    void aBadCellIsNamedWithItsLine() throws IOException {
        shade(TABLE.replace("45", "abc"), UTF_8).isRefusedWith("line 2", "eye_polar_deg", "abc");
        shade(TABLE + "10\t0.04\n", UTF_8).isRefusedWith("line 4", "tip_radius_mm");
        shade(TABLE.replace("\n10", "\n-10"), UTF_8).isRefusedWith("line 2", "hair length must be above 0");
        shade(TABLE.replace('.', ',').replace('\t', ','), UTF_8).isRefusedWith("line 2", "more cells than the header");
        shade(TABLE.replace("\n10", "\n#DIV/0!"), UTF_8).isRefusedWith("line 2", "#DIV/0!");
        shade("prose", UTF_8).isRefusedWith("no table found");
    }
}
