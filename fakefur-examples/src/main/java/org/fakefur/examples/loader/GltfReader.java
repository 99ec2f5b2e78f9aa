package org.fakefur.examples.loader;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.Optionals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;

/** Reads the scene of a .gltf or .glb. */
final class GltfReader {
    private record Instance(int node, Mesh mesh, GltfPrimitive primitive) {}

    private final GltfFile file;
    private final Omissions omissions;
    private final GltfAccessors accessors;
    private final GltfMaterials materials;
    private final GltfNodes nodes;
    private final List<Instance> instances = new ArrayList<>();
    private final Map<Integer, GltfClips.Run> morphs = new HashMap<>();
    private final List<Float> morphWeights = new ArrayList<>();

    GltfReader(Path path, byte[] bytes, Omissions omissions) {
        this.omissions = omissions;
        file = new GltfFile(path, bytes, omissions);
        GltfBuffers buffers = new GltfBuffers(file);
        accessors = new GltfAccessors(file, buffers);
        materials = new GltfMaterials(file, buffers, omissions);
        nodes = new GltfNodes(file, omissions);
    }

    Model read() {
        findInstances();
        ModelAssembly assembly = new ModelAssembly(
                file.path, nodes.skeleton, new GltfClips(file, accessors, nodes, morphs, omissions).read());
        long vertices = 0;
        for (Instance instance : instances) {
            Node node = nodes.get(instance.node());
            GltfPrimitive.Read read = instance.primitive()
                    .read(
                            materials,
                            Optionals.of(
                                    node.getName(), Optionals.of(instance.mesh().getName(), "")),
                            node.getSkin() == null ? List.of() : bones(node.getSkin()),
                            morphs.getOrDefault(instance.node(), new GltfClips.Run(0, 0))
                                    .first());
            vertices += read.part().mesh().vertexCount();
            Preflight.checkCount(file.path, vertices, "vertices", ModelFiles.MAX_VERTICES);
            assembly.add(read.part(), nodes.place(instance.node()), read.skin());
        }
        float[] weights = new float[morphWeights.size()];
        IntStream.range(0, weights.length).forEach(i -> weights[i] = morphWeights.get(i));
        return assembly.finish(weights);
    }

    // And refuses what is past the limits, before any data is read.
    private void findInstances() {
        long triangles = 0;
        long vertices = 0;
        long offsets = 0;
        for (int index : nodes.shown) {
            Node node = nodes.get(index);
            Mesh mesh =
                    node.getMesh() == null ? new Mesh() : file.element(file.root.getMeshes(), node.getMesh(), "mesh");
            List<GltfPrimitive> primitives = file.all(mesh.getPrimitives(), "primitive").stream()
                    .map(stored -> new GltfPrimitive(file, accessors, omissions, stored))
                    .filter(primitive -> primitive.triangleCount() > 0)
                    .toList();
            for (GltfPrimitive primitive : primitives) {
                instances.add(new Instance(index, mesh, primitive));
                triangles += primitive.triangleCount();
                // Without indices, the count is known only once like vertices are joined.
                vertices += primitive.isIndexed() ? primitive.vertexCount() : 0;
                offsets += (long) primitive.targetCount() * primitive.vertexCount();
            }
            Preflight.checkCount(file.path, triangles, "triangles", ModelFiles.MAX_TRIANGLES);
            Preflight.checkCount(file.path, vertices, "vertices", ModelFiles.MAX_VERTICES);
            Preflight.checkCount(file.path, offsets, "morph offsets", ModelFiles.MAX_MORPH_OFFSETS);
            addMorphs(
                    index,
                    mesh,
                    primitives.stream()
                            .mapToInt(GltfPrimitive::targetCount)
                            .max()
                            .orElse(0));
        }
    }

    private void addMorphs(int node, Mesh mesh, int count) {
        if (count > 0) {
            List<Float> given = file.all(
                    Optionals.of(nodes.get(node).getWeights(), Optionals.of(mesh.getWeights())), "morph weight");
            file.check(given.stream().allMatch(Float::isFinite), "a morph weight of node " + node + " is not a number");
            morphs.put(node, new GltfClips.Run(morphWeights.size(), count));
            IntStream.range(0, count)
                    .forEach(target -> morphWeights.add(target < given.size() ? given.get(target) : 0));
        }
    }

    private List<Skeleton.Bone> bones(int index) {
        Skin skin = file.element(file.root.getSkins(), index, "skin");
        List<Integer> joints = file.all(skin.getJoints(), "joint");
        Preflight.checkCount(file.path, joints.size(), "joints", 64L * FurMaterial.MAX_BONES);
        float[] matrices = skin.getInverseBindMatrices() == null
                ? null
                : accessors.read(skin.getInverseBindMatrices(), "inverse bind matrices", ElementType.MAT4);
        file.check(
                matrices == null || matrices.length >= 16 * joints.size(),
                "skin " + index + " has fewer inverse bind matrices than joints");
        return IntStream.range(0, joints.size())
                .mapToObj(joint -> new Skeleton.Bone(
                        nodes.place(joints.get(joint)),
                        matrices == null ? new Matrix4f() : GltfNodes.affine(matrices, 16 * joint)))
                .toList();
    }
}
