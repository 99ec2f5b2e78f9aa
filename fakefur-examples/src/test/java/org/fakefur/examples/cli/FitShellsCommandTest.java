package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.regex.Pattern;
import org.fakefur.examples.Cli;
import org.fakefur.gl.FurShaders;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;

class FitShellsCommandTest {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+\\.\\d+");

    private static double[] numbers(String line) {
        return NUMBER.matcher(line)
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
    }

    @Test
    void printsTheConstantsThatShip() {
        Requirements.gl();
        List<String> fitted = Cli.run("fit-shells").succeeds().out().lines().toList();
        assertThat(fitted).hasSize(3);
        for (String line : fitted) {
            String declaration = line.substring(0, line.indexOf('='));
            String shipped = FurShaders.source()
                    .lines()
                    .filter(source -> source.startsWith(declaration))
                    .findFirst()
                    .orElseThrow();
            // Another driver may round differently.
            assertThat(numbers(shipped))
                    .as("paste %s", line)
                    .isNotEmpty()
                    .containsExactly(numbers(line), within(0.003));
        }
    }
}
