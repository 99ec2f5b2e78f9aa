package org.fakefur.examples.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Hands a model's arrays and poses to the library. */
public final class FurMeshes {
    static final String STILL_BONE = "body";

    private FurMeshes() {}

    public static FurMesh of(Model model, boolean paintable) {
        return of(model, paintable, mesh -> List.of());
    }

    /** With coarser lists of each part's triangles. */
    public static FurMesh of(Model model, boolean paintable, Function<Mesh, List<CoarserList>> coarser) {
        FurMeshBuilder builder = FurMesh.builder(name(model)).paintable(paintable);
        model.styling().applyTo(builder, model);
        List<String> bones = new ArrayList<>(model.skeleton().boneNames());
        // Saves have the parts that no bone moves on a last one, which stays still.
        if (paintable
                && bones.size() < FurMaterial.MAX_BONES
                && model.parts().stream().anyMatch(part -> !part.mesh().isSkinned())) {
            bones.add(STILL_BONE);
        }
        try {

            for (int part = 0; part < model.parts().size(); part++) {
                add(builder, model.parts().get(part), paintable ? bones.size() - 1 : -1);
                coarser.apply(model.parts().get(part).mesh())
                        .forEach(list -> builder.coarser(list.indices(), list.error()));
                float[] combs = model.styling().combsOf(part);
                if (combs.length > 0) {
                    builder.combs(combs);
                }
            }
            guide(builder, model.skeleton());
            return (bones.isEmpty() ? builder : builder.bones(bones)).build();
        } catch (IllegalArgumentException e) {
            boolean forFluids = paintable && model.styling().groom() == null;
            throw new BadInputException(
                    model.name(), (forFluids ? "cannot take fluids: " : "cannot grow fur: ") + e.getMessage());
        }
    }

    /** What its saves call it. */
    public static String name(Model model) {
        return model.name().replaceFirst(".*[/\\\\]", "");
    }

    /** Gives a body a pose of its model. */
    public static FurBody pose(FurBody body, Matrix4fc place, Matrix4fc[] bones) {
        return pose(body, place, bones, new float[0]);
    }

    /** Also takes the model's morph weights, or none. */
    public static FurBody pose(FurBody body, Matrix4fc place, Matrix4fc[] bones, float[] morphWeights) {
        Matrix4fc[] all = Arrays.copyOf(bones, body.mesh().boneNames().size());
        Arrays.fill(all, bones.length, all.length, new Matrix4f());
        return body.setPose(place, all, morphWeights);
    }

    /** Poses a body at the origin, and finds where a ray first meets its triangles, as a host's own physics would; or null. */
    public static @Nullable Spot aim(
            Model model, FurBody body, Matrix4fc[] bones, Vector3fc origin, Vector3fc direction) {
        return aim(model, body, bones, model.skeleton().restWeights(), origin, direction);
    }

    /** Likewise, with these morph weights. */
    public static @Nullable Spot aim(
            Model model, FurBody body, Matrix4fc[] bones, float[] morphWeights, Vector3fc origin, Vector3fc direction) {
        Vector3f point = meet(model, bones, morphWeights, origin, direction);
        FurCharacter character = pose(body, new Matrix4f(), bones, morphWeights).character();
        return point == null ? null : character.locate(point, direction);
    }

    /** Presses a hand into the coat of a body at the origin, where a ray meets it. Returns whether it does. */
    public static boolean press(
            Model model,
            FurBody body,
            Matrix4fc[] bones,
            float[] morphWeights,
            Vector3fc origin,
            Vector3fc direction,
            float radius) {
        Vector3f point = meet(model, bones, morphWeights, origin, direction);
        if (point != null) {
            pose(body, new Matrix4f(), bones, morphWeights)
                    .touch(point.sub(direction.normalize(radius / 2, new Vector3f())), radius);
        }
        return point != null;
    }

    private static @Nullable Vector3f meet(
            Model model, Matrix4fc[] bones, float[] morphWeights, Vector3fc origin, Vector3fc direction) {
        PosedSkin.Point point = new PosedSkin(model, bones, morphWeights).meet(origin, direction);
        return point == null ? null : point.posed();
    }

    private static void add(FurMeshBuilder builder, Part part, int stillBone) {
        Mesh mesh = part.mesh().isSkinned() || stillBone < 0
                ? part.mesh()
                : part.mesh().onBone(stillBone);
        builder.addPart(mesh.positions(), mesh.normals(), mesh.indices()).name(part.name());
        if (mesh.uvs().length > 0) {
            builder.uvs(mesh.uvs());
        }
        if (part.colors().length > 0) {
            builder.colors(part.colors());
        }
        if (part.tangents().length > 0) {
            builder.tangents(part.tangents());
        }
        // Parts bring their morphs in the order of the weights, which is then the mesh's order too.
        part.morphs().forEach(morph -> builder.morph(Integer.toString(morph.weight()), morph.offsets()));
        if (part.surface().isClear()) {
            builder.leftToHost();
        }
        if (mesh.isSkinned()) {
            builder.skin(mesh.joints(), mesh.weights());
        }
    }

    private static void guide(FurMeshBuilder builder, Skeleton skeleton) {
        List<Skeleton.Bone> bones = skeleton.bones().stream()
                .filter(bone -> bone.inverseBind().invert(new Matrix4f()).isFinite())
                .toList();
        List<Integer> nodes = bones.stream().map(Skeleton.Bone::node).toList();
        float[] joints = new float[3 * bones.size()];
        for (int i = 0; i < bones.size(); i++) {
            Vectors.put(bones.get(i).inverseBind().invert(new Matrix4f()).getTranslation(new Vector3f()), joints, i);
        }
        builder.skeleton(
                joints,
                nodes.stream()
                        .mapToInt(
                                node -> nodes.indexOf(skeleton.nodes().get(node).parent()))
                        .toArray());
    }
}
