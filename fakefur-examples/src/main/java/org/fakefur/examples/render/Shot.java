package org.fakefur.examples.render;

import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Model;
import org.joml.Matrix4fc;

/**
 * All that changes from one frame to the next.
 *
 * @param drying the share of the drying map, from 0 to 1
 */
public record Shot(
        Camera camera, Lighting lighting, Matrix4fc[] bones, FurParameters coat, float wetness, float drying) {
    /** A subject as it stands with no clip, dry, framed and lit for a camera at that yaw and pitch. */
    public static Shot of(Model model, FurParameters coat, float yaw, float pitch, float aspect) {
        Matrix4fc[] bones = model.skeleton().pose(null, 0);
        return new Shot(
                Camera.framing(model.posedPositions(bones), yaw, pitch, aspect),
                LightRig.STUDIO.lighting(yaw, pitch),
                bones,
                coat,
                0,
                0);
    }

    public Shot withWetness(float newWetness, float newDrying) {
        return new Shot(camera, lighting, bones, coat, newWetness, newDrying);
    }

    public Shot withCoat(FurParameters newCoat) {
        return new Shot(camera, lighting, bones, newCoat, wetness, drying);
    }

    public Shot withLighting(Lighting newLighting) {
        return new Shot(camera, newLighting, bones, coat, wetness, drying);
    }

    public Shot withCamera(Camera newCamera) {
        return new Shot(newCamera, lighting, bones, coat, wetness, drying);
    }
}
