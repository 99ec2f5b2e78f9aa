package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fakefur.examples.context.GlContext;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherDriversTest {
    private static double[] expected;

    @BeforeAll
    static void measureOnTheUsualDriver() {
        Requirements.mesa();
        try (GlContext context = GlContext.offscreen()) {
            expected = numbers(DriverSuite.measure());
        }
        assertThat(Arrays.stream(expected).boxed()).allMatch(red -> red > 0.02).doesNotHaveDuplicates();
    }

    private static double[] numbers(String line) {
        return Pattern.compile(" ")
                .splitAsStream(line)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static String drawsTheSame(String profile, Map<String, String> environment) throws Exception {
        try (ChildJvm suite = new ChildJvm(environment, DriverSuite.class.getName(), profile)) {
            int status = suite.exitStatus();
            if (suite.output().contains("NoGlException")) {
                Requirements.unmet("there is no driver for " + environment);
            }
            assertThat(status).as(suite.output()).isZero();
            double[] measured = numbers(suite.output().replaceFirst("(?s).*measured ([^\\n]*).*", "$1"));
            IntStream.range(0, expected.length)
                    .forEach(i ->
                            assertThat(measured[i]).as("picture %d", i).isCloseTo(expected[i], withinPercentage(2)));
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
