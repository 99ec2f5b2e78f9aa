package org.fakefur.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.fakefur.examples.cli.Main;

/** The outcome of one command, run in this process. */
public record Cli(int status, String out, String err) {
    public static Cli run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Cli(status, out.toString(), err.toString());
    }

    public Cli succeeds() {
        assertThat(status).as(err).isZero();
        return this;
    }

    public void isRefusedWith(String... words) {
        assertThat(err).hasLineCount(1).startsWith("fakefur: ").contains(words).doesNotContain("Exception");
        assertThat(status).isEqualTo(2);
    }
}
