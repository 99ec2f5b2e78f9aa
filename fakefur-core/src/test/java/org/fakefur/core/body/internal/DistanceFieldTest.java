package org.fakefur.core.body.internal;

import static org.assertj.core.api.Assertions.*;

import org.fakefur.core.internal.Opener;
import org.fakefur.fixtures.TestMesh;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistanceFieldTest {
    @ParameterizedTest
    @ValueSource(floats = {0.01f, 300})
    void itIsABallsDistanceAndNormalInAnyUnit(float radius) {
        DistanceField field =
                new DistanceField(Opener.open(TestMesh.ball(32, radius).plain().build()));
        int nearSkin = 0;
        for (int cell = 0; cell < field.texels.length / 4; cell++) {
            int row = cell / field.size.x();
            int slice = row / field.size.y();
            Vector3f place = new Vector3f()
                    .set(cell % field.size.x(), row % field.size.y(), slice)
                    .mul(field.spacing)
                    .add(field.corner);
            float distance = place.length() - radius;
            if (Math.abs(distance) < 3 * field.spacing) {
                nearSkin++;
                assertThat(Math.abs(field.texels[4 * cell + 3] - distance)).isLessThan(0.3f * field.spacing);
                assertThat(place.normalize()
                                .dot(field.texels[4 * cell], field.texels[4 * cell + 1], field.texels[4 * cell + 2]))
                        .isGreaterThan(0.85f);
            } else {
                assertThat(field.texels[4 * cell + 3] / distance).isBetween(0.8f, 1.2f);
            }
        }
        assertThat(nearSkin).isGreaterThan(10_000);
    }

    @Test
    void aRugHasOneToo() {
        DistanceField field = new DistanceField(
                Opener.open(TestMesh.sheet(4, (x, y) -> 0f).plain().build()));
        assertThat(field.texels.length).isLessThan(4 * 400_000);
        assertThat(field.texels[3]).isNegative();
        assertThat(field.texels[field.texels.length - 1]).isPositive();
    }
}
