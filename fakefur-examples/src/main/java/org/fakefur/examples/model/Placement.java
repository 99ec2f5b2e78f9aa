package org.fakefur.examples.model;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.fakefur.core.body.FurGroom;
import org.fakefur.examples.files.BadInputException;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How big a file's model is and which way it faces. What is null gets guessed.
 *
 * @param length of the longest side, in metres
 */
public record Placement(
        @Nullable Float length,
        @Nullable Axis forward,
        @Nullable Axis up) {
    public static final Placement GUESS = new Placement(null, null, null);

    private static final float SHORTEST_BELIEVED = 0.1f;
    private static final float LONGEST_BELIEVED = 10;
    private static final float FALLBACK_LENGTH = 0.8f;

    public Placement {
        if (length != null && !(length >= 0.001f && length <= 1000)) {
            throw new BadInputException("--length", "must be from 0.001 to 1000 metres, was " + length);
        }
        if (forward != null && up != null && !forward.isAcross(up)) {
            throw new BadInputException("--forward", forward + " is along --up " + up + "; choose two different axes");
        }
    }

    /** With a groom's in place of guesses. Only its length can be overruled, since its strokes go by its axes. */
    public Placement by(FurGroom groom) {
        Axis front = Axis.along(new Vector3f(groom.forward()));
        Axis top = Axis.along(new Vector3f(groom.up()));
        if ((forward != null && forward != front) || (up != null && up != top)) {
            throw new BadInputException(
                    "--groom", "it was made with --forward " + front + " --up " + top + "; leave those options out");
        }
        return new Placement(length != null ? length : groom.length(), front, top);
    }

    /** That groom, for a model with this placement. Nothing may be left to guess. */
    public FurGroom storedIn(FurGroom groom) {
        return groom.withPlacement(
                Objects.requireNonNull(forward).vector(),
                Objects.requireNonNull(up).vector(),
                Objects.requireNonNull(length));
    }

    /** With nothing left to guess. {@code notes} hears what was guessed. */
    public Placement guessedFor(Model model, Consumer<String> notes) {
        Bounds bounds = boundsOf(model);
        float ownLength = bounds.longestSide();
        Axis top = up != null ? up : forward == null || forward.isAcross(Axis.PLUS_Y) ? Axis.PLUS_Y : Axis.PLUS_Z;
        Axis front = forward != null ? forward : Facing.guess(model, bounds, top);
        boolean believable = ownLength >= SHORTEST_BELIEVED && ownLength <= LONGEST_BELIEVED;
        float metres = length != null ? length : believable ? ownLength : FALLBACK_LENGTH;

        String guessed = (length == null ? String.format(Locale.ROOT, " --length %.3g", metres) : "")
                + (forward == null ? " --forward " + front : "")
                + (up == null ? " --up " + top : "");
        if (!guessed.isEmpty()) {
            notes.accept("guessed" + guessed);
        }
        return new Placement(metres, front, top);
    }

    /** The model in metres, standing on y = 0 and facing +z. {@code notes} hears what was guessed. */
    public Model apply(Model model, Consumer<String> notes) {
        if (length == null || forward == null || up == null) {
            return guessedFor(model, notes).apply(model, notes);
        }
        Bounds bounds = boundsOf(model);
        Matrix3f turn = new Matrix3f(up.vector().cross(forward.vector()), up.vector(), forward.vector()).transpose();
        float halfHeight = Math.abs(bounds.size().dot(up.vector())) / 2;
        return model.transformed(new Matrix4f()
                .scale(length / bounds.longestSide())
                .translate(0, halfHeight, 0)
                .mul(new Matrix4f(turn))
                .translate(bounds.center().negate()));
    }

    private static Bounds boundsOf(Model model) {
        // Skinned positions: a file's raw vertices can have another size and lie on their side.
        // With no morphs, whose weights would change the size that saves depend on.
        Bounds bounds = Bounds.of(model.posedPositions(model.skeleton().pose(null, 0), new float[0]));
        float ownLength = bounds.longestSide();
        if (!(ownLength > 1e-12f && ownLength < 1e12f)) {
            throw new BadInputException(model.name(), "its size is " + ownLength + "; export it again at a real scale");
        }
        return bounds;
    }
}
