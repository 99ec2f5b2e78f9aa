package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.files.BadInputException;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Parts that share one skeleton. Once placed, a model is in metres, stands on y = 0 and faces +z. */
public record Model(String name, List<Part> parts, Skeleton skeleton, List<Clip> clips, Styling styling) {
    public Model(String name, List<Part> parts, Skeleton skeleton, List<Clip> clips) {
        this(name, parts, skeleton, clips, Styling.NONE);
    }

    /** Refuses a bare region that it does not have. */
    public Model withStyling(Styling next) {
        next.applyTo(FurMesh.builder(name), this);
        return new Model(name, parts, skeleton, clips, next);
    }

    /** It must have been placed {@link Placement#by by} that groom. */
    public Model withGroom(FurGroom groom) {
        Model combable = TangentMaps.asCombs(this);
        return combable.withStyling(combable.styling.withGroom(groom));
    }

    /** The clip of that name, in any case, or of that number. */
    public Clip clip(String wanted) {
        Optional<Clip> found = clips.stream()
                .filter(clip -> clip.name().equals(wanted))
                .findFirst()
                .or(() -> clips.stream()
                        .filter(clip -> clip.name().equalsIgnoreCase(wanted))
                        .findFirst());
        if (found.isPresent()) {
            return found.get();
        }
        if (wanted.matches("\\d{1,6}") && Integer.parseInt(wanted) < clips.size()) {
            return clips.get(Integer.parseInt(wanted));
        }
        String choices = clips.isEmpty()
                ? "it has no clips"
                : "choose from " + clips.stream().map(Clip::name).collect(Collectors.joining(", "));
        throw new BadInputException(name, "no clip \"" + wanted + "\"; " + choices);
    }

    /** The first clip with that lower-case word in its name, or null. */
    public @Nullable Clip clipLike(String word) {
        return clips.stream()
                .filter(clip -> clip.name().toLowerCase(Locale.ROOT).contains(word))
                .findFirst()
                .orElse(null);
    }

    /** Every part's vertices under a pose, three floats each. */
    public float[] posedPositions(Matrix4fc[] bones) {
        return posedPositions(bones, skeleton.restWeights());
    }

    /** With these morph weights, or with none. */
    public float[] posedPositions(Matrix4fc[] bones, float[] morphWeights) {
        FloatBuffer all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.mesh().positions().length).sum());
        parts.forEach(part -> all.put(part.morphed(morphWeights).posedPositions(bones)));
        return all.array();
    }

    public int triangleCount() {
        return parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum();
    }

    /** This model with a transform baked into its meshes and its skeleton. */
    public Model transformed(Matrix4fc transform) {
        List<Part> moved =
                parts.stream().map(part -> part.transformed(transform)).toList();
        return new Model(name, moved, skeleton.transformed(transform), clips, styling);
    }

    /** A model that looks the same, but whose meshes are stored turned, and are turned back by their bones. Still parts get one, as for saves. */
    public Model storedTurned(Matrix3fc turn) {
        Matrix4f forth = new Matrix4f(turn);
        List<Skeleton.Node> nodes = new ArrayList<>(skeleton.nodes());
        List<Skeleton.Bone> bones = new ArrayList<>(skeleton.bones());
        if (parts.stream().anyMatch(part -> !part.mesh().isSkinned())) {
            bones.add(new Skeleton.Bone(nodes.size(), new Matrix4f()));
            nodes.add(new Skeleton.Node(FurMeshes.STILL_BONE, -1, new Matrix4f()));
        }
        bones.replaceAll(bone ->
                new Skeleton.Bone(bone.node(), bone.inverseBind().mul(forth.invert(new Matrix4f()), new Matrix4f())));
        return new Model(
                name,
                parts.stream()
                        .map(part -> part.mesh().isSkinned()
                                ? part
                                : part.withMesh(part.mesh().onBone(bones.size() - 1)))
                        .map(part -> part.transformed(forth))
                        .toList(),
                new Skeleton(nodes, bones, skeleton.restWeights()),
                clips,
                styling.withTurn(turn));
    }

    public Model withSurfaces(UnaryOperator<Surface> change) {
        return withParts(part -> part.withSurface(change.apply(part.surface())));
    }

    /** {@code change} sees the parts in order. */
    public Model withParts(UnaryOperator<Part> change) {
        List<Part> changed = new ArrayList<>();
        parts.forEach(part -> changed.add(change.apply(part)));
        return new Model(name, List.copyOf(changed), skeleton, clips, styling);
    }

    /** Around the model as it stands with no clip. */
    public Bounds bounds() {
        return Bounds.of(posedPositions(skeleton.pose(null, 0)));
    }
}
