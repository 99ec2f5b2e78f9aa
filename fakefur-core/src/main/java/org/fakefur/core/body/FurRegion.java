package org.fakefur.core.body;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.fakefur.core.body.internal.MeshSettings;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where on a mesh another coat grows, such as a mane. Name it with {@link FurMeshBuilder#region}, and give the material a coat for that name. It is
 * held as a weight from 0 to 1 for each vertex. Immutable.
 */
public final class FurRegion {
    /** The most regions on one mesh. */
    public static final int MAX_PER_MESH = 4;

    /** Of a capsule's radius. */
    private static final double FADE = 0.5;

    /** It throws {@link IllegalArgumentException} if it does not suit the mesh. */
    private interface Weights {
        IntToDoubleFunction ofVertices(MeshSettings mesh, int part);
    }

    private final Weights weights;

    private FurRegion(Weights weights) {
        this.weights = weights;
    }

    /** The skin that those bones move. It fades between three quarters and a quarter of the weight. */
    public static FurRegion ofBones(String... names) {
        List<String> wanted = List.of(names);
        return new FurRegion((mesh, part) -> {
            checkNames("bone", wanted, mesh.boneNames);
            int[] joints = mesh.parts.get(part).joints();
            float[] shares = mesh.parts.get(part).get(VertexData.WEIGHTS);
            return vertex -> {
                double inside = 0;
                double all = Double.MIN_NORMAL;
                for (int slot = 4 * vertex; slot < Math.min(4 * vertex + 4, joints.length); slot++) {
                    inside += wanted.contains(mesh.boneNames.get(joints[slot])) ? shares[slot] : 0;
                    all += shares[slot];
                }
                return Math.max(0, Math.min(1, 2 * inside / all - 0.5));
            };
        });
    }

    /** The whole of the parts with those {@link FurMeshBuilder#name names}. */
    public static FurRegion ofMaterials(String... names) {
        List<String> wanted = List.of(names);
        return new FurRegion((mesh, part) -> {
            checkNames(
                    "material",
                    wanted,
                    mesh.parts.stream().map(each -> each.name).toList());
            return vertex -> wanted.contains(mesh.parts.get(part).name) ? 1 : 0;
        });
    }

    /** A weight from 0 to 1 for each vertex of one part, such as a vertex group's. Parts are counted from 0. */
    public static FurRegion ofWeights(int part, float[] weights) {
        float[] own = weights.clone();
        for (int vertex = 0; vertex < own.length; vertex++) {
            if (!(own[vertex] >= 0 && own[vertex] <= 1.01f)) {
                throw Checks.refusal("a region's weights[" + vertex + "]", "from 0 to 1", own[vertex]);
            }
        }
        return new FurRegion((mesh, index) -> {
            Checks.inRange("the part", part, 0, mesh.parts.size() - 1);
            int vertices = mesh.parts.get(part).vertexCount();
            if (own.length != vertices) {
                throw new IllegalArgumentException(
                        "part " + part + " has " + vertices + " vertices, but there are " + own.length + " weights");
            }
            return vertex -> index == part ? Math.min(own[vertex], 1) : 0;
        });
    }

    /** A grey picture in which 255 is inside, as rows from v = 0 on. It repeats, and is read at each vertex's UVs. */
    public static FurRegion ofMask(int width, int height, byte[] greys) {
        if (width < 1 || height < 1 || (long) width * height != greys.length) {
            throw new IllegalArgumentException(
                    "a region's mask of " + width + " by " + height + " cannot have " + greys.length + " greys");
        }
        byte[] own = greys.clone();
        return new FurRegion((mesh, part) -> {
            if (mesh.parts.stream().noneMatch(each -> each.has(VertexData.UVS))) {
                throw new IllegalArgumentException("a mask needs UVs, and the mesh has none");
            }
            float[] uvs = mesh.parts.get(part).get(VertexData.UVS);
            return vertex -> uvs.length == 0
                    ? 0
                    : Byte.toUnsignedInt(own[
                                    texel(uvs[2 * vertex + 1], height) * width + texel(uvs[2 * vertex], width)])
                            / 255.0;
        });
    }

    /** All within a radius of a line, on the mesh at rest. It fades over the outer half. With both ends alike it is a ball. */
    public static FurRegion ofCapsule(Vector3fc from, Vector3fc to, float radius) {
        Checks.finite("a region's start", from.x(), from.y(), from.z());
        Checks.finite("a region's end", to.x(), to.y(), to.z());
        Checks.positive("a region's radius", radius);
        Vector3f start = new Vector3f(from);
        Vector3f axis = to.sub(from, new Vector3f());
        return new FurRegion((mesh, part) -> vertex -> {
            Vector3f offset = Triples.get(mesh.parts.get(part).get(VertexData.POSITIONS), vertex, new Vector3f())
                    .sub(start);
            float along = Math.max(0, Math.min(1, offset.dot(axis) / (axis.lengthSquared() + Float.MIN_NORMAL)));
            return Math.max(0, Math.min(1, (1 - offset.fma(-along, axis).length() / radius) / FADE));
        });
    }

    /** This region and another. */
    public FurRegion plus(FurRegion other) {
        Objects.requireNonNull(other, "other");
        return new FurRegion((mesh, part) -> {
            IntToDoubleFunction first = weights.ofVertices(mesh, part);
            IntToDoubleFunction second = other.weights.ofVertices(mesh, part);
            return vertex -> Math.max(first.applyAsDouble(vertex), second.applyAsDouble(vertex));
        });
    }

    /** Gives each part its weights. */
    static void store(Map<String, FurRegion> regions, MeshSettings mesh) {
        mesh.regionNames.clear();
        mesh.regionNames.addAll(regions.keySet());
        for (PartData part : regions.isEmpty() ? List.<PartData>of() : mesh.parts) {
            part.arrays.put(VertexData.REGIONS, new float[MAX_PER_MESH * part.vertexCount()]);
        }
        regions.forEach((name, region) -> {
            try {
                region.store(mesh.regionNames.indexOf(name), mesh);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(mesh.name + ", region \"" + name + "\": " + e.getMessage(), e);
            }
        });
    }

    private void store(int index, MeshSettings mesh) {
        double total = 0;
        for (int part = 0; part < mesh.parts.size(); part++) {
            IntToDoubleFunction weight = weights.ofVertices(mesh, part);
            float[] all = mesh.parts.get(part).get(VertexData.REGIONS);
            for (int at = index; at < all.length; at += MAX_PER_MESH) {
                all[at] = (float) weight.applyAsDouble(at / MAX_PER_MESH);
                total += all[at];
            }
        }
        if (total == 0) {
            throw new IllegalArgumentException("it holds no vertex; check its place and size");
        }
    }

    // A UV of exactly 1 is the picture's far edge.
    private static int texel(float coordinate, int size) {
        return coordinate == 1 ? size - 1 : Math.floorMod((long) Math.floor(coordinate * size), size);
    }

    private static void checkNames(String kind, List<String> wanted, List<String> known) {
        for (String name : wanted) {
            if (!known.contains(name)) {
                List<String> named = known.stream()
                        .filter(each -> !each.isEmpty())
                        .distinct()
                        .toList();
                throw new IllegalArgumentException("no " + kind + " is called \"" + name + "\"; "
                        + (named.isEmpty() ? "none has a name" : "there are " + String.join(", ", named)));
            }
        }
    }
}
