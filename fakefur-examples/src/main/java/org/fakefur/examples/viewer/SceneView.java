package org.fakefur.examples.viewer;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.PosedSkin;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The subject as the window shows it: its body, the camera, and what lies under the pointer. */
final class SceneView implements AutoCloseable {
    // How long hair takes to stop after a clip, and to spring back after a hand when it is dry and when it is soaked.
    private static final double SWINGING_SECONDS = 3;
    private static final double DRY_SPRINGING_SECONDS = 2;
    private static final double WET_SPRINGING_SECONDS = 13;

    final Panes panes = new Panes();

    private final FurScene scene = FurScene.create();
    private final float length;
    private Model model;
    private Studio studio;
    private FurBody body;

    /** Shown in the body's place while a brush is down. */
    private @Nullable FurBody preview;

    private @Nullable Easel easel;

    // Each is made again only when what it was made for has changed.
    private @Nullable PosedSkin skin;
    private List<Object> skinFor = List.of();
    private Camera.@Nullable Orbit home;
    private float homeFor;

    /** The seconds for which hair may still move by itself, and how many frames it has moved in. */
    private double restless;

    private long restlessFrames;

    SceneView(Model model, FurMesh mesh) {
        this.model = model;
        body = scene.add(mesh);
        studio = new Studio(model);
        length = model.bounds().longestSide();
    }

    Model model() {
        return model;
    }

    /** Null until something is painted. */
    @Nullable
    Easel easel() {
        return easel;
    }

    /** Takes the same subject with other maps or strokes. It keeps its fluids. */
    @SuppressWarnings("ReferenceEquality") // Models are large.
    void show(Model nextModel, FurMesh mesh) {
        if (nextModel != model) {
            studio.close();
            model = nextModel;
            studio = new Studio(model);
        }
        if (!mesh.equals(body.mesh())) {
            FurBody next = scene.add(mesh);
            if (easel != null) {
                easel.moveTo(next);
            }
            body.close();
            body = next;
        }
    }

    /** Shows a stroke that is being made, or with null the body again. */
    void preview(@Nullable FurMesh mesh) {
        if (preview != null) {
            preview.close();
        }
        preview = mesh == null ? null : scene.add(mesh);
    }

    /** Lets time pass for the hair and the fluids. */
    void advance(ViewSettings settings, double seconds) {
        Shot shot = shot(settings, settings.left);
        FurMeshes.pose(body, shot.place(), shot.bones(), shot.morphWeights());
        if (easel != null) {
            easel.character().setDryingTime(settings.dryingTime);
        }
        restlessFrames += restless > 0 && seconds > 0 ? 1 : 0;
        restless = Math.max(restless - seconds, settings.isAnimated() ? SWINGING_SECONDS : 0);
        if (settings.pressing) {
            press(settings);
        }
        scene.advance(seconds);
        if (settings.clip == null) {
            body.motion().reset();
        }
    }

    boolean isRestless() {
        return restless > 0;
    }

    /** Moves the hand to the pointer. Returns whether the subject is there. */
    boolean pet(ViewSettings settings) {
        boolean isWet = easel != null || settings.shown().stream().anyMatch(side -> side.wetness.wetness() > 0);
        boolean touches = press(settings);
        if (touches || settings.pressing) {
            restless = Math.max(restless, isWet ? WET_SPRINGING_SECONDS : DRY_SPRINGING_SECONDS);
            restlessFrames++;
        }
        return touches;
    }

    /** Paints under the pointer, on a mesh that takes fluids. Returns whether the subject is there. */
    boolean paint(ViewSettings settings) {
        if (easel == null) {
            easel = new Easel(model, body);
        }
        Shot shot = shot(settings, settings.left);
        return isInScene(settings.pointer)
                && easel.paint(
                        shot,
                        settings.fluid,
                        brushRadius(settings),
                        settings.splashVolume,
                        ray(settings, shot.camera(), settings.pointer));
    }

    /** What is seen at a point of the scene, from 0 to 1 and from its top left. */
    PosedSkin.@Nullable Point skinUnder(ViewSettings settings, Vector2fc point) {
        List<Object> pose = Arrays.asList(settings.clip, settings.seconds);
        if (skin == null || !pose.equals(skinFor)) {
            Shot shot = shot(settings, settings.left);
            skin = new PosedSkin(model, shot.bones(), shot.morphWeights());
            skinFor = pose;
        }
        Camera camera = camera(settings);
        return isInScene(point) ? skin.meet(camera.eye(), ray(settings, camera, point)) : null;
    }

