package org.fakefur.core.paint.internal;

/** Apart from {@link Handle}, whose members the public classes would inherit. */
public final class Opener {
    private Opener() {}

    public static <T> T open(Handle<T> handle) {
        return handle.workings;
    }
}
