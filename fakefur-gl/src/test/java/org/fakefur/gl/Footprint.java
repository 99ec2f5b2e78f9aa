package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsFramebuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsSampler;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What the process holds. It reads the process's size from Linux. */
record Footprint(long heap, long outsideHeap, long glObjects) {
    static Footprint now() throws IOException {
        glFinish();
        System.gc();
        long resident = 1024
                * Long.parseLong(
                        Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        java.lang.management.MemoryUsage heap =
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        long objects = IntStream.range(1, 50_000)
                .map(name -> (glIsTexture(name) ? 1 : 0)
                        + (glIsBuffer(name) ? 1 : 0)
                        + (glIsFramebuffer(name) ? 1 : 0)
                        + (glIsVertexArray(name) ? 1 : 0)
                        + (glIsProgram(name) ? 1 : 0)
                        + (glIsSampler(name) ? 1 : 0))
                .sum();
        return new Footprint(heap.getUsed(), resident - heap.getCommitted(), objects);
    }

    static void assertFlat(List<Footprint> footprints) {
        Footprint first = footprints.get(0);
        assertThat(footprints).allSatisfy(later -> {
            assertThat(later.glObjects()).isEqualTo(first.glObjects());
            assertThat(later.heap()).isLessThan(first.heap() + 1_000_000);
            assertThat(later.outsideHeap()).isBetween(0L, first.outsideHeap() + 5_000_000);
        });
    }
}
