package org.fakefur.examples.viewer;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.fakefur.examples.render.Studio;

/** The window's one or two pictures. They are redrawn only when something has changed: as drafts while it moves, if need be, and in full at rest. */
final class Panes implements AutoCloseable {
    final Pace pace = new Pace();

    private final List<Pane> panes = List.of(new Pane(), new Pane());
    private boolean showsDraft;

    boolean showsDraft() {
        return showsDraft;
    }

    /** Side by side, from {@code left} on. */
    void draw(Studio studio, List<Pane.Content> contents, int left) {
        // Drying takes minutes, which is too long to show drafts for.
        boolean isQuick = pace.moving() == Quality.FULL;
        int[] moved = where(contents, (pane, content) -> pane.hasMoved(content) || (isQuick && pane.hasDried(content)));
        if (moved.length > 0) {
            redraw(studio, contents, moved, pace.moving());
        } else if (pace.isResting()) {
            redraw(
                    studio,
                    contents,
                    where(contents, (pane, content) -> pane.isDraft() || pane.hasDried(content)),
                    Quality.FULL);
        }
        for (int i = 0; i < contents.size(); i++) {
            panes.get(i)
                    .show(
                            left + i * contents.get(i).width(),
                            contents.get(i).width(),
                            contents.get(i).height());
        }
        showsDraft = where(contents, (pane, content) -> pane.isDraft()).length > 0;
    }

    private int[] where(List<Pane.Content> contents, BiPredicate<Pane, Pane.Content> test) {
        return IntStream.range(0, contents.size())
                .filter(i -> test.test(panes.get(i), contents.get(i)))
                .toArray();
    }

    private void redraw(Studio studio, List<Pane.Content> contents, int[] which, Quality quality) {
        if (which.length > 0) {
            pace.time(
                    quality,
                    () -> Arrays.stream(which).forEach(i -> panes.get(i).redraw(studio, contents.get(i), quality)));
        }
    }

    @Override
    public void close() {
        panes.forEach(Pane::close);
    }
}
