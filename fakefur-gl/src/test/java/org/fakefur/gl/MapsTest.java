package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class MapsTest {
    private static final FurParameters SPARSE = FurPresets.DOG.with(FurParameter.DENSITY, 100);

    private Canvas canvas;

    @BeforeEach
    void createCanvas() {
        canvas = new Canvas();
    }

    @Test
    void aColourMapIsDecodedExactlyOnceWhateverItsFormat() {
        float[] expected;
        try (FurMaterial flat = Canvas.linear(SPARSE).build()) {
            expected = canvas.middle(flat.setColor(0.21586f, 0.21586f, 0.21586f), 0);
        }
        for (FurMaterialBuilder builder : List.of(
                Canvas.linear(SPARSE).map(FurMap.COLOR, Canvas.texture(GL_RGBA8, Canvas.grey(128))),
                Canvas.linear(SPARSE).map(FurMap.COLOR, Canvas.texture(GL_SRGB8_ALPHA8, Canvas.grey(128))),
                Canvas.linear(SPARSE)
                        .map(FurMap.COLOR, Canvas.texture(GL_SRGB8_ALPHA8, Canvas.grey(128)))
                        .colorMapEncoding(ColorEncoding.SRGB),
                Canvas.linear(SPARSE)
                        .map(FurMap.COLOR, Canvas.texture(GL_RGBA8, Canvas.grey(55)))
                        .colorMapEncoding(ColorEncoding.LINEAR),
                Canvas.linear(SPARSE).map(FurMap.COLOR, Canvas.texture(GL_RGBA16F, Canvas.grey(55))))) {
            assertThat(canvas.middle(builder, 0)).containsExactly(expected, within(2e-3f));
        }
    }

    @Test
    void aPlainTargetAndAnSrgbOneShowTheSamePicture() {
        float[] plain = new Canvas(GL_RGBA8).middle(FurMaterial.builder(SPARSE).detail(FurDetail.FAR), 0);
        glEnable(GL_FRAMEBUFFER_SRGB);
        Canvas srgb = new Canvas(GL_SRGB8_ALPHA8);
        srgb.middle(Canvas.linear(SPARSE), 0);
        glDisable(GL_FRAMEBUFFER_SRGB);
        float[] stored = new float[4];
        glReadPixels(8, 8, 1, 1, GL_RGBA, GL_FLOAT, stored);
        assertThat(stored).containsExactly(plain, within(1.5f / 255));
        assertThat(plain[0]).isBetween(0.3f, 0.9f);
    }

    @Test
    void aSmallTextureWithoutMipmapsIsNotBlackWhenMinified() {
        int[] white = new int[256];
        Arrays.fill(white, -1);
        assertThat(canvas.middle(Canvas.linear(SPARSE).map(FurMap.COLOR, Canvas.texture(GL_RGBA8, white)), 0)[0])
                .isGreaterThan(0.3f);
    }

    @Test
    void skinShowsBetweenHairsButBarePartsKeepTheirPaint() {
        FurMaterialBuilder builder = Canvas.linear(SPARSE)
                .skinColor(0, 0, 1)
                .map(FurMap.MASK, Canvas.texture(GL_R8, Canvas.grey(0), Canvas.grey(255)))
                .hook(FurHook.FINAL_COLOR, Canvas.finalColor("vec4(color.rgb, fragment.coverage)"));
        try (FurMaterial fur = builder.build()) {
            float[] pixels =
                    canvas.draw(fur.setColor(1, 0, 0).setLights(new FurLights().setAmbient(new Vector3f(1))), 0);
            assertThat(Canvas.pixel(pixels, 2, 8)).containsExactly(new float[] {1, 0, 0, 0}, within(0.05f));
            assertThat(Canvas.pixel(pixels, 13, 8)[2]).isGreaterThan(0.1f);
            assertThat(Canvas.pixel(pixels, 13, 8)[3]).isBetween(0.3f, 0.7f);
        }
    }

    @Test
    void wettingAndDryingMapsFollowThePapersTableAndTurnWithoutAPop() {
        int[] greys = IntStream.of(0, 100, 150, 200, 255, 50, 175, 230).toArray();
        FurMaterialBuilder builder = Canvas.linear(SPARSE)
                .map(
                        FurMap.WETTING,
                        Canvas.texture(
                                GL_R8, Arrays.stream(greys).map(Canvas::grey).toArray()))
                .map(
                        FurMap.DRYING,
                        Canvas.texture(
                                GL_R8,
                                IntStream.range(0, 8)
                                        .map(i -> Canvas.grey(greys[7 - i]))
                                        .toArray()))
                .hook(FurHook.FINAL_COLOR, Canvas.finalColor("vec4(fragment.wetness)"));
        try (FurMaterial fur = builder.build()) {
            assertThat(row(fur, 0)).containsOnly(0);
            assertThat(row(fur, 0.5f))
                    .containsExactly(new float[] {1, 0.75f, 0.5f, 0.25f, 0, 0.875f, 0.375f, 0.1136f}, within(1e-4f));
            float[] before = row(fur, 0.7f);
            for (float wetness = 0.69f; wetness > 0; wetness -= 0.01f) {
                float[] now = row(fur, wetness);
                for (int i = 0; i < now.length; i++) {
                    assertThat(before[i] - now[i])
                            .as("texel %d at %s", i, wetness)
                            .isBetween(-1e-5f, 0.0401f);
                }
                before = now;
            }
            assertThat(row(fur, 1)).containsOnly(1);
            assertThat(row(fur, 0.5f))
                    .containsExactly(new float[] {0.1136f, 0.375f, 0.875f, 0, 0.25f, 0.5f, 0.75f, 1}, within(1e-4f));
        }
    }

    @ParameterizedTest
    @CsvSource({"OBJECT, false", "TANGENT, false", "TANGENT, true"})
    void aTangentMapCombsTheHair(TangentSpace space, boolean tangentAttribute) {
        canvas.constant(3, 1, 0, 0, 1);
        assertThat(canvas.middle(combedBy(0xE633_80FF, space, tangentAttribute), 0))
                .containsExactly(combedAlong(205, -153, 1), within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void mirroredUvsMirrorTheComb(boolean tangentAttribute) {
        canvas.attribute(2, 1, 0, 0, 0, 1, 1, 0, 1);
        canvas.constant(3, -1, 0, 0, -1);
        assertThat(canvas.middle(combedBy(0xE633_80FF, TangentSpace.TANGENT, tangentAttribute), 0))
                .containsExactly(combedAlong(-205, -153, 1), within(1e-4f));
    }

    @ParameterizedTest
    @EnumSource(names = {"WETTING", "DRYING"})
    void withOneMapNothingGetsWetterWhileTheBodyDries(FurMap map) {
        FurMaterial fur = Canvas.linear(SPARSE)
                .map(map, Canvas.texture(GL_R8, Canvas.grey(0), Canvas.grey(255)))
                .hook(FurHook.FINAL_COLOR, Canvas.finalColor("vec4(fragment.wetness)"))
                .build();
        float[] before = row(fur, 0.99f);
        for (float wetness = 0.95f; wetness > 0; wetness -= 0.05f) {
            float[] now = row(fur, wetness);
            assertThat(List.of(before[0] - now[0], before[7] - now[7])).allMatch(drop -> drop > -1e-6f);
            before = now;
        }
    }

    @Test
    void greenCanBeFlipped() {
        assertThat(canvas.middle(
                        combedBy(0xE633_80FF, TangentSpace.TANGENT, false).flipGreen(true), 0))
                .containsExactly(combedAlong(205, 153, 1), within(1e-4f));
    }

    @Test
    void anyImageIsASafeTangentMap() {
        float[] uncombed = canvas.middle(Canvas.linear(SPARSE), 0);
        for (TangentSpace space : TangentSpace.values()) {
            assertThat(canvas.middle(combedBy(Canvas.grey(128), space, false), 0))
                    .containsExactly(uncombed, within(1e-4f));
            assertThat(canvas.middle(combedBy(0x8080_00FF, space, false), 0))
                    .containsExactly(combedAlong(1, 1, -255), within(1e-4f));
        }
        canvas.constant(2, 0.5f, 0.5f);
        assertThat(canvas.middle(combedBy(0xFF80_80FF, TangentSpace.TANGENT, false), 0))
                .as("collapsed UVs")
                .containsExactly(uncombed, within(1e-4f));
    }

    @Test
    void alphaBelowTheCutoffIsNotDrawn() {
        try (FurMaterial fur = Canvas.linear(SPARSE)
                .map(FurMap.COLOR, Canvas.texture(GL_RGBA8, 0xFFFFFF20, -1))
                .alphaCutoff(0.5f)
                .build()) {
            float[] pixels = canvas.draw(fur, 0);
            assertThat(List.of(Canvas.pixel(pixels, 2, 8)[3], Canvas.pixel(pixels, 13, 8)[3]))
                    .containsExactly(0f, 1f);
        }
    }

    @Test
    void unusableTexturesAreRefusedByName() {
        int cube = glGenTextures();
        glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
        int empty = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, empty);
        Map.of(
                        9999,
                        "is not a texture",
                        cube,
                        "must be a GL_TEXTURE_2D",
                        empty,
                        "has no image",
                        Canvas.texture(GL_SRGB8, 0),
                        "sRGB format")
                .forEach((texture, cause) -> assertThatIllegalArgumentException()
                        .isThrownBy(Canvas.linear(SPARSE).map(FurMap.WETTING, texture)::build)
                        .withMessageContaining("wetting map")
                        .withMessageContaining(cause));
    }

    private static FurMaterialBuilder combedBy(int texel, TangentSpace space, boolean tangentAttribute) {
        FurMaterialBuilder builder = Canvas.linear(SPARSE)
                .map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, texel))
                .tangentSpace(space);
        return tangentAttribute ? builder.attribute(FurAttribute.TANGENT, 3) : builder;
    }

    private float[] combedAlong(float x, float y, float z) {
        try (FurMaterial fur = Canvas.linear(SPARSE).build()) {
            return canvas.middle(fur.setComb(x, y, z), 0);
        }
    }

    private float[] row(FurMaterial fur, float wetness) {
        float[] pixels = canvas.draw(fur, wetness);
        float[] row = new float[8];
        for (int i = 0; i < row.length; i++) {
            row[i] = Canvas.pixel(pixels, 2 * i, 8)[0];
        }
        return row;
    }
}
