package org.fakefur.examples.viewer;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.subject.Coats;
import org.fakefur.examples.subject.Subject;
import org.jspecify.annotations.Nullable;

/** What the user can ask for that may fail. Whatever does is reported, and leaves the viewer as it was. */
final class ViewActions implements AutoCloseable {
    private final ViewSettings settings;
    private final Path folder;
    private final StatusLine status;
    private Grooming grooming;
    private SceneView scene;
    private @Nullable BrushDrag drag;
    private Optional<Path> recovery = Optional.empty();

    ViewActions(ViewSettings settings, Grooming grooming, Path folder, Consumer<String> log) {
        this.settings = settings;
        this.grooming = grooming;
        this.folder = folder;
        status = new StatusLine(Viewer.FIRST_STEPS, log);
        scene = new SceneView(grooming.model(), grooming.history.mesh());
        settings.left.coat = grooming.subject.coat();
        settings.right.coat = grooming.subject.coat();
    }

    SceneView scene() {
        return scene;
    }

    String status() {
        return status.text();
    }

    boolean isBrushing() {
        return drag != null;
    }

    boolean isSaved() {
        return grooming.history.isSaved();
    }

    /** Brings the scene up to date with the strokes. Call it once a frame, since a preview costs more than an event. */
    void update() {
        BrushDrag current = drag;
        if (!status.attempt(() -> {
            if (settings.tool.grooms()) {
                grooming.prepareForBrushes();
            }
            scene.show(grooming.model(), grooming.history.mesh());
            if (current != null && current.takeGrowth()) {
                scene.preview(grooming.history.preview(current.strokes()));
            }
        })) {
            dropTool();
        }
    }

    /** Opens a bundled subject, or a file: a model, a groom for this one, or a preset. */
    void open(String nameOrPath) {
        status.report(() -> {
            StringJoiner notes = new StringJoiner("; ").add("Opened " + nameOrPath);
            switch (InputFiles.extension(nameOrPath)) {
                case "json" -> openPreset(nameOrPath);
                case "groom" -> openGroom(InputFiles.path(nameOrPath), notes::add);
                default -> openSubject(nameOrPath, notes::add);
            }
            return notes.toString();
        });
    }

    /** Sets the tool down at the pointer. Returns whether the subject is there. */
    boolean begin() {
        if (settings.tool.grooms()) {
            BrushDrag begun = new BrushDrag(settings, scene);
            drag = begun.isOnSkin() ? begun : null;
            return drag != null;
        }
        settings.pressing = settings.tool == Tool.PET && scene.pet(settings);
        return settings.pressing || (settings.tool == Tool.PAINT && paint());
    }

    /** Moves it to the pointer. */
    void follow() {
        if (drag != null) {
            drag.follow();
        } else if (settings.pressing) {
            scene.pet(settings);
        } else if (settings.tool == Tool.PAINT) {
            paint();
        }
    }

    /** Lifts it, if it is down. */
    void end() {
        if (settings.pressing) {
            scene.pet(settings);
            settings.pressing = false;
        }
        List<FurStroke> strokes = drag == null ? List.of() : drag.strokes();
        drag = null;
        scene.preview(null);
        if (!strokes.isEmpty() && status.attempt(() -> grooming.history.add(strokes))) {
            keepUnsaved();
        }
    }

    void undo() {
        if (grooming.history.undo()) {
            keepUnsaved();
        }
    }

    void redo() {
        if (grooming.history.redo()) {
            keepUnsaved();
        }
    }

    void saveGroom() {
        status.report(() -> {
            Path file = grooming.save(settings.edited().coat);
            recovery = Optional.empty();
            return "Wrote " + file;
        });
    }

    void screenshot() {
        status.report(() -> {
            update();
            Path file = OutputFiles.unused(folder, "fakefur", "png");
            ImageFiles.writePng(scene.screenshot(settings), file);
            return "Wrote " + file.toAbsolutePath();
        });
    }

    void savePreset() {
        status.report(() -> {
            Path file = OutputFiles.unused(folder, "coat", "json");
            Coats.save(settings.edited().coat, file);
            return "Wrote " + file.toAbsolutePath();
        });
    }

    private boolean paint() {
        if (!status.attempt(grooming::prepareForFluids)) {
            dropTool();
            return false;
        }
        update();
        return scene.paint(settings);
    }

    private void dropTool() {
        settings.tool = Tool.ORBIT;
        drag = null;
        scene.preview(null);
    }

    private void keepUnsaved() {
        status.attempt(() -> {
            Optional<Path> kept = grooming.keepUnsaved(settings.edited().coat);
            if (!kept.equals(recovery)) {
                kept.ifPresentOrElse(
                        file -> status.say("Until you save with Ctrl+S, the strokes are kept in " + file),
                        status::clear);
            }
            recovery = kept;
        });
    }

    private void openPreset(String path) {
        FurParameters coat = Coats.find(path);
        if (settings.tool == Tool.REGION) {
            settings.regionCoat = coat;
            settings.regionName = path.replaceAll(".*[/\\\\]|\\.[^.]*$", "");
        } else {
            settings.edited().coat = coat;
        }
    }

    private void openGroom(Path file, Consumer<String> notes) {
        FurGroom groom = Coats.groom(file);
        Subject placed = Subject.open(grooming.model().name(), Placement.GUESS.by(groom), notes);
        replace(new Subject(placed.model().withGroom(groom), groom.coat(), placed.placement()), file, notes);
        settings.edited().coat = groom.coat();
    }

    private void openSubject(String nameOrPath, Consumer<String> notes) {
        Subject subject = Subject.open(nameOrPath, Placement.GUESS, notes);
        replace(subject, null, notes);
        settings.resetCamera();
        for (ViewSettings.Side side : List.of(settings.left, settings.right)) {
            // A coat that the user has tuned is not thrown away.
            side.coat = FurPresets.byName().containsValue(side.coat) ? subject.coat() : side.coat;
        }
    }

    private void replace(Subject subject, @Nullable Path groomFile, Consumer<String> notes) {
        Grooming next = new Grooming(subject, groomFile, folder);
        leave(notes);
        SceneView opened = new SceneView(next.model(), next.history.mesh());
        scene.close();
        scene = opened;
        grooming = next;
        recovery = Optional.empty();
        settings.clip = null;
    }

    private void leave(Consumer<String> notes) {
        end();
        grooming.keepUnsaved(settings.edited().coat)
                .ifPresent(file -> notes.accept("The unsaved strokes are in " + file + ", which --groom opens"));
    }

    @Override
    public void close() {
        try {
            leave(status::say);
        } finally {
            scene.close();
        }
    }
}
