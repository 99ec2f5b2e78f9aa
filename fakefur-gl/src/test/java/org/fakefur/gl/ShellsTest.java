package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.gl.internal.scene.PackedLights;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class ShellsTest {
    private static FurMaterialBuilder husky() {
        return Globe.builder(FurPresets.HUSKY);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void theDryOutlineIsFuzzyAndSoakingTakesMostOfIt(int samples) {
        Globe globe = new Globe(samples);
        FurMaterial fur = Globe.ready(husky());
        float[] dry = globe.draw(fur, 0);
        double added = Globe.area(dry) - Globe.BARE_AREA;
        assertThat(added).isGreaterThan(0.2 * Globe.BARE_AREA);
        long partlyCovered = IntStream.range(0, dry.length / 4)
                .filter(i -> dry[4 * i + 3] > 0.1 && dry[4 * i + 3] < 0.9)
                .count();
        assertThat(partlyCovered).as("a soft band, wider than 3 pixels").isGreaterThan(3 * 600);
        assertThat(1 - (Globe.area(globe.draw(fur, 1)) - Globe.BARE_AREA) / added)
                .as("the share that soaking removes")
                .isCloseTo(0.68, within(0.02));
        assertThat(globe.draw(fur, 0)).as("dry again").isEqualTo(dry);
    }

    @Test
    void halfABodyCanBeSoaked() {
        double[] added = Globe.addedLeftAndRight(new Globe()
                .draw(
                        Globe.ready(
                                husky().map(FurMap.WETTING, Canvas.texture(GL_R8, Canvas.grey(0), Canvas.grey(255)))),
                        0.5f));
        assertThat(added[0]).isBetween(0.0, added[1] / 2);
    }

    @Test
    void soakedLocksRevealWhatIsUnderThem() {
        Globe globe = new Globe();
        FurMaterial fur = Globe.ready(husky()).setComb(0, -1, 0);
        double[] open = new double[2];
        for (int wet = 0; wet < 2; wet++) {
            globe.clear();
            fur.bind(wet);
            fur.draw(FurPass.SHELLS, globe::mesh);
            open[wet] = 1
                    - Globe.sum(globe.colors(), 3, i -> Math.abs(i % 256 - 128) < 40 && Math.abs(i / 256 - 128) < 40)
                            / (79 * 79);
        }
        assertThat(open[1]).isGreaterThan(0.3).isGreaterThan(1.15 * open[0]);
    }

    @Test
    void aMaskALengthMapAndATrimEachShapeTheCoat() {
        Globe globe = new Globe();
        double full = Globe.addedLeftAndRight(globe.draw(Globe.ready(husky()), 0))[1];
        int bareLeft = Canvas.texture(GL_R8, Canvas.grey(0), Canvas.grey(255));
        int shortLeft = Canvas.texture(GL_R8, Canvas.grey(128), Canvas.grey(255));
        globe.attribute(6, 2, (normal, channel) -> normal.x() < 0 ? 0f : 1);
        for (FurMaterialBuilder builder :
                List.of(husky().map(FurMap.MASK, bareLeft), husky().attribute(FurAttribute.TRIM, 6))) {
            double[] added = Globe.addedLeftAndRight(globe.draw(Globe.ready(builder), 0));
            assertThat(added[0]).isCloseTo(0, within(0.04 * full));
            assertThat(added[1]).isCloseTo(full, withinPercentage(6));
        }
        assertThat(Globe.addedLeftAndRight(globe.draw(Globe.ready(husky().map(FurMap.LENGTH, shortLeft)), 0))[0])
                .isBetween(0.3 * full, 0.6 * full);
    }

    @Test
    void aTrimBaresTheSkinAsAMaskDoes() {
        Globe globe = new Globe();
        globe.attribute(6, 2, (normal, channel) -> 0f);
        float[] masked = globe.draw(Globe.ready(husky().map(FurMap.MASK, Canvas.texture(GL_R8, 0))), 0);
        assertThat(Globe.meanDifference(globe.draw(Globe.ready(husky().attribute(FurAttribute.TRIM, 6)), 0), masked))
                .isLessThan(1e-4);
    }

    @Test
    void theCountFollowsTheHairsLengthInPixelsUnderTheCap() {
        Globe globe = new Globe();
        globe.clear();
        FurMaterial fur =
                Globe.ready(husky()).setBounds(new Vector3f(), Globe.RADIUS).setMaxShells(12);
        Matrix4f lens = new Matrix4f().perspective(0.5f, 1, 0.01f, 100);
        List<Float> counts = new ArrayList<>();
        for (float distance = 0.05f; distance < 30; distance *= 1.01f) {
            List<Integer> draws = new ArrayList<>();
            fur.setCamera(new Matrix4f().translation(0, 0, -distance), lens).bind(0);
            float count = fur.draw(draws::add);
            assertThat(draws).isEqualTo(count == 0 ? List.of(1) : List.of(1, (int) Math.ceil(count)));
            if (!counts.isEmpty()) {
                assertThat(counts.get(counts.size() - 1) - count).isBetween(0f, 0.2f);
            }
            counts.add(count);
        }
        assertThat(counts).startsWith(12f).endsWith(0f);
    }

    @Test
    void aWorldInCentimetresFarFromTheOriginGetsTheSameCoat() {
        Globe globe = new Globe();
        float[] expected = globe.draw(Globe.ready(husky()), 0);
        FurMaterial fur = Globe.ready(husky())
                .setUnitsPerMeter(100)
                .setModel(new Matrix4f().translation(1e6f, 0, 0).scale(100))
                .setCamera(new Matrix4f().translation(-1e6f, 0, 0), new Matrix4f(Globe.ORTHOGRAPHIC).scale(0.01f));
        assertThat(Globe.meanDifference(globe.draw(fur, 0), expected)).isLessThan(1e-3);
    }

    @Test
    void shellsFollowTheBones() {
        Globe globe = new Globe();
        glVertexAttrib4f(4, 0, 0, 0, 0);
        glVertexAttrib4f(5, 1, 0, 0, 0);
        Matrix4f pose = new Matrix4f().translation(0.01f, 0, 0).rotateXYZ(0.4f, 1, 0.2f);
        float[] moved = globe.draw(Globe.ready(husky()).setModel(pose), 0);
        assertThat(Globe.meanDifference(
                        globe.draw(Globe.ready(husky().skinned(1)).setBones(new Matrix4f[] {pose}), 0), moved))
                .isLessThan(1e-3);
    }

    @Test
    void aBodyScaledToNothingLeavesNoHairBehind() {
        FurMaterial fur = Globe.ready(husky()).setMeshUnitsPerMeter(1).setModel(new Matrix4f().scaling(1e-6f));
        assertThat(Globe.area(new Globe().draw(fur, 0))).isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 5, 64})
    void anyCountKeepsTheFarFieldsMean(int count) {
        Globe globe = new Globe(4);
        FurMaterial far = Globe.ready(husky().detail(FurDetail.FAR));
        FurMaterial fur = Globe.ready(husky().detail(FurDetail.SHELLS)).setMaxShells(count);
        for (float wetness : new float[] {0, 0.5f, 1}) {
            assertThat(Globe.meanGreen(globe.draw(fur, wetness)))
                    .isCloseTo(Globe.meanGreen(globe.draw(far, wetness)), withinPercentage(4));
        }
    }

    @Test
    void aPlainDrawAfterBindShowsStrandsWithNoHoleForShells() {
        Globe globe = new Globe();
        float[] strands = globe.draw(Globe.ready(husky().detail(FurDetail.STRANDS)), 0);
        FurMaterial fur = Globe.ready(husky());
        globe.draw(fur, 0);
        globe.clear();
        globe.mesh(1);
        assertThat(Globe.meanDifference(globe.colors(), strands)).isLessThan(1e-4);
    }

    @ParameterizedTest
    @EnumSource(FurShading.class)
    void lightingEachPixelAgreesWithLightingEachVertex(FurShading shading) {
        Globe globe = new Globe();
        FurMaterialBuilder builder = husky().shading(shading).detail(FurDetail.AUTO);
        float[] perVertex = globe.draw(Globe.ready(builder).setLights(daylight()), 0.3f);
        assertThat(Globe.meanDifference(
                        globe.draw(Globe.ready(builder.perPixelShells(true)).setLights(daylight()), 0.3f), perVertex))
                .isBetween(1e-7, 2e-3);
    }

    @Test
    void hooksReachTheShellsWithTheirUniforms() {
        Globe globe = new Globe();
        FurMaterial fur = Globe.ready(husky().hook(
                                FurHook.LIGHT_VISIBILITY,
                                "float fakefurLightVisibility(int light, FakeFurFragment f) { return gl_FragCoord.x < 128.0 ? 0.0 : 1.0; }")
                        .hook(FurHook.FINAL_COLOR, "uniform float red;" + Canvas.finalColor("vec4(red, color.gba)")))
                .setLights(Canvas.lightFrom(new Vector3f(0, 0, 1)));
        globe.clear();
        fur.bind(0);
        fur.draw(instances -> {
            glUniform1f(glGetUniformLocation(fur.program(), "red"), 2);
            globe.mesh(instances);
        });
        float[] pixels = globe.colors();
        assertThat(Globe.sum(pixels, 0, i -> true)).isCloseTo(2 * Globe.area(pixels), withinPercentage(0.5));
        assertThat(Globe.sum(pixels, 1, i -> i % Globe.SIZE < 128)).isZero();
        assertThat(Globe.meanGreen(pixels)).isPositive();
    }

    @Test
    void badCallsSayWhatToChange() {
        FurMaterial fur = husky().build();
        assertThatIllegalStateException()
                .isThrownBy(() -> fur.draw(instances -> {}))
                .withMessageContaining("bind(wetness)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setMaxShells(65))
                .withMessageContaining("0 to 64");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setBounds(new Vector3f(), Float.NaN))
                .withMessageContaining("radius");
        FurMaterialBuilder combed = husky().map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, -1));
        combed.build();
        assertThatIllegalArgumentException()
                .isThrownBy(combed.detail(FurDetail.AUTO)::build)
                .withMessageContaining("FurAttribute.TANGENT");
    }

    private static FurLights daylight() {
        FurLights lights = new FurLights();
        lights.packed.copyFrom(PackedLights.daylight());
        return lights;
    }
}
