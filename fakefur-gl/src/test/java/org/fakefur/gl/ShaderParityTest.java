package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurParametersBuilder;
import org.fakefur.core.FurPresets;
import org.fakefur.core.HairLayer;
import org.fakefur.core.ReferenceHair;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.shading.FurSurface;
import org.fakefur.core.shading.GoldmanShading;
import org.fakefur.core.shading.PhysicalShading;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the GLSL and the Java equations together. */
@NeedsGl
class ShaderParityTest {
    private final Random random = new Random(1);

    /** With a map the coat is worked out for each fragment, and without one for each vertex. */
    private static FurMaterial material(FurShading shading, boolean perFragment) {
        FurMaterialBuilder builder = Canvas.linear(FurPresets.DOG)
                .shading(shading)
                .skinColor(0.6f, 0.3f, 0.2f)
                .hook(FurHook.FINAL_COLOR, Canvas.finalColor("vec4(color.rgb, fragment.coverage)"));
        return (perFragment ? builder.map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, Canvas.grey(128))) : builder)
                .build();
    }

    @ParameterizedTest
    @CsvSource({"PHYSICAL, false", "PHYSICAL, true", "GOLDMAN, false", "GOLDMAN, true"})
    void theShaderMatchesTheCpuOnRandomCoatsAndDirections(FurShading shading, boolean perFragment) {
        Canvas canvas = new Canvas();
        try (FurMaterial fur = material(shading, perFragment)) {
            for (int i = 0; i < 2000; i++) {
                FurParameters coat = randomCoat();
                float wetness = random.nextFloat();
                Vector3f normal = randomDirection();
                Vector3f comb = randomDirection();
                Vector3f toEye = randomDirection();
                Vector3f toLight = randomDirection();
                Vector3f color = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat());
                fur.setCoat(coat)
                        .setColor(color.x, color.y, color.z)
                        .setLights(Canvas.lightFrom(toLight).setAmbient(new Vector3f(0.25f)));
                float[] gpu = shade(canvas, fur, wetness, normal, comb, toEye);

                FurSurface surface = new FurSurface()
                        .setNormal(normal)
                        .setComb(comb)
                        .setToEye(toEye)
                        .setColor(color.x, color.y, color.z)
                        .setSkinColor(0.6f, 0.3f, 0.2f);
                Vector4f expected = onCpu(shading, coat, wetness, surface, toLight);
                for (int channel = 0; channel < 4; channel++) {
                    assertThat(gpu[channel])
                            .as("case %d, channel %d", i, channel)
                            .isCloseTo(expected.get(channel), within(1e-3f * Math.max(1, expected.get(channel))));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"PHYSICAL, false", "PHYSICAL, true", "GOLDMAN, false", "GOLDMAN, true"})
    void degenerateDirectionsStayFiniteOnBothSides(FurShading shading, boolean perFragment) {
        Canvas canvas = new Canvas();
        Vector3f normal = new Vector3f(0, 0, 1);
        List<FurParameters> coats = List.of(
                FurPresets.DOG,
                FurPresets.DOG.with(FurParameter.DENSITY, 0),
                FurPresets.DOG.with(FurParameter.BASE_LEAN, 0).with(FurParameter.TIP_LEAN, 0),
                FurParameters.builder()
                        .overcoat(HairLayer.of(ReferenceHair.of(1000, 5, 5).withLean(89, 89), 200_000)
                                .withSwelling(10, 10))
                        .exponent(1000, 1000)
                        .build());
        try (FurMaterial fur = material(shading, perFragment)) {
            for (FurParameters coat : coats) {
                Vector3f hair = new Vector3f(normal)
                        .rotateY((float) Math.toRadians(coat.overcoat().hair(1).meanLean()));
                List<Vector3f> directions = Stream.of(normal, hair, new Vector3f(1, 0, 0), new Vector3f(0, 1, 0))
                        .flatMap(each -> Stream.of(each, each.negate(new Vector3f())))
                        .toList();
                for (Vector3f comb : List.of(normal, new Vector3f(1, 0, 0))) {
                    for (Vector3f toEye : directions) {
                        for (Vector3f toLight : directions) {
                            float[] gpu = shade(
                                    canvas,
                                    fur.setCoat(coat).setLights(Canvas.lightFrom(toLight)),
                                    1,
                                    normal,
                                    comb,
                                    toEye);
                            Vector4f cpu = onCpu(
                                    shading,
                                    coat,
                                    1,
                                    new FurSurface().setComb(comb).setToEye(toEye),
                                    toLight);
                            assertThat(new Vector4f(gpu).isFinite() && cpu.isFinite())
                                    .as("eye %s, light %s, %s", toEye, toLight, coat)
                                    .isTrue();
                        }
                    }
                }
            }
        }
    }

    @Test
    void aPartlyBareSurfaceMatchesTheCpu() {
        Canvas canvas = new Canvas();
        for (int grey : new int[] {0, 30, 160}) {
            FurMaterial fur = Canvas.linear(FurPresets.DOG)
                    .map(FurMap.MASK, Canvas.texture(GL_R8, Canvas.grey(grey)))
                    .build()
                    .setColor(0.5f, 0.5f, 0.5f);
            for (int i = 0; i < 100; i++) {
                Vector3f toEye = randomDirection();
                Vector3f toLight = randomDirection();
                Vector3f normal = new Vector3f(toEye).add(toLight).fma(0.3f, randomDirection());
                Vector3f comb = randomDirection();
                float gpu = shade(
                        canvas,
                        fur.setLights(Canvas.lightFrom(toLight).setAmbient(new Vector3f(0.25f))),
                        0.6f,
                        normal,
                        comb,
                        toEye)[0];
                FurSurface surface = new FurSurface()
                        .setNormal(normal)
                        .setComb(comb)
                        .setToEye(toEye)
                        .setColor(0.5f, 0.5f, 0.5f)
                        .setSkinColor(0.5f, 0.5f, 0.5f)
                        .setMask(grey / 255f);
                float cpu = onCpu(FurShading.PHYSICAL, FurPresets.DOG, 0.6, surface, toLight).x;
                assertThat(gpu).isCloseTo(cpu, within(1e-3f * Math.max(1, cpu)));
            }
        }
    }

    @Test
    void theChunksCompileAloneAndDeclareNothingButPrefixedNames() {
        String source = FurShaders.source();
        int shader = glCreateShader(GL_FRAGMENT_SHADER);
        glShaderSource(shader, "#version 330 core\n" + source + "void main() {}");
        glCompileShader(shader);
        assertThat(glGetShaderi(shader, GL_COMPILE_STATUS))
                .as(glGetShaderInfoLog(shader))
                .isEqualTo(GL_TRUE);
        List<String> declarations = source.lines()
                .filter(line -> line.matches("\\w.*|\\s*#\\s*(define|version).*"))
                .toList();
        assertThat(declarations)
                .anyMatch(line -> line.startsWith("FakeFurCoat fakefurUnpackCoat("))
                .allMatch(line -> line.matches("(const )?(?!uniform|in |out )\\S+ (fakefur|FakeFur|FAKEFUR_).*"));
    }

    /** The square always faces the camera; its normal attribute is what the shader sees. */
    private static float[] shade(
            Canvas canvas, FurMaterial fur, float wetness, Vector3f normal, Vector3f comb, Vector3f toEye) {
        Matrix4f view = new Matrix4f().lookAlong(toEye.negate(new Vector3f()), new Vector3f(0.3f, 0.8f, 0.52f));
        Matrix4f worldFromView = view.invert(new Matrix4f());
        float[] corners = new float[12];
        for (int i = 0; i < 4; i++) {
            Vector3f corner = worldFromView.transformPosition(new Vector3f(i % 2 == 0 ? -1 : 1, i < 2 ? -1 : 1, 0));
            System.arraycopy(new float[] {corner.x, corner.y, corner.z}, 0, corners, 3 * i, 3);
        }
        canvas.attribute(0, corners);
        canvas.constant(1, normal.x, normal.y, normal.z);
        fur.setCamera(view, Canvas.FLAT).setComb(comb.x, comb.y, comb.z).bind(new WetnessTracker(wetness, 0));
        float[] pixel = Canvas.pixel(canvas.draw(), 8, 8);
        assertThat(pixel[0] + pixel[1] + pixel[2]).isNotNegative();
        return pixel;
    }

    /** Radiance under the light and an ambient light of 0.25, and coverage. */
    private static Vector4f onCpu(
            FurShading shading, FurParameters coat, double wetness, FurSurface surface, Vector3f toLight) {
        if (shading == FurShading.GOLDMAN) {
            GoldmanShading cpu = GoldmanShading.prepare(coat, wetness, surface);
            return new Vector4f(
                    cpu.shade(toLight, new Vector3f()).fma(0.25f, cpu.ambient(new Vector3f())), (float) cpu.coverage());
        }
        PhysicalShading cpu = PhysicalShading.prepare(coat, wetness, surface);
        return new Vector4f(
                cpu.shade(toLight, new Vector3f()).fma(0.25f, cpu.ambient(new Vector3f())), (float) cpu.coverage());
    }

    private FurParameters randomCoat() {
        FurParametersBuilder coat = FurParameters.builder();
        for (FurParameter parameter : FurParameter.values()) {
            // Colours along the hair change what both are given, not how they shade it.
            if (!parameter.key().startsWith("color.")) {
                coat.set(parameter, random.nextDouble(parameter.typicalMin(), parameter.typicalMax()));
            }
        }
        return coat.build();
    }

    private Vector3f randomDirection() {
        return new Vector3f()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }
}
