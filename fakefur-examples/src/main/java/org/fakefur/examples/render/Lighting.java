package org.fakefur.examples.render;

import org.fakefur.gl.FurLights;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Two distant lights, as in the paper, under a sky. Directions are unit and point towards the light. */
public record Lighting(
        Vector3fc toKey,
        Vector3fc keyColor,
        Vector3fc toFill,
        Vector3fc fillColor,
        Vector3fc skyColor,
        Vector3fc groundColor) {
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    /** The direction towards where a camera of that yaw and pitch would stand. */
    public static Vector3f direction(float yaw, float pitch) {
        return new Vector3f(1, 0, 0).rotateZ((float) Math.toRadians(pitch)).rotateY((float) Math.toRadians(-yaw));
    }

    public FurLights fill(FurLights lights) {
        return lights.clear()
                .addDirectional(toKey.negate(new Vector3f()), keyColor)
                .addDirectional(toFill.negate(new Vector3f()), fillColor)
                .setHemisphere(UP, skyColor, groundColor);
    }
}
