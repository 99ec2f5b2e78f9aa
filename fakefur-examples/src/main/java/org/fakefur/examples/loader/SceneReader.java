package org.fakefur.examples.loader;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVertexWeight;

/** Flattens an Assimp scene into parts that share one space and one list of bones. */
final class SceneReader {
    private record Instance(AIMesh mesh, int node) {}

    private final AIScene scene;
    private final Path file;
    private final SurfaceReader surfaces;
    private final List<Skeleton.Node> nodes = new ArrayList<>();
    private final Map<String, Integer> nodeByName = new HashMap<>();
    private final List<Instance> instances = new ArrayList<>();
    private final Map<Skeleton.Bone, Integer> bones = new LinkedHashMap<>();

    SceneReader(AIScene scene, Path file, SurfaceReader surfaces) {
        this.scene = scene;
        this.file = file;
        this.surfaces = surfaces;
    }

    Model read() {
        readNodes();
        Preflight.checkCount(
                file,
                instances.stream().mapToLong(each -> each.mesh().mNumFaces()).sum(),
                "triangles",
                ModelFiles.MAX_TRIANGLES);
        Preflight.checkCount(
                file,
                instances.stream().mapToLong(each -> each.mesh().mNumVertices()).sum(),
                "vertices",
                ModelFiles.MAX_VERTICES);
        List<KeyframeClip> clips = new ArrayList<>();
        for (AIAnimation animation : Structs.list(scene.mAnimations(), AIAnimation::create)) {
            clips.add(new KeyframeClip(animation, clips.size(), nodeByName));
        }
        Matrix4f[] transforms = new Skeleton(nodes, List.of()).nodeTransforms(null, 0);
        List<Part> parts = new ArrayList<>();
        for (Instance instance : instances) {
            Mesh mesh = MeshReader.read(instance.mesh(), surfaces.uvSource(instance.mesh()), file);
            if (mesh.triangleCount() > 0) {
                boolean moves = instance.mesh().mNumBones() > 0 || isAnimated(instance.node(), clips);
                parts.add(new Part(
                        moves ? skinned(mesh, instance, transforms) : mesh.transformed(transforms[instance.node()]),
                        surfaces.surface(instance.mesh(), mesh.uvs().length > 0),
                        surfaces.name(instance.mesh()),
                        MeshReader.colors(instance.mesh(), file)));
            }
        }
        if (parts.isEmpty()) {
            throw ModelFiles.notAModel(file);
        }
        Preflight.checkCount(file, bones.size(), "bones", FurMaterial.MAX_BONES);
        return new Model(file.toString(), parts, new Skeleton(nodes, List.copyOf(bones.keySet())), List.copyOf(clips));
    }

    private void readNodes() {
        // A root of our own, which no clip moves, can carry the placement.
        nodes.add(new Skeleton.Node("", -1, new Matrix4f()));
        List<AIMesh> meshes = Structs.list(scene.mMeshes(), AIMesh::create);
        Deque<Map.Entry<AINode, Integer>> pending = new ArrayDeque<>();
        Optional.ofNullable(scene.mRootNode()).ifPresent(root -> pending.add(Map.entry(root, 0)));
        while (!pending.isEmpty()) {
            Map.Entry<AINode, Integer> childAndParent = pending.remove();
            AINode node = childAndParent.getKey();
            int index = nodes.size();
            nodes.add(new Skeleton.Node(
                    node.mName().dataString(), childAndParent.getValue(), matrix(node.mTransformation())));
            nodeByName.putIfAbsent(node.mName().dataString(), index);
            IntBuffer meshIndices = node.mMeshes();
            while (meshIndices != null && meshIndices.hasRemaining()) {
                instances.add(new Instance(meshes.get(meshIndices.get()), index));
            }
            Structs.list(node.mChildren(), AINode::create).forEach(child -> pending.add(Map.entry(child, index)));
        }
    }

    private boolean isAnimated(int node, List<KeyframeClip> clips) {
        return IntStream.iterate(
                        node, each -> each >= 0, each -> nodes.get(each).parent())
                .anyMatch(each -> clips.stream().anyMatch(clip -> clip.moves(each)));
    }

    private Mesh skinned(Mesh mesh, Instance instance, Matrix4f[] transforms) {
        List<AIBone> own = Structs.list(instance.mesh().mBones(), AIBone::create);
        // Raw vertices can have any size and orientation. The largest bone's matrix stands them up as they are shown.
        Matrix4f upright = own.stream()
                .max(Comparator.comparingInt(AIBone::mNumWeights))
                .map(bone -> transforms[nodeOf(bone)].mul(matrix(bone.mOffsetMatrix()), new Matrix4f()))
                .orElse(transforms[instance.node()]);
        if (!upright.invert(new Matrix4f()).isFinite()) {
            upright = new Matrix4f();
        }
        Matrix4f rawFromUpright = upright.invert(new Matrix4f());

        int[] joints = new int[4 * mesh.vertexCount()];
        float[] weights = new float[joints.length];
        int[] used = new int[mesh.vertexCount()];
        for (AIBone bone : own) {
            Skeleton.Bone shared =
                    new Skeleton.Bone(nodeOf(bone), matrix(bone.mOffsetMatrix()).mul(rawFromUpright));
            for (int i = 0; i < bone.mNumWeights(); i++) {
                AIVertexWeight weight = bone.mWeights().get(i);
                int vertex = weight.mVertexId();
                if (weight.mWeight() > 0 && vertex >= 0 && vertex < used.length && used[vertex] < 4) {
                    joints[4 * vertex + used[vertex]] = indexOf(shared);
                    weights[4 * vertex + used[vertex]++] = weight.mWeight();
                }
            }
        }
        // What no bone holds follows the mesh's own node.
        Skeleton.Bone rigid = new Skeleton.Bone(
                instance.node(), own.isEmpty() ? rawFromUpright : transforms[instance.node()].invert(new Matrix4f()));
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex] == 0) {
                joints[4 * vertex] = indexOf(rigid);
                weights[4 * vertex] = 1;
            }
        }
        return new Mesh(mesh.positions(), mesh.normals(), mesh.uvs(), joints, weights, mesh.indices())
                .transformed(upright);
    }

    private int indexOf(Skeleton.Bone bone) {
        return bones.computeIfAbsent(bone, unused -> bones.size());
    }

    private int nodeOf(AIBone bone) {
        return nodeByName.getOrDefault(bone.mName().dataString(), 0);
    }

    private Matrix4f matrix(AIMatrix4x4 m) {
        Matrix4f matrix = new Matrix4f(
                m.a1(), m.b1(), m.c1(), 0, m.a2(), m.b2(), m.c2(), 0, m.a3(), m.b3(), m.c3(), 0, m.a4(), m.b4(), m.c4(),
                1);
        if (!matrix.isFinite()) {
            throw new BadInputException(file, "a node or bone has a transform that is not a number; export it again");
        }
        return matrix;
    }
}
