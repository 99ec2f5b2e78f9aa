package org.fakefur.core.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.internal.VertexMap;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.PaintSurface;
import org.fakefur.core.paint.internal.SkinMesh;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Collects a character's meshes, at rest and in one space. Arrays are copied, and checked as they come. Not thread-safe. */
public final class PaintMeshBuilder {
    private static final Logger LOG = LoggerFactory.getLogger(PaintMeshBuilder.class);
    private static final int LONGEST_NAME = 1000;
    private static final int ATLAS_SIZE = 1024;

    private static final class Part {
        float[] positions = {};
        float[] normals = {};
        float[] uvs = {};
        int[] joints = {};
        float[] weights = {};
        int[] indices = {};

        int vertexCount() {
            return positions.length / 3;
        }

        float totalWeight(int vertex) {
            float total = 0;
            for (int slot = 0; slot < 4 && weights.length > 0; slot++) {
                total += Math.max(0, weights[4 * vertex + slot]);
            }
            return total;
        }
    }

    private final String name;
    private final List<Part> parts = new ArrayList<>();
    private List<String> boneNames = List.of("body");

    PaintMeshBuilder(String name) {
        this.name = checkedName(name);
    }

    /** Adds a mesh: three floats of position and of outward normal for each vertex, and three indices for each triangle. */
    public PaintMeshBuilder addPart(float[] positions, float[] normals, int[] indices) {
        Checks.mesh(positions, indices);
        checkFloats("normal", normals, positions.length);
        Part part = new Part();
        part.positions = positions.clone();
        part.normals = normals.clone();
        part.indices = indices.clone();
        parts.add(part);
        return this;
    }

    /** Offers the last part's own UVs. They are used if every part has some, in 0..1, and no two places share any. */
    public PaintMeshBuilder uvs(float[] uvs) {
        if (uvs.length != 2 * last().vertexCount()) {
            throw misfit("UV", uvs.length, 2 * last().vertexCount());
        }
        last().uvs = uvs.clone();
        return this;
    }

    /** Gives the last part four joints and weights for each vertex. A vertex with no weight, or a part with none, stays where
     * it is in the model's space, as in the material. Such skin gets one more bone, called "unskinned", which takes no matrix. */
    public PaintMeshBuilder skin(int[] joints, float[] weights) {
        checkFloats("weight", weights, 4 * last().vertexCount());
        if (joints.length != weights.length) {
            throw misfit("joint", joints.length, weights.length);
        }
        last().joints = joints.clone();
        last().weights = weights.clone();
        return this;
    }

    /** Names 1 to 1,024 bones, in the order of the skinning matrices. Skinned meshes need this. */
    public PaintMeshBuilder bones(List<String> names) {
        Checks.inRange("the number of bones", names.size(), 1, PaintSurface.MOST_BONES);
        boneNames = names.stream().map(PaintMeshBuilder::checkedName).toList();
        return this;
    }

    /**
     * Prepares the meshes, always to the same result.
     *
     * @throws IllegalArgumentException if they have no area, or a weighted joint is not one of the bones
     */
    public PaintMesh build() {
        List<String> allBones = hasUnskinnedVertex()
                ? Stream.concat(boneNames.stream(), Stream.of(PaintSurface.UNSKINNED))
                        .toList()
                : boneNames;
        SkinMesh joined = join(allBones.size());
        if (!PaintSurface.hasArea(joined)) {
            throw new IllegalArgumentException(
                    name + " has no surface to paint; add a part with triangles that have an area");
        }
        int smallestSize = parts.stream().allMatch(part -> part.uvs.length == 2 * part.vertexCount())
                ? PaintSurface.judgeUvs(joined)
                : 0;
        if (smallestSize > 0) {
            List<UvAtlas> layouts = parts.stream()
                    .map(part -> layout(
                            part.vertexCount(),
                            IntStream.range(0, part.vertexCount()).toArray(),
                            part.indices,
                            part.uvs))
                    .toList();
            return new PaintMesh(new PaintSurface(name, allBones, joined, smallestSize), layouts, true);
        }
        LOG.info("{} gets a generated paint atlas, since its own UVs are missing, overlap or leave 0..1", name);
        return withAtlas(joined, allBones);
    }

    private PaintMesh withAtlas(SkinMesh joined, List<String> allBones) {
        // Filtering reaches a texel and a half in the smallest mipmap. A mesh of very many pieces has room for fewer
        // mipmaps.
        for (int smallestSize = MapImage.SMALLEST; ; smallestSize *= 2) {
            UvAtlas atlas;
            try {
                atlas = UvAtlas.unwrap(
                        joined.positions(), joined.indices(), ATLAS_SIZE, 3 * ATLAS_SIZE / smallestSize / 2);
            } catch (IllegalArgumentException crowded) {
                if (smallestSize == ATLAS_SIZE) {
                    throw crowded;
                }
                continue;
            }
            SkinMesh mesh = new SkinMesh(
                    atlas.remap(joined.positions()),
                    atlas.remap(joined.normals()),
                    atlas.uvs(),
                    atlas.remap(joined.joints()),
                    atlas.remap(joined.weights()),
                    atlas.indices(),
                    joined.boneCount());
            return new PaintMesh(new PaintSurface(name, allBones, mesh, smallestSize), layouts(atlas), false);
        }
    }

