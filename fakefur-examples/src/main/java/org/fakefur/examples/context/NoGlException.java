package org.fakefur.examples.context;

/** No OpenGL context or window can be had on this machine. The message says why. */
public final class NoGlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoGlException(String reason) {
        super(reason);
    }
}
