package org.fakefur.examples.viewer;

import java.util.List;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.body.FurStroke;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Lighting;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** All that the user can set in the viewer. */
final class ViewSettings {
    static final float HOME_YAW = 28;
    static final float HOME_PITCH = 10;

    /** As {@code render --zoom}. It leaves room for long hair, and to orbit with a brush in hand. */
    static final float HOME_MAGNIFICATION = 0.8f;

    static final float SMALLEST_BRUSH = 0.005f;
    static final float LARGEST_BRUSH = 0.255f;

    /** In lengths of a hair. */
    private static final float BARE_MARGIN = 1.6f;

    /** What can differ between the two halves of a split. */
    static final class Side {
        Shading shading = Shading.PHYSICAL;
        FurDetail detail = FurDetail.AUTO;
        int hairBudget = FurScene.DEFAULT_HAIR_BUDGET;
        FurParameters coat = FurPresets.DACHSHUND;
        final WetnessTracker wetness = new WetnessTracker();

        Look look() {
            return Look.staged(shading, detail).withHairBudget(hairBudget);
        }
    }

    final Side left = new Side();
    final Side right = new Side();
    boolean split;
    boolean editsRight;

    @Nullable
    Clip clip;

    boolean playing = true;

    /** What a drag on the subject does. */
    Tool tool = Tool.ORBIT;

    Fluid fluid = Fluids.all().get(0);
    boolean mirrored = true;
    /** Whether a grooming brush takes back what it usually does. */
    boolean erasing;

    float strength = 1;
    float lengthShare = 0.3f;
    String regionName = "collie";
    FurParameters regionCoat = FurPresets.COLLIE;

    /** Whether a mouse button is down. */
    boolean dragging;

    /** Whether the hand is in the coat. */
    boolean pressing;

    /** From 0 to 1 across the scene, from its top left. */
    final Vector2f pointer = new Vector2f(-1);

    /** In pixels. */
    final Vector2i sceneSize = new Vector2i(1);

    /** As a share of the subject's length. */
    float brushRadius = 0.05f;

    /** In millilitres. With none, the brush leaves round marks that do not run. */
    float splashVolume;

    float dryingTime = 60;
    float seconds;

    float yaw;
    float pitch;
    float zoom;

    /** The point looked at, from the subject's centre, in units of its length. */
    final Vector3f pan = new Vector3f();

    /** From the camera, so that the lit side stays in view. */
    float keyYaw = LightRig.KEY_YAW;

    float keyPitch = LightRig.KEY_PITCH;
    float keyStrength = 1;
    float fillStrength = 1;
    float ambientStrength = 1;

    ViewSettings() {
        right.wetness.update(1);
        resetCamera();
    }

    /** Takes a tool up or, if it is held already, puts it down. */
    void toggle(Tool other) {
        tool = tool == other ? Tool.ORBIT : other;
    }

    void nextFluid() {
        int next = tool == Tool.PAINT ? Fluids.all().indexOf(fluid) + 1 : 0;
        tool = next < Fluids.all().size() ? Tool.PAINT : Tool.ORBIT;
        fluid = Fluids.all().get(next % Fluids.all().size());
    }

    void scaleBrush(float factor) {
        brushRadius = Math.max(SMALLEST_BRUSH, Math.min(LARGEST_BRUSH, factor * brushRadius));
    }

    /** What the tool, which must groom, does along those points, in metres. */
    FurStroke stroke(float[] points, float radius) {
        float amount = erasing ? 0 : 1;
        FurStroke stroke = switch (tool) {
            case COMB -> FurStroke.comb(points, radius);
            case LENGTH -> FurStroke.length(points, radius, erasing ? 1 : lengthShare);
            case BARE ->
                FurStroke.bare(
                        points,
                        radius,
                        amount,
                        BARE_MARGIN * (float) edited().coat.get(FurParameter.HAIR_LENGTH) / 1000);
            case REGION -> FurStroke.region(points, radius, amount, regionName, regionCoat);
            case ORBIT, PAINT, PET -> throw new IllegalStateException(tool + " does not groom");
        };
        return stroke.withStrength(strength).withMirror(mirrored);
    }

    Side edited() {
        return split && editsRight ? right : left;
    }

    List<Side> shown() {
        return split ? List.of(left, right) : List.of(left);
    }

    boolean isAnimated() {
        return clip != null && clip.duration() > 0;
    }

    int paneWidth() {
        return Math.max(1, sceneSize.x / shown().size());
    }

    void resetCamera() {
        yaw = HOME_YAW;
        pitch = HOME_PITCH;
        zoom = 1;
        pan.zero();
    }

    Lighting lighting() {
        Lighting studio = LightRig.STUDIO.lighting(yaw, pitch);
        return new Lighting(
                Lighting.direction(yaw + keyYaw, keyPitch),
                studio.keyColor().mul(keyStrength, new Vector3f()),
                studio.toFill(),
                studio.fillColor().mul(fillStrength, new Vector3f()),
                studio.skyColor().mul(ambientStrength, new Vector3f()),
                studio.groundColor().mul(ambientStrength, new Vector3f()));
    }
}
