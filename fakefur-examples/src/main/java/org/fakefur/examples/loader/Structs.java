package org.fakefur.examples.loader;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;

/** Assimp's arrays of pointers as lists. */
final class Structs {
    private Structs() {}

    static <T> List<T> list(@Nullable PointerBuffer pointers, LongFunction<T> wrap) {
        return pointers == null
                ? List.of()
                : IntStream.range(0, pointers.limit())
                        .mapToObj(i -> wrap.apply(pointers.get(i)))
                        .toList();
    }
}
