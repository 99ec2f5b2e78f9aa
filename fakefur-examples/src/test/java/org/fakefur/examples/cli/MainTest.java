package org.fakefur.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;

/** What all commands share: their output and their log. */
class MainTest {
    @TempDir
    Path folder;

    /** The command line, with a library that logs as it ends. It drops standard output, so that only the log is seen. */
    static final class Logging {
        private Logging() {}

        public static void main(String[] args) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                LoggerFactory.getLogger("org.fakefur.gl.Part").warn("a warning");
                LoggerFactory.getLogger("org.fakefur.gl.Part").trace("a trace");
                LoggerFactory.getLogger("org.other.Library").warn("a stranger");
            }));
            Main.main(args);
        }
    }

    private String[] arguments(String command) throws IOException {
        Path table = Files.writeString(
                folder.resolve("cases.tsv"),
                String.join("\t", PatchCase.COLUMNS) + "\n10\t0.04\t0.01\t0.1\t0\t45\t30\t20\t100\t0.5\n");
        return Stream.of(command.split(" "))
                .map(word -> word.replace("TABLE", table.toString()).replace("FOLDER", folder.toString()))
                .toArray(String[]::new);
    }

    private String log(String command) throws Exception {
        String[] arguments = Stream.concat(Stream.of(Logging.class.getName()), Stream.of(arguments(command)))
                .toArray(String[]::new);
        try (ChildJvm child = new ChildJvm(Map.of(), arguments)) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
            return child.output();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shade TABLE", "trace TABLE", "render sphere --size 16x16 --out FOLDER/a.png", "--help"})
    void outputThatCannotBeWrittenIsAFailure(String command) throws IOException {
        Requirements.gl();
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        StringWriter err = new StringWriter();
        PrintWriter out = new PrintWriter(new PrintStream(closed, true, UTF_8), true, UTF_8);
        assertThat(Main.run(out, new PrintWriter(err), arguments(command))).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("standard output cannot be written");
    }

    @Test
    void nothingIsLoggedUnasked() throws Exception {
        assertThat(log("trace TABLE")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--verbose trace TABLE", "trace TABLE --verbose", "--verbose trace --verbose TABLE"})
    void verboseLogsFakefursDebugAndAbove(String command) throws Exception {
        assertThat(log(command))
                .contains("DEBUG org.fakefur.examples.cli.Main - fakefur", "a warning")
                .doesNotContain("a trace", "a stranger", "SLF4J");
    }

    @Test
    void everyCommandTakesVerbose() {
        assertThat(Main.class.getAnnotation(Command.class).subcommands())
                .isNotEmpty()
                .allSatisfy(command -> assertThat(Cli.run(
                                        "help",
                                        command.getAnnotation(Command.class).name())
                                .out())
                        .contains("--verbose"));
    }
}
