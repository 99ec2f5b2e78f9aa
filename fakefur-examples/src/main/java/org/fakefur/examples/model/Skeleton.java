package org.fakefur.examples.model;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** A tree of nodes, parents first, the bones that hang on them, and the weights that morphs have with no clip. */
public record Skeleton(List<Node> nodes, List<Bone> bones, float[] restWeights) {
    public static final Skeleton NONE = new Skeleton(List.of(), List.of());

    /** {@code parent} is -1 for a root. */
    public record Node(String name, int parent, Matrix4fc localTransform) {}

    /** {@code inverseBind} takes the mesh at rest into the node's space. */
    public record Bone(int node, Matrix4fc inverseBind) {}

    public Skeleton(List<Node> nodes, List<Bone> bones) {
        this(nodes, bones, new float[0]);
    }

    public List<String> boneNames() {
        return bones.stream().map(bone -> nodes.get(bone.node()).name()).toList();
    }

    /** Each node's transform to the model's space: at a time of a clip, or with none as the file left it. */
    public Matrix4f[] nodeTransforms(@Nullable Clip clip, float seconds) {
        Matrix4f[] transforms =
                nodes.stream().map(node -> new Matrix4f(node.localTransform())).toArray(Matrix4f[]::new);
        if (clip != null) {
            clip.apply(looped(clip, seconds), transforms);
        }
        for (int i = 0; i < transforms.length; i++) {
            int parent = nodes.get(i).parent();
            if (parent >= 0) {
                transforms[parent].mul(transforms[i], transforms[i]);
            }
        }
        return transforms;
    }

    /** The skinning matrices, from the mesh at rest to the model's space. */
    public Matrix4fc[] pose(@Nullable Clip clip, float seconds) {
        Matrix4f[] transforms = nodeTransforms(clip, seconds);
        return bones.stream()
                .map(bone -> transforms[bone.node()].mul(bone.inverseBind(), new Matrix4f()))
                .toArray(Matrix4fc[]::new);
    }

    /** A weight for each of the parts' morphs. */
    public float[] morphWeights(@Nullable Clip clip, float seconds) {
        float[] weights = restWeights.clone();
        if (clip != null) {
            clip.applyMorphs(looped(clip, seconds), weights);
        }
        return weights;
    }

    private static float looped(Clip clip, float seconds) {
        float duration = clip.duration();
        float looped = seconds >= 0 && seconds <= duration ? seconds : (seconds % duration + duration) % duration;
        return duration > 0 ? looped : 0;
    }

    /** The skeleton for meshes that have {@code transform} baked in. No clip may move a root. */
    Skeleton transformed(Matrix4fc transform) {
        Matrix4f inverse = transform.invert(new Matrix4f());
        return new Skeleton(
                nodes.stream()
                        .map(node -> node.parent() >= 0
                                ? node
                                : new Node(node.name(), -1, transform.mul(node.localTransform(), new Matrix4f())))
                        .toList(),
                bones.stream()
                        .map(bone -> new Bone(bone.node(), bone.inverseBind().mul(inverse, new Matrix4f())))
                        .toList(),
                restWeights);
    }
}
