package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Test;

/** A host with its own shaders gets the material's shells from the chunks alone. */
@NeedsGl
class ShellChunksTest {
    private static final String VERTEX = """
        layout(location = 0) in vec3 position;
        layout(location = 1) in vec3 normal;
        uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
        uniform float count;
        centroid out vec4 data[FAKEFUR_SHELL_VEC4S];
        out vec3 light;
        void main() {
            FakeFurCoat coat = fakefurUnpackCoat(coatData, 0.0);
            vec3 eye = vec3(0, 0, 1);
            FakeFurRoot root = fakefurRoot(1000.0 * position, mat3(1), normal, -eye, eye, 300.0 / 256.0);
            FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, count);
            data = shell.data;
            FakeFurSurface surface = fakefurSurface(shell.normal, fakefurHairDirection(shell.normal, -eye, coat.lean), eye, vec3(0.3));
            light = fakefurPhysicalAmbient(fakefurPhysicalPrepare(coat, surface, FAKEFUR_NO_STRANDS), vec3(1), vec3(1));
            gl_Position = vec4((position + shell.offset / 1000.0) * vec3(1.0 / 0.15, 1.0 / 0.15, -1), 1);
        }""";
    private static final String FRAGMENT = """
        uniform sampler2D tufts;
        centroid in vec4 data[FAKEFUR_SHELL_VEC4S];
        in vec3 light;
        out vec4 color;
        void main() {
            FakeFurTuft tuft = fakefurTuft(tufts, data);
            if (tuft.alpha < 0.012) discard;
            color = vec4(fakefurTuftRadiance(tuft, vec3(0.3), light, vec3(0), 0.0), tuft.alpha);
        }""";

    private static ShaderSource source(String header, String body) {
        return new ShaderSource().add("host", "#version 330 core\n" + header + "\n" + FurShaders.source() + body);
    }

    @Test
    void theyDrawWhatTheMaterialDraws() {
        Globe globe = new Globe();
        globe.clear();
        FurMaterial fur = Globe.ready(Globe.builder(FurPresets.HUSKY));
        fur.bind(0);
        fur.draw(FurPass.SHELLS, globe::mesh);
        fur.unbind();
        float[] expected = globe.colors();

        int program =
                new ShaderProgram(source("#define FAKEFUR_VERTEX_SHADER", VERTEX), source("", FRAGMENT), false).name();
        float count = Shells.count(FurPresets.HUSKY, 256 / 300.0, Shells.DEFAULT_CAP);
        glUseProgram(program);
        glUniform4fv(glGetUniformLocation(program, "coatData"), CoatPacking.pack(FurPresets.HUSKY));
        glUniform1f(glGetUniformLocation(program, "count"), count);
        glBindTexture(GL_TEXTURE_2D, FurShaders.createTuftTexture());
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        globe.clear();
        globe.mesh((int) Math.ceil(count));
        assertThat(Globe.area(expected)).isGreaterThan(Globe.BARE_AREA / 2);
        assertThat(Globe.meanDifference(globe.colors(), expected)).isLessThan(3e-3);
    }
}
