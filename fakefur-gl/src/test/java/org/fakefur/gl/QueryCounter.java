package org.fakefur.gl;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWWindowCloseCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** Counts calls to glGet* and glIs*, by pointing LWJGL's function table at a counter for a while. */
final class QueryCounter {
    private QueryCounter() {}

    static int count(Runnable work) throws IllegalAccessException {
        return count("gl(Get|Is)[A-Z].*", work);
    }

    static int count(String functions, Runnable work) throws IllegalAccessException {
        return count(name -> name.matches(functions), work);
    }

    /** A function that also has a name which is not wanted, as aliases can share an address, is not counted. */
    static int count(Predicate<String> functions, Runnable work) throws IllegalAccessException {
        GLCapabilities context = GL.getCapabilities();
        Set<Long> queries = new HashSet<>();
        Set<Long> others = new HashSet<>();
        for (java.lang.reflect.Field field : GLCapabilities.class.getFields()) {
            if (field.getType() == long.class) {
                (functions.test(field.getName()) ? queries : others).add(field.getLong(context));
            }
        }
        queries.removeAll(others);
        queries.remove(0L);
        PointerBuffer table = context.getAddressBuffer();
        long[] original = new long[table.capacity()];
        Arrays.setAll(original, i -> table.get(i));
        AtomicInteger calls = new AtomicInteger();
        // Any C callback will do, since it ignores its arguments.
        try (GLFWWindowCloseCallback counter = GLFWWindowCloseCallback.create(unused -> calls.incrementAndGet())) {
            IntStream.range(0, original.length)
                    .filter(i -> queries.contains(original[i]))
                    .forEach(i -> table.put(i, counter.address()));
            work.run();
        } finally {
            IntStream.range(0, original.length).forEach(i -> table.put(i, original[i]));
        }
        return calls.get();
    }
}
