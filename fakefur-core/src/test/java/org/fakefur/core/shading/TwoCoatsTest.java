package org.fakefur.core.shading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.HairLayer;
import org.fakefur.core.ReferenceHair;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TwoCoatsTest {

    private static final Vector3f LIGHT = new Vector3f(0.3f, 0.4f, 0.8f);

    private static HairLayer layer(double length, double lean, double density) {
        return HairLayer.of(ReferenceHair.of(length, 0.02, 0.005).withLean(lean, lean), density);
    }

    private static FurParameters coat(HairLayer over, HairLayer under) {
        return FurParameters.builder().overcoat(over).undercoat(under).build();
    }

    private static PhysicalShading seen(FurParameters coat, double wetness) {
        return PhysicalShading.prepare(
                coat, wetness, new FurSurface().setColor(0.2f, 0.2f, 0.2f).setSkinColor(0.7f, 0.7f, 0.7f));
    }

    private static double radiance(FurParameters coat, double wetness) {
        return seen(coat, wetness).shade(LIGHT, new Vector3f()).x;
    }

    @Test
    void theSameHairsShadeAlikeInEitherLayer() {
        for (double wetness : new double[] {0, 0.4, 1}) {
            double expected = radiance(coat(layer(10, 50, 600), layer(10, 50, 0)), wetness);
            assertThat(radiance(coat(layer(10, 50, 200), layer(10, 50, 400)), wetness))
                    .isCloseTo(expected, withinPercentage(0.01));
            assertThat(radiance(coat(layer(30, 10, 0), layer(10, 50, 600)), wetness))
                    .isCloseTo(expected, withinPercentage(0.01));
        }
    }

    @Test
    void aRayMustPassBothLayersToReachTheSkin() {
        HairLayer over = layer(30, 60, 60);
        HairLayer under = layer(8, 35, 400);
        double passes = (1 - seen(coat(over, layer(8, 35, 0)), 0).coverage())
                * (1 - seen(coat(under, layer(8, 35, 0)), 0).coverage());
        assertThat(1 - seen(coat(over, under), 0).coverage()).isCloseTo(passes, within(0.03));
    }

    @Test
    void aFullOvercoatHidesTheUndercoatUntilItIsWet() {
        FurParameters upright =
                coat(FurPresets.HUSKY.overcoat(), layer(17, 5, 4000).withCollapse(0));
        FurParameters flat =
                coat(FurPresets.HUSKY.overcoat(), layer(17, 85, 4000).withCollapse(0));
        assertThat(radiance(upright, 0)).isCloseTo(radiance(flat, 0), withinPercentage(0.5));
        assertThat(Math.abs(radiance(upright, 1) / radiance(flat, 1) - 1)).isGreaterThan(0.03);
    }

    @Test
    void theFluffyPresetsHaveAShorterDenserUndercoatThatClings() {
        for (FurParameters coat : List.of(FurPresets.HUSKY, FurPresets.FOX, FurPresets.CAT)) {
            assertThat(coat.undercoat().density()).isGreaterThan(coat.overcoat().density());
            assertThat(coat.undercoat().hair(0).length())
                    .isLessThan(coat.overcoat().hair(0).length());
            assertThat(coat.undercoat().hair(1).height())
                    .isLessThan(coat.undercoat().hair(0).height() / 3);
            assertThat(FurParameters.builder()
                            .undercoat(coat.undercoat())
                            .build()
                            .undercoat())
                    .isEqualTo(coat.undercoat());
        }
    }
}
