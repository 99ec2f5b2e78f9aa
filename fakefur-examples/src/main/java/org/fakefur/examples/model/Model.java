package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fakefur.examples.files.BadInputException;
import org.joml.Matrix4fc;

/** Parts that share one skeleton. Once placed, a model is in metres, stands on y = 0 and faces +z. */
public record Model(String name, List<Part> parts, Skeleton skeleton, List<Clip> clips) {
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

    /** Every part's vertices under a pose, three floats each. */
    public float[] posedPositions(Matrix4fc[] bones) {
        FloatBuffer all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.mesh().positions().length).sum());
        parts.forEach(part -> all.put(part.mesh().posedPositions(bones)));
        return all.array();
    }

    public int triangleCount() {
        return parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum();
    }

    /** This model with a transform baked into its meshes and its skeleton, and no longer groomed. */
    public Model transformed(Matrix4fc transform) {
        List<Part> moved = parts.stream()
                .map(part -> new Part(part.mesh().transformed(transform), part.surface()))
                .toList();
        return new Model(name, moved, skeleton.transformed(transform), clips);
    }

    public Model withSurfaces(UnaryOperator<Surface> change) {
        List<Part> changed = parts.stream()
                .map(part -> new Part(part.mesh(), change.apply(part.surface()), part.combs()))
                .toList();
        return new Model(name, changed, skeleton, clips);
    }
}
