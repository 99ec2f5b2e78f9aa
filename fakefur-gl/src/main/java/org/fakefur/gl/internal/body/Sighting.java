package org.fakefur.gl.internal.body;

import java.util.Arrays;
import java.util.Objects;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.jspecify.annotations.Nullable;

/** How one body is seen in one draw, and so how it is drawn. It is reused. */
final class Sighting {
    @Nullable
    BodyState body;

    /** Null for a body that nothing has painted yet. */
    @Nullable
    PaintedMap paint;

    /** The size of a pixel at its middle, in millimetres. */
    double middlePixel;

    /** The size of a pixel on its near side, in the units of its mesh. */
    double meshPixel;

    /** Of the ball around it. */
    float pixelsAcross;

    /** Their number, or {@link CoatRenderer#NO_SHELLS}. */
    float shells;

    /** As {@link CoatLayer#cost} counts ribbons. */
    double wantedRibbons;

    /** The share of those that it gets. */
    double hairShare;

    /** How far its hairs have faded in. */
    float hairPresence;

    /** The sum of its parts' levels of detail, which tells them all since each only grows with the distance. */
    int coarseness;

    /** Whether they are large enough to see. */
    boolean showsStrands;

    /** What its sample points show: 0 for nothing, 1 for fluids, and 2 if those have colours. */
    int soil;

    BodyState body() {
        return Objects.requireNonNull(body);
    }

    boolean hasHairs() {
        return hairShare > 0;
    }

    boolean hasMap() {
        return paint != null && paint.texture() != 0;
    }

    /** Whether one instanced draw can hold both. */
    @SuppressWarnings("ReferenceEquality") // Meshes are large, and each is uploaded by itself.
    boolean isLike(Sighting other) {
        return body().mesh == other.body().mesh
                && coarseness == other.coarseness
                && soil == other.soil
                && Arrays.equals(body().morphWeights, other.body().morphWeights);
    }

    Sighting clear() {
        body = null;
        paint = null;
        return this;
    }
}
