package org.fakefur.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FurParametersTest {
    @ParameterizedTest
    @CsvSource({"paper_dachshund, 0.07, 0.09", "paper_dog, 0.17, 0.22", "paper_tiger, 0.25, 0.33"})
    void paperPresetsHoldThePapersTable(String name, double drySpecular, double wetSpecular) {
        FurParameters coat = FurPresets.byName().get(name);
        HairLayer layer = coat.overcoat();
        assertThat(List.of(layer.hair(0).length(), layer.hair(1).length())).containsExactly(2.40, 2.88);
        assertThat(List.of(layer.hair(0).baseRadius(), layer.hair(1).baseRadius()))
                .containsExactly(0.30, 0.31);
        assertThat(List.of(coat.diffuse(0), coat.diffuse(1))).containsExactly(1.00, 0.70);
        assertThat(List.of(coat.specular(0), coat.specular(1))).containsExactly(drySpecular, wetSpecular);
        assertThat(List.of(coat.exponent(0), coat.exponent(1))).containsExactly(10.0, 7.3);
        assertThat(coat.get(FurParameter.SKIN_DIFFUSE)).isEqualTo(1);
        assertThat(coat.get(FurParameter.REFLECTIVITY)).isEqualTo(1);
        assertThat(coat.get(FurParameter.TRANSMISSIVITY)).isEqualTo(0.02);
        assertThat(layer.density()).isEqualTo(500);
        assertThat(layer.hairArea(0)).isCloseTo(3.6, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"dachshund, paper_dachshund", "dalmatian, paper_dachshund", "dog, paper_dog", "tiger, paper_tiger"})
    void everydayPresetsPutThePapersReflectanceOnRealHair(String name, String paperName) {
        FurParameters coat = FurPresets.byName().get(name);
        FurParameters paper = FurPresets.byName().get(paperName);
        assertThat(coat.toBuilder().overcoat(paper.overcoat()).build()).isEqualTo(paper);
        assertThat(coat.overcoat().hair(0).baseRadius()).isBetween(0.03, 0.05);
        assertThat(coat.overcoat().wetLengthScale()).isBetween(1.0, 1.02);
        assertThat(coat.overcoat().wetRadiusScale()).isBetween(1.15, 1.20);
    }

    @Property(seed = "1")
    void wetnessMovesFiveParametersLinearly(@ForAll @DoubleRange(min = 0, max = 1) double wetness) {
        FurParameters coat = FurPresets.PAPER_DOG;
        assertThat(coat.overcoat().hair(wetness).length()).isCloseTo(2.40 + 0.48 * wetness, within(1e-12));
        assertThat(coat.overcoat().hair(wetness).baseRadius()).isCloseTo(0.30 + 0.01 * wetness, within(1e-12));
        assertThat(coat.diffuse(wetness)).isCloseTo(1 - 0.3 * wetness, within(1e-12));
        assertThat(coat.specular(wetness)).isCloseTo(0.17 + 0.05 * wetness, within(1e-12));
        assertThat(coat.exponent(wetness)).isCloseTo(10 - 2.7 * wetness, within(1e-12));
    }

    @Test
    void wetnessIsClampedButNaNIsRefused() {
        assertThat(FurPresets.DOG.diffuse(1.3)).isEqualTo(FurPresets.DOG.diffuse(1));
        assertThat(FurPresets.DOG.diffuse(Double.NEGATIVE_INFINITY)).isEqualTo(FurPresets.DOG.diffuse(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FurPresets.DOG.diffuse(Double.NaN))
                .withMessage("wetness must be a number from 0 to 1, was NaN");
    }

    @ParameterizedTest
    @EnumSource(FurParameter.class)
    void everyParameterTakesItsTypicalRangeAndRefusesNonsense(FurParameter parameter) {
        for (double good : new double[] {parameter.typicalMin(), parameter.typicalMax()}) {
            assertThat(FurPresets.DOG.with(parameter, good).get(parameter)).isEqualTo(good);
        }
        for (String bad : List.of("-7", "10000000", "NaN", "Infinity")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> FurPresets.DOG.with(parameter, Double.parseDouble(bad)))
                    .withMessage(parameter.label() + " must be " + parameter.limits() + ", was " + bad);
        }
    }

    @Test
    void aHairIsCheckedOnConstruction() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ReferenceHair.of(-1, 0.04, 0))
                .withMessage("hair length must be above 0 and at most 1000 mm, was -1");
    }

    @Test
    void hairIsShadedAlongTheMeanOfItsTwoDirections() {
        ReferenceHair hair = ReferenceHair.of(10, 0.04, 0).withLean(20, 80);
        Vector3f mean = hair.baseDirection(new Vector3f()).add(hair.tipDirection(new Vector3f()));
        assertThat(Math.toDegrees(Math.atan2(mean.x, mean.z))).isCloseTo(hair.meanLean(), within(1e-4));
    }

    @Test
    void aBuilderCannotChangeWhatItBuilt() {
        FurParametersBuilder builder = FurPresets.DOG.toBuilder();
        FurParameters built = builder.build();
        assertThat(builder.set(FurParameter.DENSITY, 5).build()).isNotEqualTo(built);
        assertThat(built).isEqualTo(FurPresets.DOG).hasSameHashCodeAs(FurPresets.DOG);
    }
}
