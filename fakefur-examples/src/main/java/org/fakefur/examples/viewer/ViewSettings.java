package org.fakefur.examples.viewer;

import java.util.List;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Lighting;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** All that the user can set in the viewer. */
final class ViewSettings {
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
    /** What a drag on the subject paints, or null to orbit. */
    @Nullable
    Fluid brush;
    /** Whether a drag on the subject strokes it instead. */
    boolean petting;

    /** Where the hand is, from 0 to 1 and from the scene's top left, and the scene's aspect; or null. */
    @Nullable
    Vector3f hand;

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
    float keyYaw = -52;

    float keyPitch = 50;
    float keyStrength = 1;
    float fillStrength = 1;
    float ambientStrength = 1;

    ViewSettings() {
        right.wetness.update(1);
        resetCamera();
    }

    void nextBrush() {
        petting = false;
        int next = 1 + (brush == null ? -1 : Fluids.all().indexOf(brush));
        brush = next < Fluids.all().size() ? Fluids.all().get(next) : null;
    }

    Side edited() {
        return split && editsRight ? right : left;
    }

    List<Side> shown() {
        return split ? List.of(left, right) : List.of(left);
    }

    void resetCamera() {
        yaw = 28;
        pitch = 10;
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
