package org.fakefur.examples.render;

import org.fakefur.gl.FurLights;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Two distant lights, as in the paper, and ambient light. Directions are unit and point towards the light. */
public record Lighting(Vector3fc toKey, Vector3fc keyColor, Vector3fc toFill, Vector3fc fillColor, Vector3fc ambient) {
    /** A warm key over the shoulder of a camera at that yaw, and a cool fill from the other side. */
    public static Lighting studio(float yaw) {
        return new Lighting(
                direction(yaw + 35, 42),
                new Vector3f(1.05f, 0.99f, 0.9f),
                direction(yaw - 65, 18),
                new Vector3f(0.3f, 0.34f, 0.42f),
                new Vector3f(0.15f, 0.16f, 0.18f));
    }

    /** The direction towards where a camera of that yaw and pitch would stand. */
    public static Vector3f direction(float yaw, float pitch) {
        return new Vector3f(1, 0, 0).rotateZ((float) Math.toRadians(pitch)).rotateY((float) Math.toRadians(-yaw));
    }

    FurLights fill(FurLights lights) {
        return lights.clear()
                .addDirectional(toKey.negate(new Vector3f()), keyColor)
                .addDirectional(toFill.negate(new Vector3f()), fillColor)
                .setAmbient(ambient);
    }
}
