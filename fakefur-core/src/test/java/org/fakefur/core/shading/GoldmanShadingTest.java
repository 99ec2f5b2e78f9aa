package org.fakefur.core.shading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.core.FurParameter.*;

import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.ReferenceHair;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GoldmanShadingTest {
    private static final Vector3f UP = new Vector3f(0, 0, 1);

    private static Vector3f direction(double polar, double azimuth) {
        return new Vector3f(UP).rotateY((float) Math.toRadians(polar)).rotateZ((float) Math.toRadians(azimuth));
    }

    private static float shade(FurParameters coat, FurSurface surface, Vector3f toLight) {
        return GoldmanShading.prepare(coat, 0, surface).shade(toLight, new Vector3f()).x;
    }

    /** The published form, with its cross products, against the cheaper one that the library uses. */
    @Property(seed = "1")
    void followsThePublishedEquations(
            @ForAll @DoubleRange(min = 0, max = 85) double eyePolar,
            @ForAll @DoubleRange(min = 5, max = 355) double eyeAzimuth,
            @ForAll @DoubleRange(min = 0, max = 130) double lightPolar,
            @ForAll @DoubleRange(min = 5, max = 355) double lightAzimuth,
            @ForAll @DoubleRange(min = 0, max = 1) double wetness) {
        FurParameters coat = FurPresets.PAPER_TIGER
                .with(DENSITY, 150)
                .with(SURFACE_SHADOW, 0.8)
                .with(HAIR_SHADOW, 0.4);
        ReferenceHair cone = coat.overcoat().hair(wetness);
        Vector3f t = cone.baseDirection(new Vector3f())
                .add(cone.tipDirection(new Vector3f()))
                .normalize();
        Vector3f e = direction(eyePolar, eyeAzimuth);
        Vector3f l = direction(lightPolar, lightAzimuth);
        Vector3f txe = new Vector3f(t).cross(e);
        Vector3f txl = new Vector3f(t).cross(l);
        double area = 1.5 * cone.length() * (cone.baseRadius() + cone.tipRadius());
        double alphaEye = 1 - Math.exp(-area * txe.length() / e.z);
        double alphaLight = l.z <= 0 ? 1 : 1 - Math.exp(-area * txl.length() / l.z);
        double kappa = txl.dot(txe) / (txl.length() * txe.length());
        double x = Math.min(
                1, Math.max(0, (l.z - coat.get(SHADOW_START)) / (coat.get(SHADOW_END) - coat.get(SHADOW_START))));
        double factors = ((1 + kappa) / 2 + (1 - kappa) / 2 * 0.02) * (1 + 0.8 * (x * x * (3 - 2 * x) - 1));
        double specular = coat.specular(wetness)
                * Math.pow(Math.max(0, txl.length() * txe.length() - t.dot(l) * t.dot(e)), coat.exponent(wetness));
        double hair = factors * (coat.diffuse(wetness) * 0.5 * txl.length() + specular) * (1 - 0.4 * alphaLight);
        double skin = 0.25 * Math.max(0, l.z) * (1 - alphaLight);

        GoldmanShading shading = GoldmanShading.prepare(
                coat, wetness, new FurSurface().setToEye(e).setColor(0.5f, 0, 0).setSkinColor(0.25f, 0, 0));
        assertThat(shading.coverage()).isCloseTo(alphaEye, within(1e-5));
        assertThat((double) shading.shade(l, new Vector3f()).x)
                .isCloseTo(alphaEye * hair + (1 - alphaEye) * skin, within(1e-4));
    }

    @Test
    void bareSkinIsMatte() {
        FurSurface bare = new FurSurface().setMask(0).setToEye(direction(50, 10));
        assertThat(shade(FurPresets.DOG, bare, direction(60, 200))).isCloseTo(0.5f, within(1e-6f));
    }

    @Test
    void theHighlightPeaksOnTheMirrorCone() {
        FurParameters coat = FurPresets.DOG
                .with(BASE_LEAN, 80)
                .with(TIP_LEAN, 80)
                .with(SHADOW_END, 0.01)
                .with(HAIR_SHADOW, 0);
        FurSurface black =
                new FurSurface().setColor(0, 0, 0).setSkinColor(0, 0, 0).setToEye(direction(20, 0));
        int brightest = IntStream.range(-80, 80)
                .boxed()
                .max(Comparator.comparingDouble(polar -> shade(coat, black, direction(polar, 0))))
                .orElseThrow();
        // The eye is 60 degrees from the hair, so the light must be 120 from it.
        assertThat(brightest).isEqualTo(-40);
    }

    @Test
    void refusesADirectionThatHasNone() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FurSurface().setNormal(new Vector3f()))
                .withMessage("normal must not be the zero vector");
    }
}
