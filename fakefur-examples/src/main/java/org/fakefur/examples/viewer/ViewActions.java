package org.fakefur.examples.viewer;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.subject.Coats;
import org.fakefur.examples.subject.Subject;
import org.joml.Vector2ic;
import org.joml.Vector3f;

/** What the user can ask for that takes files. Whatever fails is reported, and leaves the viewer as it was. */
final class ViewActions implements AutoCloseable {
    private final ViewSettings settings;
    private final Path folder;
    private final StatusLine status;
    private final Supplier<Vector2ic> sceneSize;
    private SceneView scene;

    ViewActions(
            ViewSettings settings, Subject subject, Path folder, Consumer<String> log, Supplier<Vector2ic> sceneSize) {
        this.settings = settings;
        this.folder = folder;
        status = new StatusLine(Viewer.CONTROLS, log);
        this.sceneSize = sceneSize;
        scene = new SceneView(subject.model());
        settings.left.coat = subject.coat();
        settings.right.coat = subject.coat();
    }

    SceneView scene() {
        return scene;
    }

    String status() {
        return status.text();
    }

    /** Opens a bundled subject, a model file or a preset file. */
    void open(String nameOrPath) {
        status.report(() -> {
            if (InputFiles.extension(nameOrPath).equals("json")) {
                settings.edited().coat = Coats.find(nameOrPath);
                return "Opened " + nameOrPath;
            }
            StringJoiner notes = new StringJoiner("; ").add("Opened " + nameOrPath);
            Subject subject = Subject.open(nameOrPath, Placement.GUESS, notes::add);
            SceneView opened = new SceneView(subject.model());
            scene.close();
            scene = opened;
            settings.clip = null;
            settings.resetCamera();
            for (ViewSettings.Side side : List.of(settings.left, settings.right)) {
                // A coat that the user has tuned is not thrown away.
                side.coat = FurPresets.byName().containsValue(side.coat) ? subject.coat() : side.coat;
            }
            return notes.toString();
        });
    }

    /** Paints at a point of the scene, from 0 to 1 and from its top left. Returns whether the subject is there. */
    boolean paint(float x, float y) {
        if (settings.petting) {
            settings.hand = new Vector3f(
                    x, y, (float) sceneSize.get().x() / sceneSize.get().y());
            return scene.pet(settings);
        }
        Fluid brush = settings.brush;
        try {
            return brush != null
                    && x >= 0
                    && x < 1
                    && scene.paint(
                            settings,
                            brush,
                            x,
                            y,
                            (float) sceneSize.get().x() / sceneSize.get().y());
        } catch (BadInputException e) {
            settings.brush = null;
            status.say(String.valueOf(e.getMessage()));
            return false;
        }
    }

    void screenshot() {
        status.report(() -> {
            Path file = OutputFiles.unused(folder, "fakefur", "png");
            ImageFiles.writePng(
                    scene.screenshot(
                            settings, sceneSize.get().x(), sceneSize.get().y()),
                    file);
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

    @Override
    public void close() {
        scene.close();
    }
}