    // The atlas numbers its vertices as the triangles first use them, so each part's are one run.
    private List<UvAtlas> layouts(UvAtlas atlas) {
        int[] indices = atlas.indices();
        int[] sources = atlas.sourceVertices();
        float[] uvs = atlas.uvs();
        List<UvAtlas> layouts = new ArrayList<>();
        int corner = 0;
        int original = 0;
        int next = 0;
        for (Part part : parts) {
            int first = next;
            int skipped = original;
            int[] own = Arrays.stream(indices, corner, corner + part.indices.length)
                    .map(index -> index - first)
                    .toArray();
            next += 1 + Arrays.stream(own).max().orElse(-1);
            layouts.add(layout(
                    part.vertexCount(),
                    Arrays.stream(sources, first, next)
                            .map(source -> source - skipped)
                            .toArray(),
                    own,
                    Arrays.copyOfRange(uvs, 2 * first, 2 * next)));
            corner += part.indices.length;
            original += part.vertexCount();
        }
        return layouts;
    }

    private static UvAtlas layout(int originalCount, int[] sources, int[] indices, float[] uvs) {
        return Opener.wrap(UvAtlas.class, new VertexMap(originalCount, sources, indices, uvs));
    }

    // With no weights at all, the body is one rigid bone.
    private boolean hasUnskinnedVertex() {
        return parts.stream().anyMatch(part -> part.weights.length > 0)
                && parts.stream()
                        .anyMatch(
                                part -> Arrays.stream(part.indices).anyMatch(vertex -> part.totalWeight(vertex) == 0));
    }

    private SkinMesh join(int boneCount) {
        int count = parts.stream().mapToInt(Part::vertexCount).sum();
        SkinMesh all = new SkinMesh(
                new float[3 * count],
                new float[3 * count],
                new float[2 * count],
                new int[4 * count],
                new float[4 * count],
                new int[parts.stream().mapToInt(part -> part.indices.length).sum()],
                boneCount);
        int first = 0;
        int corner = 0;
        for (Part part : parts) {
            System.arraycopy(part.positions, 0, all.positions(), 3 * first, part.positions.length);
            System.arraycopy(part.normals, 0, all.normals(), 3 * first, part.normals.length);
            System.arraycopy(part.uvs, 0, all.uvs(), 2 * first, part.uvs.length);
            for (int vertex = 0; vertex < part.vertexCount(); vertex++) {
                copySkin(part, vertex, all, 4 * (first + vertex));
            }
            for (int index : part.indices) {
                all.indices()[corner++] = first + index;
            }
            first += part.vertexCount();
        }
        return all;
    }

    private void copySkin(Part part, int vertex, SkinMesh all, int at) {
        float total = part.totalWeight(vertex);
        if (total == 0) {
            all.joints()[at] = all.boneCount() > boneNames.size() ? boneNames.size() : 0;
            all.weights()[at] = 1;
        }
        for (int slot = 0; slot < 4 && total > 0; slot++) {
            // Exporters leave any index beside a zero weight.
            if (part.weights[4 * vertex + slot] > 0) {
                int joint = part.joints[4 * vertex + slot];
                if (joint < 0 || joint >= boneNames.size()) {
                    throw new IllegalArgumentException(name + " has a vertex on joint " + joint + ", but "
                            + boneNames.size() + " bones; name them all with bones()");
                }
                all.joints()[at + slot] = joint;
                all.weights()[at + slot] = part.weights[4 * vertex + slot] / total;
            }
        }
    }

    private Part last() {
        if (parts.isEmpty()) {
            throw new IllegalStateException("there is no part yet; call addPart first");
        }
        return parts.get(parts.size() - 1);
    }

    private static void checkFloats(String what, float[] values, int wanted) {
        if (values.length != wanted) {
            throw misfit(what, values.length, wanted);
        }
        for (float value : values) {
            Checks.finite(what, value);
        }
    }

    private static IllegalArgumentException misfit(String what, int given, int wanted) {
        return new IllegalArgumentException(
                "the part needs " + wanted + " " + what + " values, but was given " + given);
    }

    private static String checkedName(String name) {
        Checks.inRange("the length of a name", name.length(), 0, LONGEST_NAME);
        return name;
    }
}
