package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.util.List;
import org.fakefur.core.mesh.Groom;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Combs a placed model, all of its parts as one body. */
public final class Grooming {
    private Grooming() {}

    public static Model groomed(Model model) {
        Mesh body = model.joined();
        FloatBuffer combs = FloatBuffer.wrap(guidedBy(model.skeleton(), new Groom(body.positions(), body.indices()))
                .toArray());
        return model.withParts(part -> {
            float[] own = new float[part.mesh().positions().length];
            combs.get(own);
            return new Part(part.mesh(), part.surface(), part.material(), own, part.trims(), part.paintUvs());
        });
    }

    private static Groom guidedBy(Skeleton skeleton, Groom groom) {
        List<Skeleton.Bone> bones = skeleton.bones().stream()
                .filter(bone -> bone.inverseBind().invert(new Matrix4f()).isFinite())
                .toList();
        List<Integer> nodes = bones.stream().map(Skeleton.Bone::node).toList();
        float[] joints = new float[3 * bones.size()];
        for (int i = 0; i < bones.size(); i++) {
            Vectors.put(bones.get(i).inverseBind().invert(new Matrix4f()).getTranslation(new Vector3f()), joints, i);
        }
        return groom.skeleton(
                joints,
                nodes.stream()
                        .mapToInt(
                                node -> nodes.indexOf(skeleton.nodes().get(node).parent()))
                        .toArray());
    }
}
