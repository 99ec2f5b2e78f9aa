package org.fakefur.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TrimTest {
    // A large square, and a tiny triangle apart from it.
    private static final float[] POSITIONS = {
        0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0.5f, 0.5f, 0.3f, 0.51f, 0.5f, 0.3f, 0.5f, 0.51f, 0.3f
    };
    private static final int[] INDICES = {0, 1, 2, 2, 1, 3, 4, 5, 6};

    private static Trim trim() {
        return new Trim(POSITIONS, INDICES);
    }

    private static int[] bare(Trim trim) {
        float[] trims = trim.toArray();
        return IntStream.range(0, trims.length / 2)
                .filter(vertex -> trims[2 * vertex + 1] == 0)
                .toArray();
    }

    @Test
    void eachWayOfBaringTakesOnlyItsOwnVertices() {
        assertThat(trim().toArray()).containsOnly(1);
        assertThat(bare(trim().bareSmallPieces())).containsExactly(4, 5, 6);
        assertThat(bare(trim().bareVertices(1, 2))).containsExactly(1, 2);
        assertThat(bare(trim().bareSphere(new Vector3f(1, 1, 0), 0.1f))).containsExactly(3);
        int[] joints = new int[28];
        float[] weights = new float[28];
        joints[1] = joints[5] = 7;
        weights[0] = weights[5] = 0.3f;
        weights[1] = weights[4] = 0.7f;
        assertThat(bare(trim().bareBones(joints, weights, 7))).containsExactly(0);
    }

    @Test
    void aSphereShortensHairWithoutBaringIt() {
        assertThat(trim().shortenSphere(new Vector3f(), 0.2f, 0.25f).toArray()).startsWith(0.25f, 1, 1, 1);
    }

    @Test
    void anEmptyOrCollapsedMeshIsFine() {
        Vector3f up = new Vector3f(0, 1, 0);
        assertThat(new Trim(new float[0], new int[0])
                        .shortenLikeAnAnimal(up, up)
                        .bareSmallPieces()
                        .toArray())
                .isEmpty();
        assertThat(new Trim(new float[9], new int[] {0, 1, 2})
                        .shortenLikeAnAnimal(up, up)
                        .bareSmallPieces()
                        .toArray())
                .doesNotContain(Float.NaN)
                .hasSize(6);
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trim().bareVertices(5, 3))
                .withMessageContaining("number of vertices");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trim().bareBones(new int[4], new float[4], 0))
                .withMessageContaining("28 joints");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trim().bareSphere(new Vector3f(), -1))
                .withMessageContaining("radius");
    }

    @Test
    void namesAreJudgedByWholeWords() {
        assertThat(List.of(
                        "Eye_L",
                        "LeftEye",
                        "lEye",
                        "eyeballs",
                        "EYES.001",
                        "Bone_toung01 joint_15",
                        "IKTongue2",
                        "upperteeth",
                        "Collar",
                        "DEF-claw.R"))
                .allMatch(Trim::isUsuallyBare);
        assertThat(List.of(
                        "IrishSetter_Fur",
                        "Hawkeye_Body",
                        "Bone_R_eyelid_up",
                        "EyeBrow",
                        "eye_lid",
                        "diagnose",
                        "lCollar",
                        "collar.R",
                        "CollarBone",
                        ""))
                .noneMatch(Trim::isUsuallyBare);
    }
}
