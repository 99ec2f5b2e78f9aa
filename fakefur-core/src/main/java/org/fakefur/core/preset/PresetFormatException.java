package org.fakefur.core.preset;

import java.io.IOException;

/** A preset file is not valid. The message names the file, the line and the cause. */
public final class PresetFormatException extends IOException {
    private static final long serialVersionUID = 1;

    PresetFormatException(String source, int line, String problem) {
        super(source + ", line " + line + ": " + problem);
    }
}
