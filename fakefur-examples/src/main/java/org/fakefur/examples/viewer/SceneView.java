package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.List;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws the subject into the window, once or side by side, and only when something has changed. */
final class SceneView implements AutoCloseable {
    // How long hair takes to stop after a clip, and to spring back after a hand when it is soaked.
    private static final double SWINGING_SECONDS = 3;
    private static final double SPRINGING_SECONDS = 13;

    private final Model model;
    private final Studio studio;
    private final FurScene scene = FurScene.create();
    /** It is swapped for one that takes paint at the first hit, since that takes longer to make. */
    private FurBody body;

    private @Nullable Easel easel;

    private final Bounds bounds;
    private final Pane[] panes = {new Pane(), new Pane()};
    private double drawMillis;

    /** The seconds for which hair may still move by itself, and how many frames it has moved in. */
    private double restless;

    private long restlessFrames;

    SceneView(Model model) {
        this.model = model;
        body = scene.add(FurMeshes.of(model, false));
        studio = new Studio(model);
        bounds = model.bounds();
    }

    Model model() {
        return model;
    }

    /** Null until something is painted. */
    @Nullable
    Easel easel() {
        return easel;
    }

    /** Lets time pass for the hair and the fluids. */
    void advance(ViewSettings settings, double seconds) {
        FurMeshes.pose(
                body,
                new Matrix4f(),
                model.skeleton().pose(settings.clip, settings.seconds),
                model.skeleton().morphWeights(settings.clip, settings.seconds));
        if (easel != null) {
            easel.character().setDryingTime(settings.dryingTime);
        }
        restlessFrames += restless > 0 && seconds > 0 ? 1 : 0;
        restless = Math.max(restless - seconds, settings.clip == null ? 0 : SWINGING_SECONDS);
        pet(settings);
        scene.advance(seconds);
        if (settings.clip == null) {
            body.motion().reset();
        }
    }

    boolean isRestless() {
        return restless > 0;
    }

    /** Presses the hand, if there is one, into the coat. Returns whether the subject is there. */
    boolean pet(ViewSettings settings) {
        Vector3f hand = settings.hand;
        if (hand == null) {
            return false;
        }
        int sides = settings.shown().size();
        Shot shot = shot(settings, settings.left, hand.z / sides);
        boolean touches = FurMeshes.press(
                model,
                body,
                shot.bones(),
                shot.morphWeights(),
                shot.camera().eye(),
                shot.camera().through(hand.x * sides % 1, hand.y),
                settings.brushRadius * bounds.longestSide());
        if (touches) {
            restless = SPRINGING_SECONDS;
            restlessFrames++;
        }
        return touches;
    }

    /** Paints at a point of the scene, from 0 to 1 and from its top left. Returns whether the subject is there. */
    boolean paint(ViewSettings settings, Fluid fluid, float x, float y, float aspect) {
        Easel ready = easel;
        if (ready == null) {
            ready = new Easel(model, scene);
            body.close();
            body = ready.body();
            easel = ready;
        }
        int sides = settings.shown().size();
        return ready.paint(
                shot(settings, settings.left, aspect / sides),
                fluid,
                settings.brushRadius * bounds.longestSide(),
                settings.splashVolume,
                x * sides % 1,
                y);
    }

    /** How long the last redraw of the scene took. */
    double drawMillis() {
        return drawMillis;
    }

    /** Fills the window from {@code left} on. */
    void draw(ViewSettings settings, int left, int width, int height) {
        List<ViewSettings.Side> sides = settings.shown();
        int paneWidth = Math.max(1, width / sides.size());
        long start = System.nanoTime();
        boolean redrawn = false;
        for (int i = 0; i < sides.size(); i++) {
            redrawn |= panes[i].show(
                    sides.get(i).look(),
                    shot(settings, sides.get(i), (float) paneWidth / height),
                    left + i * paneWidth,
                    paneWidth,
                    height);
        }
        if (easel != null) {
            easel.drawMap(left + width, Math.min(width, height) / 4);
        }
        if (redrawn) {
            glFinish();
            drawMillis = (System.nanoTime() - start) / 1e6;
        }
    }

    Image screenshot(ViewSettings settings, int width, int height) {
        List<ViewSettings.Side> sides = settings.shown();
        int paneWidth = Math.max(1, width / sides.size());
        Image picture = new Image(paneWidth * sides.size(), height);
        for (int i = 0; i < sides.size(); i++) {
            picture.paste(
                    studio.photograph(
                            sides.get(i).look(),
                            shot(settings, sides.get(i), (float) paneWidth / height),
                            paneWidth,
                            height,
                            false),
                    i * paneWidth,
                    0);
        }
        return picture;
    }

    private Shot shot(ViewSettings settings, ViewSettings.Side side, float aspect) {
        Vector3f size = bounds.size();
        float distance = 2.7f * Math.max(1.3f * size.y, (float) Math.hypot(size.x, size.z) / aspect) / settings.zoom;
        Camera camera = Camera.orbit(
                bounds.center().fma(bounds.longestSide(), settings.pan),
                distance,
                settings.yaw,
                settings.pitch,
                aspect);
        return new Shot(camera, settings.lighting(), model.skeleton().pose(settings.clip, settings.seconds), side.coat)
                .withMorphs(model.skeleton().morphWeights(settings.clip, settings.seconds))
                .withWetness(side.wetness.wetness(), side.wetness.drying())
                .withBody(body);
    }

    @Override
    public void close() {
        Arrays.stream(panes).forEach(Pane::free);
        if (easel != null) {
            easel.close();
        }
        studio.close();
        scene.close();
    }

    /** One side's picture, kept between frames. */
    private final class Pane {
        private final WindowTarget target = new WindowTarget();
        private List<Object> shown = List.of();

        boolean show(Look look, Shot shot, int left, int width, int height) {

            List<Object> wanted = List.of(
                    look,
                    shot.camera(),
                    shot.lighting(),
                    List.of(shot.bones()),
                    shot.coat(),
                    shot.wetness(),
                    shot.drying(),
                    easel == null ? -1 : easel.changes(),
                    restlessFrames,
                    width,
                    height);
            boolean changed = !wanted.equals(shown);
            if (changed) {
                target.redraw(width, height, sampled -> studio.draw(sampled, look, shot, false));
                shown = wanted;
            }
            target.show(left);
            return changed;
        }

        void free() {
            target.close();
        }
    }
}
