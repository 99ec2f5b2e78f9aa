package org.fakefur.core.internal;

/** Apart from {@link Handle}, whose members the public classes would inherit. */
public final class Opener {
    private Opener() {}

    public static <T> T open(Handle<T> handle) {
        return handle.workings;
    }

    /** A public object around these workings, through a constructor that users cannot see. */
    public static <T, H extends Handle<T>> H wrap(Class<H> type, T workings) {
        try {
            java.lang.reflect.Constructor<H> constructor = type.getDeclaredConstructor(workings.getClass());
            constructor.setAccessible(true);
            return constructor.newInstance(workings);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    type.getName() + " has lost a constructor; keep those of org.fakefur when shrinking", e);
        }
    }
}
