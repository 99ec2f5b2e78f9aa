package org.fakefur.examples.viewer;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fakefur.examples.files.BadInputException;

/** A window's last message to the user. */
final class StatusLine {
    private final Consumer<String> log;
    private String text;

    StatusLine(String text, Consumer<String> log) {
        this.text = text;
        this.log = log;
    }

    String text() {
        return text;
    }

    void clear() {
        text = "";
    }

    /** Shows a message, and logs it. */
    void say(String message) {
        text = message;
        log.accept(message);
    }

    /** Says what an action returns, or why it refused its input. */
    void report(Supplier<String> action) {
        attempt(() -> say(action.get()));
    }

    /** Returns whether an action worked, and says why if it refused its input. */
    boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (BadInputException e) {
            say(String.valueOf(e.getMessage()));
            return false;
        }
    }
}
