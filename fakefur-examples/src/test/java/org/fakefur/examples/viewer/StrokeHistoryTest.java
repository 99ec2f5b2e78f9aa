package org.fakefur.examples.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.subject.Subject;
import org.junit.jupiter.api.Test;

class StrokeHistoryTest {
    private final Model sphere =
            Subject.open("sphere", Placement.GUESS, note -> {}).model();
    private final StrokeHistory history = new StrokeHistory(FurMeshes.of(sphere, false));

    private void cutTheTopTo(float share) {
        history.add(List.of(FurStroke.length(new float[] {0, sphere.bounds().longestSide(), 0}, 0.05f, share)));
    }

    private float[] trims() {
        return history.mesh().parts().get(0).trims();
    }

    @Test
    void everyDragIsUndoneAndRedoneThoughFewMeshesAreKept() {
        List<float[]> steps = new ArrayList<>(List.of(trims()));
        for (int drag = 1; drag <= 12; drag++) {
            cutTheTopTo(drag / 20f);
            assertThat(trims()).isNotEqualTo(steps.get(drag - 1));
            steps.add(trims());
        }
        for (int drag = 11; drag >= 0; drag--) {
            assertThat(history.undo()).isTrue();
            assertThat(trims()).isEqualTo(steps.get(drag));
        }
        assertThat(history.undo()).isFalse();
        for (int drag = 1; drag <= 12; drag++) {
            assertThat(history.redo()).isTrue();
            assertThat(trims()).isEqualTo(steps.get(drag));
        }
        assertThat(history.redo()).isFalse();
    }

    @Test
    void anotherDragInPlaceOfASavedOneIsUnsaved() {
        cutTheTopTo(0.5f);
        history.markSaved();
        history.undo();
        assertThat(history.isSaved()).isFalse();
        history.redo();
        assertThat(history.isSaved()).isTrue();

        history.undo();
        cutTheTopTo(0.2f);
        assertThat(history.isSaved()).isFalse();
        assertThat(history.redo()).isFalse();
    }
}
