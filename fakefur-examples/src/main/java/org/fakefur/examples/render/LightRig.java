package org.fakefur.examples.render;

import org.joml.Vector3f;

/** Ways of lighting a subject. Each turns with the camera. */
public enum LightRig {
    /** A warm key from high on one side, a cool light from behind on the other, a sky and a warm floor. */
    STUDIO,
    /** A low sun behind the subject. */
    BACKLIT,
    /** One white light 45 degrees off the view, and nothing else. */
    SUN,
    /** A uniform white sky, and nothing else. */
    SKY;

    // The studio's key light, in degrees from the camera and above the ground.
    public static final float KEY_YAW = -68;
    public static final float KEY_PITCH = 55;

    public Lighting lighting(float yaw, float pitch) {
        Vector3f dark = new Vector3f();
        Vector3f offView = Lighting.direction(yaw, pitch)
                .add(Lighting.direction(yaw + 90, 0)
                        .add(Lighting.direction(yaw, pitch + 90))
                        .normalize())
                .normalize();
        return switch (this) {
            case STUDIO ->
                new Lighting(
                        Lighting.direction(yaw + KEY_YAW, KEY_PITCH),
                        new Vector3f(1.25f, 1.18f, 1.07f),
                        Lighting.direction(yaw + 100, 30),
                        new Vector3f(0.4f, 0.42f, 0.47f),
                        new Vector3f(0.21f, 0.22f, 0.25f),
                        new Vector3f(0.11f, 0.085f, 0.07f));
            case BACKLIT ->
                new Lighting(
                        Lighting.direction(yaw + 165, 20),
                        new Vector3f(3.2f, 2.6f, 1.8f),
                        Lighting.direction(yaw - 30, 30),
                        new Vector3f(0.12f, 0.14f, 0.18f),
                        new Vector3f(0.22f, 0.25f, 0.32f),
                        new Vector3f(0.12f, 0.11f, 0.1f));
            case SUN -> new Lighting(offView, new Vector3f(1), offView, dark, dark, dark);
            case SKY -> new Lighting(offView, dark, offView, dark, new Vector3f(1), new Vector3f(1));
        };
    }
}
