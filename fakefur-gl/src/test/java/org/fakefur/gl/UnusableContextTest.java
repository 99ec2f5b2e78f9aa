package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** Each case runs in a process of its own, where a native crash would show. */
class UnusableContextTest {
    public static void main(String[] args) {
        switch (args[0]) {
            case "old" -> EglContext.open(2, 1, false);
            case "released" -> {
                GlContext context = GlContext.offscreen();
                GLCapabilities stale = GL.getCapabilities();
                context.close();
                GL.setCapabilities(stale);
            }
            default -> {}
        }
        try {
            FurMaterial.create(FurPresets.DOG);
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "none, 4.5, no OpenGL context is current",
        "released, 3.3, no OpenGL context is current",
        "old, 2.1, 'needs OpenGL 3.3 or newer, but this context is 2.1'"
    })
    void creationSaysWhatIsWrong(String situation, String version, String message) throws Exception {
        Requirements.mesa();
        try (ChildJvm child = new ChildJvm(
                Map.of("MESA_GL_VERSION_OVERRIDE", version, "MESA_SHADER_CACHE_DISABLE", "true"),
                getClass().getName(),
                situation)) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
            assertThat(child.output()).contains(message);
        }
    }
}
