package org.fakefur.examples.cli;

import java.io.Console;
import java.io.PrintWriter;

/** Counts long work on one line, if the output is a terminal. */
final class Progress {
    private Progress() {}

    static void show(PrintWriter err, String verb, int done, int total) {
        if (onTerminal()) {
            err.print("\r" + verb + " " + done + " of " + total + (done == total ? "\n" : ""));
            err.flush();
        }
    }

    // From JDK 22 to 24 there is a console even when output is redirected, and only isTerminal() tells.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean onTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }
}
