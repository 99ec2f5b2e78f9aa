package org.fakefur.examples.loader;

import static de.javagl.jgltf.model.ElementType.*;
import static de.javagl.jgltf.model.GltfConstants.*;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.Optionals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.FurMap;

/** One primitive of a glTF mesh. Its sizes are known before any of its data is read. */
final class GltfPrimitive {
    /** Attributes that differ by less are the same. It is Assimp's, with which the first release joined vertices. */
    private static final float TOLERANCE = 1e-5f;

    private final GltfFile file;
    private final GltfAccessors accessors;
    private final Omissions omissions;
    private final MeshPrimitive stored;
    private final Map<String, Integer> attributes;
    private final int mode;
    private final int vertices;
    private final int corners;

    GltfPrimitive(GltfFile file, GltfAccessors accessors, Omissions omissions, MeshPrimitive stored) {
        this.file = file;
        this.accessors = accessors;
        this.omissions = omissions;
        this.stored = stored;
        attributes = Optionals.of(stored.getAttributes());
        mode = Optionals.of(stored.getMode(), GL_TRIANGLES);
        file.check(mode >= GL_POINTS && mode <= GL_TRIANGLE_FAN, "a primitive has the unknown mode " + mode);
        vertices = attributes.containsKey("POSITION") ? accessors.count(attributes.get("POSITION")) : 0;
        corners = stored.getIndices() == null || vertices == 0 ? vertices : accessors.count(stored.getIndices());
        omissions.addIf(vertices == 0, "primitives with no positions");
        omissions.addIf(mode < GL_TRIANGLES, "points and lines");
        omissions.addIf(mode == GL_TRIANGLES && corners % 3 != 0, "an unfinished triangle");
    }

    int triangleCount() {
        return mode < GL_TRIANGLES ? 0 : mode == GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
    }

    /** At most this many are used. */
    int vertexCount() {
        return Math.min(vertices, corners);
    }

    boolean isIndexed() {
        return stored.getIndices() != null;
    }

    int targetCount() {
        return Optionals.of(stored.getTargets()).size();
    }

    /** A part as {@link ModelAssembly} takes it. */
    record Read(Part part, List<ModelAssembly.Influence> skin) {}

    /** {@code bones} is empty with no skin, and {@code firstWeight} is the place of the first morph's weight. */
    Read read(GltfMaterials materials, String objectName, List<Skeleton.Bone> bones, int firstWeight) {
        GltfMaterials.Look look = materials.look(stored.getMaterial(), attributes.keySet());
        float[] positions =
                checked(accessors.read(attributes.get("POSITION"), "POSITION", VEC3), attributes, "POSITION");
        float[] normals = attribute("NORMAL", VEC3);
        float[] tangents = normals.length > 0 ? attribute("TANGENT", VEC4) : new float[0];
        float[] colors = attribute("COLOR_0", VEC3, VEC4);
        List<float[]> targets = file.all(stored.getTargets(), "morph target").stream()
                .map(this::offsets)
                .toList();
        GltfWeights weights = weights(bones.size());

        List<float[]> compared = new ArrayList<>(List.of(normals, tangents, colors));
        compared.addAll(targets);
        for (int set = 0; attributes.containsKey("TEXCOORD_" + set); set++) {
            compared.add(attribute("TEXCOORD_" + set, VEC2));
        }
        for (int set = 1; attributes.containsKey("COLOR_" + set); set++) {
            compared.add(attribute("COLOR_" + set, VEC3, VEC4));
        }
        Welding welding = new Welding(
                positions,
                triangles(),
                (vertex, other) -> compared.stream().allMatch(values -> areClose(values, vertex, other))
                        && weights.areAlike(vertex, other));
        Preflight.checkCount(file.path, welding.sources.length, "vertices", ModelFiles.MAX_VERTICES);

        Mesh mesh = new Mesh(
                welding.remap(positions),
                normals.length > 0 ? welding.remap(normals) : welding.smoothNormals(),
                look.bake(welding.remap(attribute("TEXCOORD_" + look.uvSet(), VEC2))),
                new int[0],
                new float[0],
                welding.indices);
        Surface surface = look.surface();
        Part part = new Part(
                mesh,
                surface,
                ModelFiles.partName(look.name(), objectName),
                rgb(welding.remap(colors), mesh.vertexCount(), surface),
                surface.maps().containsKey(FurMap.NORMAL) ? usable(welding.remap(tangents)) : new float[0],
                IntStream.range(0, targets.size())
                        .mapToObj(target -> new Part.Morph(firstWeight + target, welding.remap(targets.get(target))))
                        .toList());
        return new Read(part, weights.influences(welding.sources, bones, omissions));
    }

