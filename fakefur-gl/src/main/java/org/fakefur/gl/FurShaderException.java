package org.fakefur.gl;

import java.util.function.Supplier;
import org.fakefur.gl.internal.device.ShaderProgram;

/** The driver refused a shader. The message holds its log, against each chunk's or hook's own name and line. */
public final class FurShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    FurShaderException(ShaderProgram.Refusal refusal) {
        super(refusal.getMessage(), refusal);
    }

    static <T> T translating(Supplier<T> compiling) {
        try {
            return compiling.get();
        } catch (ShaderProgram.Refusal refusal) {
            throw new FurShaderException(refusal);
        }
    }
}
