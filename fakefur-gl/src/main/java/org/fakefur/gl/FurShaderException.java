package org.fakefur.gl;

/** The driver refused a shader. The message holds its log, against each chunk's or hook's own name and line. */
public final class FurShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    FurShaderException(String message) {
        super(message);
    }
}
