package org.fakefur.examples.viewer;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;

/** One side's picture, kept between frames. */
final class Pane implements AutoCloseable {
    /**
     * What it should show.
     *
     * @param changes differs whenever the hair or the fluids have moved
     * @param drying differs whenever they have dried a little
     */
    record Content(Look look, Shot shot, int width, int height, long changes, long drying) {
        /** All but the drying, in a form that can be compared. */
        List<Object> key() {
            return Arrays.asList(
                    look,
                    shot.camera(),
                    shot.lighting(),
                    List.of(shot.bones()),
                    FloatBuffer.wrap(shot.morphWeights()),
                    shot.coat(),
                    shot.wetness(),
                    shot.drying(),
                    shot.body(),
                    changes,
                    width,
                    height);
        }
    }

    /** Where they are drawn, fewer look like rings. */
    private static final int FEWEST_SHELLS = 6;

    private final WindowTarget target = new WindowTarget();
    private List<Object> shown = List.of();
    private long drying;
    private Quality quality = Quality.FULL;

    boolean hasMoved(Content content) {
        return !content.key().equals(shown);
    }

    boolean hasDried(Content content) {
        return content.drying() != drying;
    }

    boolean isDraft() {
        return quality != Quality.FULL;
    }

    void redraw(Studio studio, Content content, Quality newQuality) {
        quality = newQuality;
        Look look = content.look()
                .withMaxShells(Math.max(quality.maxShells, content.look().hairBudget() == 0 ? FEWEST_SHELLS : 0));
        target.redraw(
                Math.max(1, content.width() / quality.coarseness),
                Math.max(1, content.height() / quality.coarseness),
                quality.samples,
                sampled -> {
                    if (isDraft()) {
                        studio.drawDraft(sampled, look, content.shot());
                    } else {
                        studio.draw(sampled, look, content.shot(), false);
                    }
                });
        shown = content.key();
        drying = content.drying();
    }

    void show(int left, int width, int height) {
        target.show(left, width, height);
    }

    @Override
    public void close() {
        target.close();
    }
}
