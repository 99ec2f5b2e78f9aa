package org.fakefur.examples.tools.bench;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * What some work asks of the driver, and how long it takes without one. LWJGL's functions are pointed at counters meanwhile, so the work must have run
 * before, and must make no GL objects.
 */
record GlCalls(int calls, int draws, long uploadedBytes, double millis) {
    private enum Kind {
        DRAW("glDraw(Arrays|Elements).*"),
        FILL("glBufferData.*"),
        UPDATE("glBufferSubData.*"),
        // Answered by the driver, since the work goes by them.
        QUERY("gl(Get|Is)[A-Z].*"),
        OTHER("gl.*");

        final Pattern names;

        Kind(String names) {
            this.names = Pattern.compile(names);
        }
    }

    /** With the median time of that many runs. Queries are not counted. */
    static GlCalls of(int runs, Runnable work) {
        Map<Long, Kind> kinds = kindsByAddress();
        PointerBuffer table = GL.getCapabilities().getAddressBuffer();
        long[] original =
                IntStream.range(0, table.capacity()).mapToLong(table::get).toArray();
        AtomicInteger calls = new AtomicInteger();
        AtomicInteger draws = new AtomicInteger();
        AtomicLong bytes = new AtomicLong();
        Map<Kind, GLFWDropCallback> counters = new EnumMap<>(Kind.class);
        for (Kind kind : EnumSet.complementOf(EnumSet.of(Kind.QUERY))) {
            // Any C callback with three whole numbers will do.
            counters.put(kind, GLFWDropCallback.create((first, second, third) -> {
                calls.incrementAndGet();
                draws.addAndGet(kind == Kind.DRAW ? 1 : 0);
                bytes.addAndGet(kind == Kind.FILL ? second : kind == Kind.UPDATE ? third : 0);
            }));
        }
        Map<Field, Long> functions = functions();
        double[] millis = new double[runs];
        try {
            functions.forEach((field, address) -> {
                GLFWDropCallback counter = counters.get(kinds.get(address));
                point(field, counter == null ? address : counter.address());
            });
            for (int i = 0; i < original.length; i++) {
                GLFWDropCallback counter = counters.get(kinds.get(original[i]));
                table.put(i, counter == null ? original[i] : counter.address());
            }
            for (int run = 0; run < runs; run++) {
                long start = System.nanoTime();
                work.run();
                millis[run] = (System.nanoTime() - start) / 1e6;
            }
        } finally {
            IntStream.range(0, original.length).forEach(i -> table.put(i, original[i]));
            functions.forEach(GlCalls::point);
            counters.values().forEach(GLFWDropCallback::free);
        }
        return new GlCalls(calls.get() / runs, draws.get() / runs, bytes.get() / runs, Ratio.quantile(millis, 0.5));
    }

    String describe(String work) {
        return String.format(
                Locale.ROOT,
                "%s: %d GL calls, %d draws, %.0f kB uploaded, %.2f ms outside the driver",
                work,
                calls,
                draws,
                uploadedBytes / 1e3,
                millis);
    }

    private static Map<Long, Kind> kindsByAddress() {
        Map<Long, Kind> kinds = new HashMap<>();
        functions()
                .forEach((field, address) -> Stream.of(Kind.values())
                        .filter(kind -> kind.names.matcher(field.getName()).matches())
                        .findFirst()
                        .ifPresent(
                                kind -> kinds.merge(address, kind, BinaryOperator.minBy(Comparator.naturalOrder()))));
        kinds.remove(0L);
        return kinds;
    }

    private static Map<Field, Long> functions() {
        Map<Field, Long> addresses = new HashMap<>();
        try {
            for (Field field : GLCapabilities.class.getFields()) {
                if (field.getType() == long.class) {
                    addresses.put(field, field.getLong(forArrays()));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return addresses;
    }

    private static void point(Field function, long address) {
        try {
            function.setAccessible(true);
            function.setLong(forArrays(), address);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** LWJGL's overloads for arrays find their functions in the fields of this, and all others in the table. */
    private static Object forArrays() throws ReflectiveOperationException {
        Method getter = GL.class.getDeclaredMethod("getICD");
        getter.setAccessible(true);
        return getter.invoke(null);
    }
}
