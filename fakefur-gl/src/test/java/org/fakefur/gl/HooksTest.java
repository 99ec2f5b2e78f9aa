package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsGl
class HooksTest {
    @Test
    void aHookAddsFogWithNoOtherChange() {
        Canvas canvas = new Canvas();
        Matrix4f view = new Matrix4f().translation(0, 0, -4);
        float[] clear = canvas.draw(Canvas.linear(FurPresets.DOG).build().setCamera(view, Canvas.FLAT), 0.5f);
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .hook(
                        FurHook.FINAL_COLOR,
                        "uniform float fog;\n"
                                + Canvas.finalColor("mix(vec4(1.0), color, exp(-fog * fragment.eyeDistance))"))
                .build();
        assertThat(canvas.draw(fur.setCamera(view, Canvas.FLAT), 0.5f)).containsExactly(clear, within(1e-6f));

        fur.bind(0.5f);
        glUniform1f(glGetUniformLocation(fur.program(), "fog"), 0.25f);
        float expected = 1 + (Canvas.pixel(clear, 8, 8)[0] - 1) / (float) Math.E;
        assertThat(Canvas.pixel(canvas.draw(), 8, 8)[0]).isCloseTo(expected, within(1e-3f));
    }

    @Test
    void aHookShadowsOneLightInOnePlace() {
        String hook =
                "float fakefurLightVisibility(int light, FakeFurFragment f) { return light == 1 && f.worldPosition.x < 5.0 ? 0.0 : 1.0; }";
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .hook(FurHook.LIGHT_VISIBILITY, hook)
                .build();
        fur.setModel(new Matrix4f().translation(5, 0, 0)).setCamera(new Matrix4f().translation(-5, 0, 0), Canvas.FLAT);
        fur.setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)).addDirectional(new Vector3f(0, 0, -1), new Vector3f(2)));
        float[] pixels = new Canvas().draw(fur, 0);
        assertThat(Canvas.pixel(pixels, 12, 8)[0] / Canvas.pixel(pixels, 3, 8)[0])
                .isCloseTo(3, within(1e-4f));
    }

    @Test
    void aHookDeformsAsTheModelMatrixWould() {
        String hook =
                "void fakefurDeform(inout FakeFurVertex v) { fakefurTransformVertex(v, mat4(0, 0.5, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)); }";
        Canvas canvas = new Canvas();
        float[] byMatrix = canvas.draw(
                Canvas.linear(FurPresets.DOG)
                        .build()
                        .setModel(new Matrix4f(0, 0.5f, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)),
                0);
        assertThat(canvas.draw(
                        Canvas.linear(FurPresets.DOG).hook(FurHook.DEFORM, hook).build(), 0))
                .containsExactly(byMatrix, within(1e-5f));
    }

    @Test
    void aCompileErrorNamesTheHooksOwnLine() {
        FurMaterialBuilder builder = Canvas.linear(FurPresets.DOG)
                .hook(FurHook.FINAL_COLOR, "\uFEFF// fog\r\n\r\n" + Canvas.finalColor("misspelt"));
        assertThatThrownBy(builder::build)
                .isInstanceOf(FurShaderException.class)
                .hasMessageContaining("FINAL_COLOR hook:3")
                .hasMessageContaining("misspelt");
    }

    @Test
    void aCompileErrorNamesTheMaterialsOwnFileAndLine() {
        List<String> lines = new ShaderSource()
                .addResource("material/output.glsl")
                .text()
                .lines()
                .toList();
        int line = 1
                + IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).contains("fakefurFinalColor("))
                        .findFirst()
                        .orElseThrow();
        assertThatThrownBy(Canvas.linear(FurPresets.DOG).hook(FurHook.FINAL_COLOR, "")::build)
                .hasMessageContaining("material/output.glsl:" + line);
    }

    @ParameterizedTest
    @CsvSource({
        "'0:4(12): error: x', 'b.glsl:2(12): error: x'",
        "'0(4) : error C1008: x', 'b.glsl:2 : error C1008: x'",
        "'ERROR: 0:2: x', 'ERROR: a.glsl:2: x'"
    })
    void everyVendorsLogIsUnderstood(String log, String expected) {
        assertThat(new ShaderSource()
                        .add("a.glsl", "1\n2\n")
                        .add("b.glsl", "1\n2")
                        .locate(log))
                .isEqualTo(expected);
    }
}
