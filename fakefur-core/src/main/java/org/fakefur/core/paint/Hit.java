package org.fakefur.core.paint;

import java.util.Objects;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.paint.internal.Contact;
import org.fakefur.core.paint.internal.Mark;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Some fluid and the shape of its mark. Sizes and directions are the world's, as it was when the spot was found. Immutable. */
public final class Hit {
    final Spot spot;
    final Fluid fluid;
    final float strength;
    final @Nullable Splash splash;

    private final Vector3fc heading;
    private final float halfLength;
    private final float halfWidth;

    private Hit(
            Spot spot,
            Fluid fluid,
            Vector3fc heading,
            float halfLength,
            float halfWidth,
            float strength,
            @Nullable Splash splash) {
        this.spot = Objects.requireNonNull(spot, "spot");
        this.fluid = Objects.requireNonNull(fluid, "fluid");
        this.heading = heading;
        this.halfLength = halfLength;
        this.halfWidth = halfWidth;
        this.strength = strength;
        this.splash = splash;
    }

    /** A round mark with a soft, ragged edge, all within the radius. It wraps round a limb, but not to its far side. */
    public static Hit sphere(Spot spot, Fluid fluid, float radius) {
        Checks.positive("a hit's radius", radius);
        return new Hit(spot, fluid, new Vector3f(), radius, radius, 1, null);
    }

    /** An oval mark whose length runs along {@code heading}, as far as that lies along the skin. */
    public static Hit stamp(Spot spot, Fluid fluid, Vector3fc heading, float length, float width) {
        double size = Checks.direction("a stamp's heading", heading.x(), heading.y(), heading.z());
        Checks.positive("a stamp's length", length);
        Checks.positive("a stamp's width", width);
        return new Hit(
                spot, fluid, new Vector3f().set(new Vector3d(heading).div(size)), length / 2, width / 2, 1, null);
    }

    /** This hit with a picture that fills its length and width, in place of the oval. On a sphere, its heading is the resting mesh's +y, or +x on level skin. */
    public Hit withSplash(Splash picture) {
        return new Hit(
                spot, fluid, heading, halfLength, halfWidth, strength, Objects.requireNonNull(picture, "picture"));
    }

    /** This hit with a share, 0 to 1, of its fluid's amounts. */
    public Hit withStrength(float share) {
        Checks.inRange("a hit's strength", share, 0, 1);
        return new Hit(spot, fluid, heading, halfLength, halfWidth, share, splash);
    }

    float[] mark() {
        Contact contact = spot.contact;
        Vector3f along = heading.mul(contact.restFromWorld(), new Vector3f());
        along.div(Math.max(along.length(), 1e-20f));
        return new Mark()
                .place(
                        contact.position(),
                        contact.normal(),
                        along,
                        restSize(halfLength),
                        restSize(halfWidth),
                        splash != null);
    }

    // Within what a float can square.
    private float restSize(float size) {
        return Math.max(1e-12f, Math.min(1e12f, size * spot.contact.scale()));
    }
}