    /** In metres. */
    float brushRadius(ViewSettings settings) {
        return settings.brushRadius * length;
    }

    /** The brush's radius under the pointer, as a share of the scene's height. */
    float cursorRadius(ViewSettings settings) {
        PosedSkin.Point point = skinUnder(settings, settings.pointer);
        Camera camera = camera(settings);
        float depth = point == null
                ? home(settings).distance() / settings.zoom
                : -point.posed().mulPosition(camera.view(), new Vector3f()).z;
        return brushRadius(settings) * camera.projection().m11() / (2 * depth);
    }

    /** Fills the window from {@code left} on. */
    void draw(ViewSettings settings, int left) {
        Vector2i size = settings.sceneSize;
        // Each frame of a stroke has a new mesh, and growing its hairs takes longer than a frame.
        panes.draw(
                studio,
                settings.shown().stream()
                        .map(side -> new Pane.Content(
                                preview == null ? side.look() : side.look().withHairBudget(0),
                                shot(settings, side).withBody(Objects.requireNonNullElse(preview, body)),
                                settings.paneWidth(),
                                size.y(),
                                restlessFrames + (easel == null ? 0 : easel.changes()),
                                easel == null ? 0 : easel.drying()))
                        .toList(),
                left);
        if (easel != null) {
            easel.drawMap(left + size.x(), Math.min(size.x(), size.y()) / 4);
        }
    }

    Image screenshot(ViewSettings settings) {
        List<ViewSettings.Side> sides = settings.shown();
        int width = settings.paneWidth();
        int height = settings.sceneSize.y;
        Image picture = new Image(width * sides.size(), height);
        for (int i = 0; i < sides.size(); i++) {
            picture.paste(
                    studio.photograph(sides.get(i).look(), shot(settings, sides.get(i)), width, height, false),
                    i * width,
                    0);
        }
        return picture;
    }

    private boolean press(ViewSettings settings) {
        Shot shot = shot(settings, settings.left);
        return FurMeshes.press(
                model,
                body,
                shot.bones(),
                shot.morphWeights(),
                shot.camera().eye(),
                ray(settings, shot.camera(), settings.pointer),
                brushRadius(settings));
    }

    private static boolean isInScene(Vector2fc point) {
        return point.x() >= 0 && point.x() < 1 && point.y() >= 0 && point.y() < 1;
    }

    private static Vector3f ray(ViewSettings settings, Camera camera, Vector2fc point) {
        return camera.through(point.x() * settings.shown().size() % 1, point.y());
    }

    private static float aspect(ViewSettings settings) {
        return (float) settings.paneWidth() / settings.sceneSize.y;
    }

    /** As {@code render} frames it. */
    private Camera.Orbit home(ViewSettings settings) {
        if (home == null || homeFor != aspect(settings)) {
            homeFor = aspect(settings);
            home = Camera.orbitFraming(
                    model.posedPositions(model.skeleton().pose(null, 0)),
                    ViewSettings.HOME_YAW,
                    ViewSettings.HOME_PITCH,
                    homeFor);
        }
        return home;
    }

    private Camera camera(ViewSettings settings) {
        Camera.Orbit orbit = home(settings);
        return Camera.orbit(
                        orbit.target().fma(length, settings.pan, new Vector3f()),
                        orbit.distance() / settings.zoom,
                        settings.yaw,
                        settings.pitch,
                        aspect(settings))
                .magnified(ViewSettings.HOME_MAGNIFICATION);
    }

    private Shot shot(ViewSettings settings, ViewSettings.Side side) {
        return new Shot(
                        camera(settings),
                        settings.lighting(),
                        model.skeleton().pose(settings.clip, settings.seconds),
                        side.coat)
                .withMorphs(model.skeleton().morphWeights(settings.clip, settings.seconds))
                .withWetness(side.wetness.wetness(), side.wetness.drying())
                .withBody(body);
    }

    @Override
    public void close() {
        panes.close();
        if (easel != null) {
            easel.close();
        }
        studio.close();
        scene.close();
    }
}
