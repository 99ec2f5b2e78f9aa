package org.fakefur.examples.viewer;

import java.nio.file.Path;
import java.util.Optional;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurGroom;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.TangentMaps;
import org.fakefur.examples.subject.Subject;
import org.jspecify.annotations.Nullable;

/** The viewer's subject with the strokes on it. It needs no GL, so a groom for another shape is refused before a window opens. */
public final class Grooming {
    final Subject subject;
    final StrokeHistory history;

    private final GroomFiles files;
    private Model model;
    private boolean takesFluids;

    /** {@code file} is the groom that the subject wears, if any. Other files go to {@code folder}. */
    public Grooming(Subject subject, @Nullable Path file, Path folder) {
        this.subject = subject;
        model = subject.model();
        history = new StrokeHistory(FurMeshes.of(model, false));
        files = new GroomFiles(folder, FurMeshes.name(model), file);
    }

    Model model() {
        return model;
    }

    /** A tangent map would hide what the comb does. */
    void prepareForBrushes() {
        if (TangentMaps.areOn(model)) {
            rebuild(TangentMaps.asCombs(model), takesFluids);
        }
    }

    /** Not before the first hit, since such a mesh takes longer to make. */
    void prepareForFluids() {
        if (!takesFluids) {
            rebuild(model, true);
        }
    }

    Path save(FurParameters coat) {
        Path file = files.save(groom(coat));
        history.markSaved();
        files.deleteRecovery();
        return file;
    }

    /** Puts any unsaved strokes in a recovery file, and returns that. After each change, this saves them even from a crash. */
    Optional<Path> keepUnsaved(FurParameters coat) {
        if (history.isSaved()) {
            files.deleteRecovery();
            return Optional.empty();
        }
        return Optional.of(files.keep(groom(coat)));
    }

    private FurGroom groom(FurParameters coat) {
        try {
            return subject.placement().storedIn(history.mesh().groom()).withCoat(coat);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private void rebuild(Model next, boolean forFluids) {
        history.startFrom(FurMeshes.of(next, forFluids));
        model = next;
        takesFluids = forFluids;
    }
}
