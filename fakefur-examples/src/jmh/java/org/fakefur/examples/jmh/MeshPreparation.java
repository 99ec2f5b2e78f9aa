package org.fakefur.examples.jmh;

import java.util.concurrent.TimeUnit;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.internal.TileIndex;
import org.openjdk.jmh.annotations.*;

/** How preparing a mesh grows with its size, in a heap of 1 GB. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MeshPreparation {
    @Param({"20000", "200000"})
    public int triangles;

    private LumpyRing ring = LumpyRing.of(32);
    private PaintMesh prepared = ring.paintMesh();

    @Setup
    public void build() {
        ring = LumpyRing.of(triangles);
        prepared = ring.paintMesh();
    }

    @Benchmark
    public float[] groom() {
        return new Groom(ring.positions(), ring.indices()).toArray();
    }

    @Benchmark
    public UvAtlas unwrap() {
        return UvAtlas.unwrap(ring.positions(), ring.indices(), 1024, 4);
    }

    /** Unwrapping, and then the sample points and capsules. */
    @Benchmark
    public PaintMesh unwrapAndFitCapsules() {
        return ring.paintMesh();
    }

    @Benchmark
    public TileIndex bake() {
        return Opener.open(prepared).bake(1024, (texel, point) -> {});
    }
}
