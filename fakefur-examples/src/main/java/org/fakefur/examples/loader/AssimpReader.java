package org.fakefur.examples.loader;

import static org.lwjgl.assimp.Assimp.*;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4f;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;

/** Reads an OBJ or FBX file through Assimp. */
final class AssimpReader {
    private static final int STEPS = aiProcess_Triangulate
            | aiProcess_JoinIdenticalVertices
            | aiProcess_GenSmoothNormals
            | aiProcess_LimitBoneWeights;

    private record Instance(AIMesh mesh, int node) {}

    private final AIScene scene;
    private final Path file;
    private final Omissions omissions;
    private final List<Skeleton.Node> nodes = new ArrayList<>(List.of(ModelAssembly.ROOT));
    private final Map<String, Integer> nodeByName = new HashMap<>();
    private final List<Instance> instances = new ArrayList<>();

    private AssimpReader(AIScene scene, Path file, Omissions omissions) {
        this.scene = scene;
        this.file = file;
        this.omissions = omissions;
    }

    static Model read(Path file, byte[] bytes, Omissions omissions, Consumer<String> warnings) {
        Preflight.check(file, bytes);
        Natives.ASSIMP.load();
        String name = String.valueOf(file.getFileName());
        AIPropertyStore options = Objects.requireNonNull(aiCreatePropertyStore());
        aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
        try (AssimpFiles files = new AssimpFiles(file, bytes)) {
            AIScene scene = aiImportFileExWithProperties(name, STEPS, files.io(), options);
            if (scene == null) {
                throw new BadInputException(files.firstFailure()
                        .orElseGet(() -> file + ": the model is damaged or cut short ("
                                + Preflight.oneLine(String.valueOf(aiGetErrorString())) + "); export it again"));
            }
            try {
                Model model = new AssimpReader(scene, file, omissions).assemble();
                files.firstFailure().ifPresent(warnings);
                return model;
            } finally {
                aiReleaseImport(scene);
            }
        } finally {
            aiReleasePropertyStore(options);
        }
    }

    private Model assemble() {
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
            clips.add(AssimpClips.read(animation, clips.size(), nodes, nodeByName));
        }
        ModelAssembly assembly = new ModelAssembly(file, nodes, clips);
        AssimpMaterials materials = new AssimpMaterials(scene, file, omissions);
        for (Instance instance : instances) {
            AIMesh stored = instance.mesh();
            Mesh mesh = AssimpMeshes.read(stored, materials.uvSource(stored), file);
            omissions.addIf(mesh.triangleCount() < stored.mNumFaces(), "points and lines");
            omissions.addIf(stored.mNumAnimMeshes() > 0, "blend shapes, which only glTF brings");
            omissions.addIf(stored.mColors(0) != null, "vertex colours, which only glTF brings");
            String name = ModelFiles.partName(
                    materials.name(stored), nodes.get(instance.node()).name());
            assembly.add(
                    new Part(mesh, materials.surface(stored, mesh.uvs().length > 0), name),
                    instance.node(),
                    Structs.list(stored.mBones(), AIBone::create).stream()
                            .map(this::influence)
                            .toList());
        }
        return assembly.finish(new float[0]);
    }

    private void readNodes() {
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

    private ModelAssembly.Influence influence(AIBone bone) {
        int[] vertices = new int[bone.mNumWeights()];
        float[] weights = new float[vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = bone.mWeights().get(i).mVertexId();
            weights[i] = bone.mWeights().get(i).mWeight();
        }
        int node = nodeByName.getOrDefault(bone.mName().dataString(), 0);
        return new ModelAssembly.Influence(new Skeleton.Bone(node, matrix(bone.mOffsetMatrix())), vertices, weights);
    }

    private static Matrix4f matrix(AIMatrix4x4 m) {
        return new Matrix4f(
                m.a1(), m.b1(), m.c1(), 0, m.a2(), m.b2(), m.c2(), 0, m.a3(), m.b3(), m.c3(), 0, m.a4(), m.b4(), m.c4(),
                1);
    }
}
