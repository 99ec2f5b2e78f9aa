package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.Groom;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Combs a placed model, all of its parts as one body. */
public final class Grooming {
    private Grooming() {}

    public static Model groomed(Model model) {
        FloatBuffer positions = FloatBuffer.allocate(model.parts().stream()
                .mapToInt(part -> part.mesh().positions().length)
                .sum());
        IntStream.Builder indices = IntStream.builder();
        for (Part part : model.parts()) {
            int first = positions.position() / 3;
            Arrays.stream(part.mesh().indices()).forEach(index -> indices.add(first + index));
            positions.put(part.mesh().positions());
        }
        FloatBuffer combs = FloatBuffer.wrap(guidedBy(model.skeleton())
                .comb(positions.array(), indices.build().toArray()));
        List<Part> parts = new ArrayList<>();
        for (Part part : model.parts()) {
            float[] own = new float[part.mesh().positions().length];
            combs.get(own);
            parts.add(new Part(part.mesh(), part.surface(), own));
        }
        return new Model(model.name(), parts, model.skeleton(), model.clips());
    }

    private static Groom guidedBy(Skeleton skeleton) {
        List<Skeleton.Bone> bones = skeleton.bones().stream()
                .filter(bone -> bone.inverseBind().invert(new Matrix4f()).isFinite())
                .toList();
        List<Integer> nodes = bones.stream().map(Skeleton.Bone::node).toList();
        float[] joints = new float[3 * bones.size()];
        for (int i = 0; i < bones.size(); i++) {
            Vectors.put(bones.get(i).inverseBind().invert(new Matrix4f()).getTranslation(new Vector3f()), joints, i);
        }
        return new Groom()
                .skeleton(
                        joints,
                        nodes.stream()
                                .mapToInt(node ->
                                        nodes.indexOf(skeleton.nodes().get(node).parent()))
                                .toArray());
    }
}
