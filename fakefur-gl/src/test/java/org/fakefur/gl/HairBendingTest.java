package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.ReferenceHair;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsGl
class HairBendingTest {
    private static FurMotion weightless() {
        return new FurMotion().setGravity(0, 0, 0);
    }

    /** How far the coat has shifted to the right, in pixels of area. */
    private static double shift(Globe globe, FurMaterial fur, FurMotion motion, float wetness) {
        double[] still = Globe.addedLeftAndRight(globe.draw(fur.setMotion(weightless()), wetness));
        double[] pushed = Globe.addedLeftAndRight(globe.draw(fur.setMotion(motion), wetness));
        return (pushed[1] - pushed[0]) - (still[1] - still[0]);
    }

    @Test
    void windAndGravityBendHairTheirWayAndWetHairMovesLess() {
        Globe globe = new Globe();
        FurMaterial fur = Globe.ready(Globe.builder(FurPresets.HUSKY));
        double dry = shift(globe, fur, weightless().setWind(6, 0, 0), 0);
        assertThat(dry).isGreaterThan(500);
        assertThat(shift(globe, fur, weightless().setWind(6, 0, 0), 1)).isBetween(0.0, dry / 2);
        assertThat(shift(globe, fur, new FurMotion().setGravity(-9.81f, 0, 0), 0))
                .isLessThan(-300);
        assertThat(shift(
                        globe,
                        fur.setCoat(FurPresets.HUSKY.with(FurParameter.FLEXIBILITY, 0)),
                        weightless().setWind(6, 0, 0),
                        0))
                .isZero();
    }

    @Test
    void hairTrailsBehindABodyOrABoneThatSpeedsUp() {
        Globe globe = new Globe();
        FurMotion body = weightless();
        FurMotion bone = weightless();
        for (int step = 0; step < 20; step++) {
            Matrix4f place = new Matrix4f().translation(5 * step * step * 1e-4f, 0, 0);
            body.advance(0.01, place);
            bone.advance(0.01, new Matrix4f(), new Matrix4f[] {new Matrix4f(), place});
        }
        double trailing = shift(globe, Globe.ready(Globe.builder(FurPresets.HUSKY)), body, 0);
        assertThat(trailing).isLessThan(-400);
        FurMaterial skinned = Globe.ready(Globe.builder(FurPresets.HUSKY).skinned(2));
        glVertexAttrib4f(5, 1, 0, 0, 0);
        glVertexAttrib4f(4, 1, 0, 0, 0);
        assertThat(shift(globe, skinned, bone, 0)).isCloseTo(trailing, withinPercentage(2));
        glVertexAttrib4f(4, 0, 0, 0, 0);
        assertThat(shift(globe, skinned, bone, 0))
                .as("on the bone that stood still")
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "3, 0, 0", "-40, 0, 0", "0, 1e6, 0", "0, 0, -1e3", "0, 0, 50"})
    void noPushStretchesAHairOrDrivesItIntoTheSkin(float x, float y, float z) {
        String measure = """
            vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
                FakeFurCoat coat = fakefurUnpackCoat(fakefurCoat, fragment.wetness);
                vec3 up = vec3(0, 0, 1);
                vec3 base;
                vec3 tip;
                float size = fakefurHairShape_(coat, FakeFurRoot(vec3(0), mat3(1), up, vec3(1, 0, 0), up, vec3(0), vec3(%s, %s, %s), 1.0, 1.0), base, tip);
                float run = 0.0;
                float lowest = 1.0;
                for (int i = 0; i < 64; i++) {
                    vec3 step = fakefurHairCurve_(base, tip, float(i + 1) / 64.0) - fakefurHairCurve_(base, tip, float(i) / 64.0);
                    run += length(step);
                    lowest = min(lowest, step.z);
                }
                return vec4(size * run, lowest, degrees(acos(base.z)), degrees(acos(tip.z)));
            }""".formatted(x, y, z);
        FurParameters coat = FurPresets.HUSKY.with(FurParameter.TOUSLE, 0).with(FurParameter.FLEXIBILITY, 45);
        for (int wet = 0; wet < 2; wet++) {
            float[] hair = new Canvas()
                    .middle(
                            Canvas.linear(coat)
                                    .attribute(FurAttribute.UV, 2)
                                    .map(FurMap.NORMAL, Canvas.texture(GL_RGBA8, 0x8080FFFF))
                                    .hook(FurHook.FINAL_COLOR, measure),
                            wet);
            ReferenceHair expected = coat.overcoat().hair(wet);
            assertThat((double) hair[0]).isCloseTo(expected.length(), withinPercentage(1));
            assertThat(hair[1]).isPositive();
            if (x == 0 && y == 0 && z == 0) {
                assertThat(new double[] {hair[2], hair[3]})
                        .containsExactly(new double[] {expected.baseLean(), expected.tipLean()}, within(0.1));
            }
        }
    }
}
