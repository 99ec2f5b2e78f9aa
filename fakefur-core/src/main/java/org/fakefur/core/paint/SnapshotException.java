package org.fakefur.core.paint;

import java.io.IOException;

/** A snapshot that cannot be read or restored. Its message says why. */
public final class SnapshotException extends IOException {
    private static final long serialVersionUID = 1;

    SnapshotException(String reason) {
        super("cannot use the snapshot: " + reason);
    }

    SnapshotException(IllegalArgumentException refusal) {
        super("cannot use the snapshot: " + refusal.getMessage(), refusal);
    }
}