    private int[] triangles() {
        float[] given = isIndexed() ? accessors.read(stored.getIndices(), "indices", SCALAR) : null;
        int[] indices = new int[3 * triangleCount()];
        for (int at = 0; at < indices.length; at++) {
            int triangle = at / 3;
            int corner = at % 3;
            int place = switch (mode) {
                case GL_TRIANGLE_STRIP -> triangle + (triangle % 2 == 1 && corner < 2 ? 1 - corner : corner);
                case GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
                default -> at;
            };
            indices[at] = given == null ? place : (int) given[place];
            if (indices[at] < 0 || indices[at] >= vertices) {
                throw file.damaged(
                        "accessor " + stored.getIndices() + " names a vertex past the " + vertices + " that there are");
            }
        }
        return indices;
    }

    private GltfWeights weights(int boneCount) {
        List<float[]> joints = new ArrayList<>();
        List<float[]> weights = new ArrayList<>();
        for (int set = 0; boneCount > 0 && attributes.containsKey("JOINTS_" + set); set++) {
            joints.add(attribute("JOINTS_" + set, VEC4));
            file.required(attributes.get("WEIGHTS_" + set), "WEIGHTS_" + set);
            weights.add(attribute("WEIGHTS_" + set, VEC4));
        }
        return new GltfWeights(file, joints, weights);
    }

    private float[] offsets(Map<String, Integer> target) {
        omissions.addIf(
                target.keySet().stream().anyMatch(name -> name.startsWith("COLOR") || name.startsWith("TEXCOORD")),
                "morphs of colours and UVs");
        return target.containsKey("POSITION")
                ? checked(accessors.read(target.get("POSITION"), "a morph target", VEC3), target, "POSITION")
                : new float[3 * vertices];
    }

    // Exporters leave NaN in the normals and UVs of degenerate faces, which does no harm as zero.
    private float[] attribute(String name, ElementType... types) {
        if (!attributes.containsKey(name)) {
            return new float[0];
        }
        float[] values = checked(accessors.readAny(attributes.get(name), name, types), attributes, name);
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i]) ? values[i] : 0;
        }
        return values;
    }

    private float[] checked(float[] values, Map<String, Integer> owner, String name) {
        int count = accessors.count(owner.get(name));
        file.check(
                count == vertices,
                "accessor " + owner.get(name) + " (" + name + ") has " + count + " elements for " + vertices
                        + " vertices");
        return values;
    }

    private boolean areClose(float[] values, int vertex, int other) {
        int width = values.length / vertices;
        float sum = 0;
        for (int i = 0; i < width; i++) {
            float difference = values[width * vertex + i] - values[width * other + i];
            sum += difference * difference;
        }
        return sum <= TOLERANCE * TOLERANCE;
    }

    private float[] rgb(float[] colors, int count, Surface surface) {
        int width = colors.length / count;
        float[] rgb = new float[width == 0 ? 0 : 3 * count];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = Math.max(0, Math.min(1, colors[i / 3 * width + i % 3]));
            omissions.addIf(
                    width == 4 && surface.alphaCutoff() > 0 && colors[i / 3 * 4 + 3] < 1,
                    "the alpha of vertex colours");
        }
        return rgb;
    }

    // Some exporters write zeros. Those from the UVs serve better.
    private static float[] usable(float[] tangents) {
        return IntStream.range(0, tangents.length / 4).anyMatch(vertex -> tangents[4 * vertex + 3] == 0)
                ? new float[0]
                : tangents;
    }
}
