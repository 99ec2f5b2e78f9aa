package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.examples.context.GlContext;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OtherDriversTest {
    private static final double TOLERANCE = 0.02;

    private static List<float[]> expected;

    @TempDir
    Path folder;

    @BeforeAll
    static void drawOnTheUsualDriver() {
        Requirements.mesa();
        try (GlContext context = GlContext.offscreen()) {
            expected = DriverSuite.draw();
        }
        assertThat(expected.stream().map(picture -> mean(picture, 0)))
                .allMatch(red -> red > 0.02)
                .doesNotHaveDuplicates();
    }

    private static double mean(float[] picture, int channel) {
        return IntStream.range(0, picture.length / 4)
                .mapToDouble(pixel -> picture[4 * pixel + channel])
                .average()
                .orElseThrow();
    }

    /** The mean difference between like pixels as a share of the reference's mean, in the channel where that is largest. */
    private static double error(float[] picture, float[] reference) {
        float[] differences = new float[reference.length];
        IntStream.range(0, differences.length).forEach(i -> differences[i] = Math.abs(picture[i] - reference[i]));
        return IntStream.range(0, 4)
                .mapToDouble(channel -> mean(differences, channel) / mean(reference, channel))
                .max()
                .orElseThrow();
    }

    @Test
    void aScrambledPictureIsNotTheSame() {
        // The first two are flat, so no order of their pixels differs.
        for (float[] picture : expected.subList(2, expected.size())) {
            float[] backwards = new float[picture.length];
            IntStream.range(0, picture.length)
                    .forEach(i -> backwards[i] = picture[picture.length - 4 - i / 4 * 4 + i % 4]);
            assertThat(error(backwards, picture)).isGreaterThan(TOLERANCE);
        }
    }

    private String drawsTheSame(String profile, Map<String, String> environment) throws Exception {
        Path file = folder.resolve("pictures.txt");
        try (ChildJvm suite = new ChildJvm(environment, DriverSuite.class.getName(), profile, file.toString())) {
            int status = suite.exitStatus();
            if (suite.output().contains("NoGlException")) {
                Requirements.unmet("there is no driver for " + environment);
            }
            assertThat(status).as(suite.output()).isZero();
            List<float[]> drawn = DriverSuite.read(file);
            // With GL's least buffers, as softpipe has, shells take the place of the last two pictures' hairs.
            int comparable = expected.size() - (suite.output().contains("texels in a buffer: 65536.") ? 2 : 0);
            for (int i = 0; i < comparable; i++) {
                assertThat(error(drawn.get(i), expected.get(i)))
                        .as("picture %d", i)
                        .isLessThan(TOLERANCE);
            }
            return suite.output();
        }
    }

    @Test
    void cappedAt33NothingNewerIsCalled() throws Exception {
        assertThat(drawsTheSame(
                        "core",
                        Map.of(
                                "MESA_GL_VERSION_OVERRIDE", "3.3",
                                "MESA_GLSL_VERSION_OVERRIDE", "330",
                                "MESA_SHADER_CACHE_DISABLE", "true",
                                "MESA_EXTENSION_OVERRIDE", "-GL_ARB_clip_control -GL_ARB_cull_distance")))
                .contains("OpenGL 3.3", "calls above 3.3: 0", "one that is meant: 1");
    }

    @Test
    void inACompatibilityProfile() throws Exception {
        assertThat(drawsTheSame("compatibility", Map.of())).contains("Compatibility");
    }

    @ParameterizedTest
    @ValueSource(strings = {"softpipe", "zink"})
    void on(String driver) throws Exception {
        assertThat(drawsTheSame("core", Map.of("GALLIUM_DRIVER", driver, "LIBGL_ALWAYS_SOFTWARE", "1")))
                .contains(driver);
    }
}
