package org.fakefur.core.internal;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The way between a public object and its state, for the library's own packages. It is apart from {@link Handle}, whose members users would see. */
public final class Opener {
    private static final Map<Class<?>, Function<Object, ?>> CONSTRUCTORS = new ConcurrentHashMap<>();

    private Opener() {}

    public static <T> T open(Handle<T> handle) {
        return handle.state;
    }

    /** A public class lends its hidden constructor here, as it is initialised. */
    public static <T, H extends Handle<T>> void register(Class<H> type, Class<T> state, Function<T, H> constructor) {
        CONSTRUCTORS.put(type, given -> constructor.apply(state.cast(given)));
    }

    public static <T, H extends Handle<T>> H wrap(Class<H> type, T state) {
        if (!CONSTRUCTORS.containsKey(type)) {
            try {
                MethodHandles.lookup().ensureInitialized(type);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(type.getName() + " has not registered its constructor", e);
            }
        }
        return type.cast(Objects.requireNonNull(CONSTRUCTORS.get(type)).apply(state));
    }
}
