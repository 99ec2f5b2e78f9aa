package org.fakefur.examples.tools.hair;

import static org.assertj.core.api.Assertions.*;

import java.util.stream.DoubleStream;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@NeedsGl
@Tag("slow")
class HairFitTest {
    @Test
    void oneViewGivesALineThatFitsTheShader() {
        double[] gains = HairFit.fit(1);
        assertThat(DoubleStream.of(gains)).allMatch(gain -> Math.abs(gain) < 3).anyMatch(gain -> Math.abs(gain) > 0.02);
        String shipped = ShaderSource.read("hair/balance.glsl");
        assertThat(shipped.replaceAll("-?\\d\\.\\d+", "N"))
                .contains(HairFit.asGlsl(gains).replaceAll("-?\\d\\.\\d+", "N"));
    }
}
