package org.fakefur.core.paint.internal;

import java.util.List;
import org.fakefur.core.internal.Morph;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** All that characters with the same mesh share. Immutable. */
public final class PaintSurface {
    /** Of the generated atlas and the sample points. A save is restored exactly only under the same one. */
    public static final int LAYOUT_VERSION = 1;

    /** The last bone, where some skin has no weights. It takes no matrix. */
    public static final String UNSKINNED = "unskinned";

    public static final int MOST_BONES = 1024;

    public final String name;
    public final List<String> boneNames;
    /** The side of the smallest mipmap that may be read. */
    public final int smallestSize;

    public final long meshHash;
    public final long atlasHash;

    final SkinMesh mesh;
    /** The diagonal of the box around the mesh. */
    public final float size;

    public final SkinSamples samples;
    public final List<Capsule> capsules;
    private @Nullable SkinIndex index;
    private @Nullable SampleMap sampleMap;
    volatile SampleMorphs morphs;

    /** Hears each texel that shows skin. */
    public interface TexelVisitor {
        void visit(int texel, SkinPoint point);
    }

    public PaintSurface(String name, List<String> boneNames, SkinMesh mesh, int smallestSize) {
        this.name = name;
        this.boneNames = boneNames;
        this.mesh = mesh;
        this.smallestSize = smallestSize;
        size = mesh.diagonal();
        samples = new SkinSamples(mesh);
        capsules = Capsule.fit(samples, size);
        morphs = new SampleMorphs(samples, List.of());
        long shape = 0;
        long layout = samples.count;
        for (int vertex : mesh.indices()) {
            for (int i = 0; i < 4; i++) {
                shape = mix(
                        mix(mix(shape, mesh.positions()[3 * vertex + i % 3]), mesh.weights()[4 * vertex + i]),
                        (float) mesh.joints()[4 * vertex + i]);
            }
            layout = mix(mix(layout, mesh.uvs()[2 * vertex]), mesh.uvs()[2 * vertex + 1]);
        }
        meshHash = shape;
        atlasHash = layout;
    }

    /** The side of the smallest mipmap in which the mesh's UVs keep their charts apart, or 0 if they cannot hold paint. */
    public static int judgeUvs(SkinMesh mesh) {
        return UvCheck.smallestCleanSize(mesh);
    }

    public static boolean hasArea(SkinMesh mesh) {
        return mesh.totalArea() > 0 && Double.isFinite(mesh.totalArea());
    }

    /** Built when liquid first needs it. */
    public synchronized SkinIndex index() {
        if (index == null) {
            index = new SkinIndex(samples, leastCorner(), extent());
        }
        return index;
    }

    /** Built when a map is first made from the sample points. */
    synchronized SampleMap sampleMap() {
        if (sampleMap == null) {
            sampleMap = new SampleMap(this);
        }
        return sampleMap;
    }

    /** Only while its mesh is being built. */
    public void setMorphs(List<Morph> ofSamples) {
        morphs = new SampleMorphs(samples, ofSamples);
    }

    /** An attribute of the vertices, at the sample points. */
    public float[] atSamples(float[] attribute, int width) {
        float[] values = new float[width * samples.count];
        for (int at = 0; at < values.length; at++) {
            int i = at / width;
            for (int corner = 0; corner < 3; corner++) {
                float share = corner == 0
                        ? 1 - samples.shares[2 * i] - samples.shares[2 * i + 1]
                        : samples.shares[2 * i + corner - 1];
                values[at] += share * attribute[width * mesh.indices()[3 * samples.triangles[i] + corner] + at % width];
            }
        }
        return values;
    }

    public Vector3f extent() {
        return mesh.extreme(1).sub(leastCorner());
    }

    public Vector3f leastCorner() {
        return mesh.extreme(-1);
    }

    /** Flattens the mesh at rest onto a map of that side. */
    public TileIndex bake(int resolution, TexelVisitor visitor) {
        AtlasRaster raster = new AtlasRaster(mesh, resolution, (3 * resolution / smallestSize + 1) / 2);
        TileIndex tiles = new TileIndex(mesh);
        SkinPoint point = new SkinPoint(mesh);
        int tileSide = resolution / TileIndex.TILES;
        for (int texel = 0; texel < raster.triangles.length; texel++) {
            if (raster.triangles[texel] != AtlasRaster.NONE) {
                raster.locate(texel, point);
                tiles.add(
                        texel / resolution / tileSide * TileIndex.TILES + texel % resolution / tileSide,
                        point.position);
                visitor.visit(texel, point);
            }
        }
        return tiles;
    }

    // FNV-1a, a float at a time. Adding zero makes -0 hash like 0.
    private static long mix(long hash, float value) {
        return Long.rotateLeft((hash ^ Float.floatToIntBits(value + 0f)) * 0x100000001B3L, 23);
    }
}
