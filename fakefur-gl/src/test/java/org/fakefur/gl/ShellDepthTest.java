package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class ShellDepthTest {
    private static final Matrix4fc BACK = new Matrix4f().translation(0, 0, -0.7f);

    private static FurMaterial husky() {
        return Globe.ready(Globe.builder(FurPresets.HUSKY));
    }

    private static long written(Globe globe) {
        float[] depths = globe.depths();
        return IntStream.range(0, depths.length).filter(i -> depths[i] < 1).count();
    }

    @ParameterizedTest
    @CsvSource({"SHADOW, 0, 0.9, 1.15", "SHADOW, 1, 0.75, 1.25", "DEPTH, 0, 0.45, 0.6", "DEPTH, 1, 0.45, 0.6"})
    void depthPassesHaveTheCoatsOutlineAndWriteNoColour(FurPass pass, float wetness, double least, double most) {
        Globe globe = new Globe();
        FurMaterial fur = husky();
        double added = Globe.area(globe.draw(fur, wetness)) - Globe.BARE_AREA;
        globe.clear();
        fur.draw(pass, globe::mesh);
        assertThat((written(globe) - Globe.BARE_AREA) / added).isBetween(least, most);
        assertThat(globe.colors()).containsOnly(0);
    }

    @Test
    void aShadowMapOfBackFacesHasFurToo() {
        Globe globe = new Globe();
        globe.clear();
        glCullFace(GL_FRONT);
        FurMaterial fur = husky();
        fur.bind(0);
        fur.draw(FurPass.SHADOW, globe::mesh);
        assertThat((double) written(globe)).isGreaterThan(1.15 * Globe.BARE_AREA);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aPrePassChangesNothingAndLeavesNoHalo(int samples) {
        Globe globe = new Globe(samples);
        FurMaterial fur = husky().setCamera(BACK, new Matrix4f().perspective(0.45f, 1, 0.1f, 10));
        float[] plain = globe.draw(fur, 0);
        globe.clear();
        fur.draw(FurPass.DEPTH, globe::mesh);
        float[] depths = samples == 0 ? globe.depths() : new float[0];
        glDepthFunc(GL_EQUAL);
        glDepthMask(false);
        fur.draw(globe::mesh);
        float[] after = globe.colors();
        assertThat(Globe.meanDifference(after, plain)).isLessThan(1e-3);
        assertThat(IntStream.range(0, depths.length).filter(i -> depths[i] < 1 && after[4 * i + 3] < 0.98))
                .as("pixels whose background is blocked but shows")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void reversedDepthGivesTheSamePicture(boolean orthographic) {
        Globe globe = new Globe();
        Matrix4f usual =
                orthographic ? new Matrix4f(Globe.ORTHOGRAPHIC) : new Matrix4f().perspective(0.45f, 1, 0.1f, 10);
        FurMaterial fur = husky().setCamera(BACK, usual);
        float[] expected = globe.draw(fur, 0);
        glClearDepth(0);
        glDepthFunc(GL_GREATER);
        fur.setCamera(BACK, new Matrix4f().scaling(1, 1, -1).mul(usual));
        assertThat(Globe.meanDifference(globe.draw(fur, 0), expected)).isLessThan(1e-4);
        globe.clear();
        fur.draw(FurPass.DEPTH, globe::mesh);
        glDepthFunc(GL_EQUAL);
        fur.draw(globe::mesh);
        assertThat(Globe.meanDifference(globe.colors(), expected))
                .as("after a pre-pass")
                .isLessThan(1e-3);
    }

    @Test
    void aCoatDoesNotShadowItself() {
        Globe globe = new Globe();
        globe.clear();
        FurMaterial caster = husky();
        caster.bind(0);
        caster.draw(FurPass.SHADOW, globe::mesh);
        caster.unbind();
        int map = Canvas.depthTexture(1, 1);
        glBindTexture(GL_TEXTURE_2D, map);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, Globe.SIZE, Globe.SIZE, GL_DEPTH_COMPONENT, GL_FLOAT, globe.depths());
        FurMaterial fur = Globe.ready(Globe.builder(FurPresets.HUSKY).map(FurMap.SHADOW, map))
                .setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)));
        double unshadowed = Globe.meanGreen(globe.draw(fur, 0));
        assertThat(Globe.meanGreen(globe.draw(fur.setShadow(0, Globe.ORTHOGRAPHIC), 0)))
                .isCloseTo(unshadowed, withinPercentage(1));
        fur.setShadow(0, new Matrix4f(Globe.ORTHOGRAPHIC).translate(0, 0, -0.5f));
        assertThat(Globe.meanGreen(globe.draw(fur, 0)))
                .as("behind another body")
                .isLessThan(0.2 * unshadowed);
    }
}
