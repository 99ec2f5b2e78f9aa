package org.fakefur.examples.render;

import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.model.Model;
import org.fakefur.gl.FluidMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * All that changes from one frame to the next.
 *
 * @param drying the share of the drying map, from 0 to 1
 * @param place the model matrix
 * @param motion null for a body at rest in still air
 */
public record Shot(
        Camera camera,
        Lighting lighting,
        Matrix4fc[] bones,
        FurParameters coat,
        float wetness,
        float drying,
        Matrix4fc place,
        @Nullable FurMotion motion,
        @Nullable FluidMap fluids) {
    /** Dry, still and at the origin. */
    public Shot(Camera camera, Lighting lighting, Matrix4fc[] bones, FurParameters coat) {
        this(camera, lighting, bones, coat, 0, 0, new Matrix4f(), null, null);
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
        return new Shot(camera, lighting, bones, coat, newWetness, newDrying, place, motion, fluids);
    }

    public Shot withCoat(FurParameters newCoat) {
        return new Shot(camera, lighting, bones, newCoat, wetness, drying, place, motion, fluids);
    }

    public Shot withLighting(Lighting newLighting) {
        return new Shot(camera, newLighting, bones, coat, wetness, drying, place, motion, fluids);
    }

    public Shot withCamera(Camera newCamera) {
        return new Shot(newCamera, lighting, bones, coat, wetness, drying, place, motion, fluids);
    }

    public Shot withPlace(Matrix4fc newPlace) {
        return new Shot(camera, lighting, bones, coat, wetness, drying, newPlace, motion, fluids);
    }

    public Shot withMotion(@Nullable FurMotion newMotion) {
        return new Shot(camera, lighting, bones, coat, wetness, drying, place, newMotion, fluids);
    }

    public Shot withFluids(@Nullable FluidMap newFluids) {
        return new Shot(camera, lighting, bones, coat, wetness, drying, place, motion, newFluids);
    }
}
