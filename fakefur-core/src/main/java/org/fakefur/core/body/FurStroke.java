package org.fakefur.core.body;

import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.Stroke;

/**
 * One drag of a brush, for {@link FurMesh#brushed}. Its points have three floats each, and lie on the skin of the mesh at rest, about a third of the radius
 * apart. It needs no UVs, and is as sharp on a coarse mesh as on a fine one. Immutable.
 */
public final class FurStroke {
    final Stroke stroke;

    private FurStroke(Stroke stroke) {
        this.stroke = stroke;
    }

    /** Lays the hair along the points. A material's tangent map overrides it. */
    public static FurStroke comb(float[] points, float radius) {
        return of(Stroke.Brush.COMB, points, radius, 1);
    }

    /** Gives the hair a share of its coat's length, 0 to 1. */
    public static FurStroke length(float[] points, float radius, float share) {
        return of(Stroke.Brush.LENGTH, points, radius, share);
    }

    /**
     * With an amount of 1 it bares the skin; with 0 the whole coat grows back.
     *
     * @param margin how far beyond the radius hair is shortened, so that it does not lie over the bare skin. Give 1.6 times the hair's length, or 0
     */
    public static FurStroke bare(float[] points, float radius, float amount, float margin) {
        return new FurStroke(new Stroke(Stroke.Brush.BARE, points.clone(), radius, margin, amount, 1, false, "", null));
    }

    /** With an amount of 1 it adds to a region, even on bare skin; with 0 it takes away. The groom keeps the coat that was given last for each name. */
    public static FurStroke region(float[] points, float radius, float amount, String name, FurParameters coat) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(coat, "coat");
        return new FurStroke(new Stroke(Stroke.Brush.REGION, points.clone(), radius, 0, amount, 1, false, name, coat));
    }

    /** This stroke going only a share of the way, 0 to 1. */
    public FurStroke withStrength(float strength) {
        return new FurStroke(stroke.with(strength, stroke.mirrored()));
    }

    /** This stroke on both the left and the right of the body, or only where it is. */
    public FurStroke withMirror(boolean on) {
        return new FurStroke(stroke.with(stroke.strength(), on));
    }

    private static FurStroke of(Stroke.Brush brush, float[] points, float radius, float amount) {
        return new FurStroke(new Stroke(brush, points.clone(), radius, 0, amount, 1, false, "", null));
    }
}
