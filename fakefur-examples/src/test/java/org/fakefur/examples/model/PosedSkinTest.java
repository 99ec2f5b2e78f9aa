package org.fakefur.examples.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.fakefur.examples.animals.Animal;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PosedSkinTest {
    @Test
    void aBrushOnAPosedAnimalLandsOnTheSameSkinAtRest() {
        Model dog = Animal.DOG.generate();
        Matrix4fc[] rest = dog.skeleton().pose(null, 0);
        Matrix4f moved = new Matrix4f().translation(1, 2, 3).rotateX(1);
        Matrix4fc[] posed =
                Arrays.stream(rest).map(bone -> moved.mul(bone, new Matrix4f())).toArray(Matrix4fc[]::new);
        Vector3f eye = new Vector3f(1, 0.42f, 0.05f);
        Vector3f ray = new Vector3f(-1, 0, 0);

        PosedSkin.Point still = new PosedSkin(dog, rest, new float[0]).meet(eye, ray);
        PosedSkin skin = new PosedSkin(dog, posed, new float[0]);
        PosedSkin.Point point =
                skin.meet(moved.transformPosition(eye, new Vector3f()), moved.transformDirection(ray, new Vector3f()));

        assertThat(still.posed().x).as("the near flank").isPositive();
        assertThat(point.atRest().distance(still.atRest())).isLessThan(1e-4f);
        assertThat(point.posed().distance(moved.transformPosition(still.posed(), new Vector3f())))
                .isLessThan(1e-4f);
        assertThat(skin.meet(eye, ray)).as("where it stood").isNull();
    }
}
