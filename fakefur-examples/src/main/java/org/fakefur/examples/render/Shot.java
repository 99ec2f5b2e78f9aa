package org.fakefur.examples.render;

import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Model;
import org.fakefur.gl.FurBody;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * All that changes from one frame to the next.
 *
 * @param morphWeights empty for those that the model has at rest
 * @param drying the share of the drying map, from 0 to 1
 * @param place the model matrix
 * @param body with its motion and fluids; null for a clean one at rest in still air
 */
public record Shot(
        Camera camera,
        Lighting lighting,
        Matrix4fc[] bones,
        float[] morphWeights,
        FurParameters coat,
        float wetness,
        float drying,
        Matrix4fc place,
        @Nullable FurBody body) {
    /** Dry, still and at the origin. */
    public Shot(Camera camera, Lighting lighting, Matrix4fc[] bones, FurParameters coat) {
        this(camera, lighting, bones, new float[0], coat, 0, 0, new Matrix4f(), null);
    }

    /** A subject as it stands with no clip, dry, framed and lit for a camera at that yaw and pitch. */
    public static Shot of(Model model, FurParameters coat, float yaw, float pitch, float aspect) {
        Matrix4fc[] bones = model.skeleton().pose(null, 0);
        return new Shot(
                Camera.framing(model.posedPositions(bones), yaw, pitch, aspect),
                LightRig.STUDIO.lighting(yaw, pitch),
                bones,
                coat);
    }

    public Shot withWetness(float newWetness, float newDrying) {
        return new Shot(camera, lighting, bones, morphWeights, coat, newWetness, newDrying, place, body);
    }

    public Shot withMorphs(float[] weights) {
        return new Shot(camera, lighting, bones, weights, coat, wetness, drying, place, body);
    }

    /** The weights to draw that model with. */
    public float[] morphsOf(Model model) {
        return morphWeights.length > 0 ? morphWeights : model.skeleton().restWeights();
    }

    public Shot withCoat(FurParameters newCoat) {
        return new Shot(camera, lighting, bones, morphWeights, newCoat, wetness, drying, place, body);
    }

    public Shot withLighting(Lighting newLighting) {
        return new Shot(camera, newLighting, bones, morphWeights, coat, wetness, drying, place, body);
    }

    public Shot withCamera(Camera newCamera) {
        return new Shot(newCamera, lighting, bones, morphWeights, coat, wetness, drying, place, body);
    }

    public Shot withPlace(Matrix4fc newPlace) {
        return new Shot(camera, lighting, bones, morphWeights, coat, wetness, drying, newPlace, body);
    }

    public Shot withBody(@Nullable FurBody newBody) {
        return new Shot(camera, lighting, bones, morphWeights, coat, wetness, drying, place, newBody);
    }
}
