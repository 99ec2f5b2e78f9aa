package org.fakefur.examples.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;

/**
 * Brings the meshes of any format into one space and onto one list of bones. Saves hold a hash of the result, so neither the order of bones nor the
 * rounding may change.
 */
final class ModelAssembly {
    /** What one bone holds of a mesh. */
    record Influence(Skeleton.Bone bone, int[] vertices, float[] weights) {}

    /** A root of our own, which no clip moves, can carry the placement. It is the first node. */
    static final Skeleton.Node ROOT = new Skeleton.Node("", -1, new Matrix4f());

    private final Path file;
    private final List<Skeleton.Node> nodes;
    private final List<KeyframeClip> clips;
    private final Matrix4f[] transforms;
    private final BitSet animated = new BitSet();
    private final List<Part> parts = new ArrayList<>();
    private final Map<Skeleton.Bone, Integer> bones = new LinkedHashMap<>();

    ModelAssembly(Path file, List<Skeleton.Node> nodes, List<KeyframeClip> clips) {
        this.file = file;
        this.nodes = nodes;
        this.clips = clips;
        transforms = new Skeleton(nodes, List.of()).nodeTransforms(null, 0);
        clips.forEach(clip -> clip.motions().keySet().forEach(animated::set));
        for (int node = 1; node < nodes.size(); node++) {
            checkFinite(transforms[node]);
            animated.set(
                    node, animated.get(node) || animated.get(nodes.get(node).parent()));
        }
    }

    /** Adds a part as its file stores it, with no joints or weights. */
    void add(Part part, int node, List<Influence> skin) {
        skin.forEach(influence -> checkFinite(new Matrix4f(influence.bone().inverseBind())));
        if (part.mesh().triangleCount() > 0) {
            parts.add(
                    skin.isEmpty() && !animated.get(node)
                            ? part.transformed(transforms[node])
                            : skinned(part, node, skin));
        }
    }

    Model finish(float[] morphWeights) {
        if (parts.isEmpty()) {
            throw ModelFiles.notAModel(file);
        }
        Preflight.checkCount(file, bones.size(), "bones", FurMaterial.MAX_BONES);
        // Some exporters write 0 for "opaque". A model that is nothing but glass has no other use for fur, either.
        if (parts.stream().allMatch(part -> part.surface().isClear())) {
            parts.replaceAll(part -> part.withSurface(part.surface().withOpacity(1)));
        }
        return new Model(
                file.toString(),
                List.copyOf(parts),
                new Skeleton(nodes, List.copyOf(bones.keySet()), morphWeights),
                List.copyOf(clips));
    }

    private Part skinned(Part part, int node, List<Influence> skin) {
        // Raw vertices can have any size and orientation. The largest bone's matrix stands them up as they are shown.
        Matrix4f upright = skin.stream()
                .max(Comparator.comparingInt(influence -> influence.vertices().length))
                .map(Influence::bone)
                .map(bone -> transforms[bone.node()].mul(bone.inverseBind(), new Matrix4f()))
                .orElse(transforms[node]);
        if (!upright.invert(new Matrix4f()).isFinite()) {
            upright = new Matrix4f();
        }
        Matrix4f rawFromUpright = upright.invert(new Matrix4f());

        Mesh mesh = part.mesh();
        int[] joints = new int[4 * mesh.vertexCount()];
        float[] weights = new float[joints.length];
        int[] used = new int[mesh.vertexCount()];
        for (Influence influence : skin) {
            Skeleton.Bone shared = new Skeleton.Bone(
                    influence.bone().node(), influence.bone().inverseBind().mul(rawFromUpright, new Matrix4f()));
            for (int i = 0; i < influence.vertices().length; i++) {
                int vertex = influence.vertices()[i];
                if (influence.weights()[i] > 0 && vertex >= 0 && vertex < used.length && used[vertex] < 4) {
                    joints[4 * vertex + used[vertex]] = indexOf(shared);
                    weights[4 * vertex + used[vertex]++] = influence.weights()[i];
                }
            }
        }
        // What no bone holds follows the mesh's own node.
        Matrix4f nodeFromUpright = skin.isEmpty() ? rawFromUpright : transforms[node].invert(new Matrix4f());
        Skeleton.Bone rigid = nodeFromUpright.isFinite()
                ? new Skeleton.Bone(node, nodeFromUpright)
                : new Skeleton.Bone(0, new Matrix4f());
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex] == 0) {
                joints[4 * vertex] = indexOf(rigid);
                weights[4 * vertex] = 1;
            }
        }
        return part.withMesh(new Mesh(mesh.positions(), mesh.normals(), mesh.uvs(), joints, weights, mesh.indices()))
                .transformed(upright);
    }

    private int indexOf(Skeleton.Bone bone) {
        return bones.computeIfAbsent(bone, unused -> bones.size());
    }

    private void checkFinite(Matrix4f matrix) {
        if (!matrix.isFinite()) {
            throw new BadInputException(file, "a node or bone has a transform that is not a number; export it again");
        }
    }
}
