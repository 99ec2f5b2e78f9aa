package org.fakefur.core.shading.internal;

/**
 * How one light reaches the eye through a slab of matte hairs, apart from colour. With {@link CoatOptics}, this is the
 * part of physical shading that is fitted to traced hair.
 *
 * @param hairSeenLit the chance that the eye sees a hair which the light also reaches
 * @param onHair the first bounce from hair, for an albedo of 1
 * @param onSkin the first bounce from skin, for an albedo of 1
 * @param later how a dark coat's later bounces are spread over directions
 * @param even the same for a white coat, in which light forgets where it came from
 */
public record Scattering(double hairSeenLit, double kappa, double onHair, double onSkin, double later, double even) {
    /** A direction, by its cosine to the skin's normal and its cosine and sine to the hair. */
    public record Ray(double up, double cosine, double sine) {
        public static Ray of(double up, double cosine, double straightness) {
            return new Ray(up, cosine, Math.sqrt(Math.max(1 - straightness * cosine * cosine, 1e-8)));
        }
    }

    /** Both rays' {@code up} must be above zero. */
    public static Scattering of(CoatOptics optics, double hairArea, Ray eye, Ray light, double lightDotEye) {
        double depthToEye = hairArea * eye.sine() / eye.up();
        double depthToLight = hairArea * light.sine() / light.up();
        double cosineProduct = eye.cosine() * light.cosine();
        double kappa = Math.max(-1, Math.min(1, (lightDotEye - cosineProduct) / (eye.sine() * light.sine())));

        // The hot spot (Kuusk): where the two rays run together, one gap in the hair serves both.
        double shared = optics.hotSpotWidth() / (optics.hotSpotWidth() + (1 - kappa) + 0.1 * Math.abs(1 - lightDotEye));
        double jointDepth = depthToEye + depthToLight - shared * Math.min(depthToEye, depthToLight) + 1e-6;
        double skinSeenLit = Math.exp(-jointDepth);
        double hairSeenLit = depthToEye / jointDepth * (1 - skinSeenLit);

        double intercepted = hairSeenLit * light.sine();
        double onSkin = skinSeenLit * light.up();
        double[] w = optics.later();
        double later = light.up() * (w[0] + w[4] * cosineProduct) + intercepted * (w[1] + w[2] * kappa) + w[3] * onSkin;
        return new Scattering(
                hairSeenLit, kappa, intercepted * cylinderPhase(kappa), onSkin, Math.max(later, 0), light.up());
    }

    /** The radiance of a coat of that colour over skin of the same. */
    public double radiance(CoatOptics optics, double color) {
        double albedo = optics.fiberAlbedo(color);
        return albedo * (onHair + onSkin) + laterBounces(color - optics.firstEscape() * albedo, color);
    }

    /** {@code share} is what later bounces add to the colour. */
    public double laterBounces(double share, double color) {
        return share * (later + 0.75 * color * (even - later));
    }

    /** What a coat of that colour shows under a white sky. Its cosine-weighted mean over views is the colour. */
    public static double underSky(CoatOptics optics, Ray eye, double hairUp, double color) {
        double[] w = optics.sheen();
        double sheen = Math.max(w[0] + w[1] * grazing(eye) + w[2] * skyward(eye, hairUp), -0.9);
        return Math.min(color * (1 + (1 - color) * (1 - 0.3 * color) * sheen), 1);
    }

    /** Near 1 where the eye sees only the tips, which the sky lights best. */
    static double grazing(Ray eye) {
        return eye.sine() / (eye.sine() + 1.5 * eye.up());
    }

    /** How much the side of a hair that the eye sees is turned up to the sky. */
    static double skyward(Ray eye, double hairUp) {
        return Math.max(-1, Math.min(1, (eye.up() - eye.cosine() * hairUp) / eye.sine()));
    }

    // A matte cylinder's (sin g + (pi - g) cos g) / 4, as the parabola in cos g that is exact at 0, 90 and 180 degrees.
    private static double cylinderPhase(double kappa) {
        return (1 + kappa) * (0.25 + 0.1427 * kappa);
    }
}
