package org.fakefur.examples.viewer;

import java.util.List;
import org.fakefur.core.Shells;
import org.fakefur.examples.render.Studio;

/** How finely a frame is drawn. All but the first are drafts, for while things move. */
enum Quality {
    FULL(1, Studio.SAMPLES, Shells.DEFAULT_CAP),
    SHARP_DRAFT(1, 0, 8),
    HALF(2, 0, 4),
    THIRD(3, 0, 2);

    private static final double SLOW_MILLIS = 60;

    /** A step up must leave this much room, so that it does not swing between two. */
    private static final double MARGIN = 4;

    /** The window's pixels to one that is drawn, along each side. */
    final int coarseness;

    final int samples;
    /** The hair budget falls with them. */
    final int maxShells;

    Quality(int coarseness, int samples, int maxShells) {
        this.coarseness = coarseness;
        this.samples = samples;
        this.maxShells = maxShells;
    }

    /** The one to move in, if a frame of this one took so long. */
    Quality after(double millis) {
        int steps = (int) Math.ceil(Math.log(millis / SLOW_MILLIS) / Math.log(MARGIN));
        List<Quality> all = List.of(values());
        return all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(this) + Math.max(steps, -1))));
    }
}
