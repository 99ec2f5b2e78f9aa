package org.fakefur.examples.files;

/** The user's file or option is at fault. The message is one line that names it, the cause and the fix. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(Object source, String problem) {
        super(source + ": " + problem);
    }
}
