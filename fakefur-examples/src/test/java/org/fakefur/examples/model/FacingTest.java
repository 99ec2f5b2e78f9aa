package org.fakefur.examples.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.examples.Gltf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every body here is made facing +z. */
class FacingTest {
    private static final List<Axis> QUARTERS = List.of(Axis.PLUS_Z, Axis.PLUS_X, Axis.MINUS_Z, Axis.MINUS_X);

    private final List<Part> parts = new ArrayList<>();
    private final List<Skeleton.Node> nodes = new ArrayList<>();

    private void blob(String name, int rings, float x, float y, float z, float width, float height, float depth) {
        Mesh mesh =
                Gltf.ball(rings).transformed(new Matrix4f().translation(x, y, z).scale(width, height, depth));
        parts.add(new Part(mesh, Surface.plain(new Vector3f(1)), name));
    }

    private void bone(String name, float x, float y, float z) {
        nodes.add(new Skeleton.Node(name, -1, new Matrix4f().translation(x, y, z)));
    }

    private Axis guess(String file, int quarters) {
        List<Skeleton.Bone> bones = IntStream.range(0, nodes.size())
                .mapToObj(node -> new Skeleton.Bone(node, new Matrix4f()))
                .toList();
        Model model = new Model(file, parts, new Skeleton(nodes, bones), List.of())
                .transformed(new Matrix4f().rotateY(quarters * (float) Math.PI / 2));
        return Facing.guess(model, model.bounds(), Axis.PLUS_Y);
    }

    private List<Axis> guesses(String file) {
        return IntStream.range(0, 4).mapToObj(quarters -> guess(file, quarters)).toList();
    }

    /** The same from the front as from behind. */
    private void biped(float armSpan) {
        blob("", 8, 0, 1.5f, 0, 0.15f, 0.15f, 0.15f);
        blob("", 8, 0, 1, 0, 0.2f, 0.4f, 0.13f);
        for (int side : new int[] {-1, 1}) {
            blob("", 8, side * armSpan / 4, 1.25f, 0, armSpan / 4, 0.05f, 0.05f);
            blob("", 8, side * 0.1f, 0.35f, 0, 0.07f, 0.35f, 0.07f);
        }
    }

    /** Its thin, raised tail has most of the vertices. */
    private void quadruped() {
        blob("", 8, 0, 0.3f, 0, 0.12f, 0.12f, 0.3f);
        blob("", 6, 0, 0.5f, 0.35f, 0.1f, 0.1f, 0.12f);
        blob("", 24, 0, 0.5f, -0.4f, 0.02f, 0.02f, 0.15f);
        IntStream.range(0, 4)
                .forEach(leg ->
                        blob("", 6, leg % 2 == 0 ? 0.08f : -0.08f, 0.12f, leg < 2 ? 0.2f : -0.2f, 0.03f, 0.12f, 0.03f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.7f, 1.65f, 2.3f})
    void aBipedDoesNotFaceAlongItsArms(float armSpan) {
        biped(armSpan);
        assertThat(List.of(guess("a.glb", 0), guess("a.obj", 0))).containsOnly(Axis.PLUS_Z);
        blob("", 8, 0.3f, 1.55f, 0, 0.05f, 0.3f, 0.05f);
        assertThat(guess("a.glb", 0)).as("nor towards a raised one").isEqualTo(Axis.PLUS_Z);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"hand.L hand.R", "mixamorig:LeftHand_08 mixamorig:RightHand_31", "Bip01_L_Hand Bip01_R_Hand"})
    void pairedBonesTellWhichWayABipedIsTurned(String names) {
        biped(1.65f);
        bone("head", 0, 1.4f, -0.03f);
        bone(names.replaceFirst(" .*", ""), 0.8f, 1.25f, 0);
        bone(names.replaceFirst(".* ", ""), -0.8f, 1.25f, 0);
        assertThat(guesses("a.glb")).isEqualTo(QUARTERS);
    }

    @Test
    void soDoItsEyes() {
        biped(1.65f);
        blob("Eyes", 8, 0, 1.55f, 0.17f, 0.08f, 0.03f, 0.06f);
        assertThat(guess("a.glb", 2)).isEqualTo(Axis.MINUS_Z);
    }

    @Test
    void shapeAloneTurnsAQuadrupedButNotAGltfTailFirst() {
        quadruped();
        assertThat(guesses("a.obj")).isEqualTo(QUARTERS);
        assertThat(guesses("a.glb")).containsExactly(Axis.PLUS_Z, Axis.PLUS_X, Axis.PLUS_Z, Axis.MINUS_X);
        blob("", 8, 0, 0.55f, -0.4f, 0.12f, 0.2f, 0.15f);
        assertThat(guess("a.glb", 0)).as("with a bushy tail").isEqualTo(Axis.PLUS_Z);
    }

    @Test
    void aHeadBoneIsStrongEvidence() {
        quadruped();
        bone("Head", 0, 0.5f, 0.3f);
        assertThat(guesses("a.glb")).isEqualTo(QUARTERS);
    }

    @Test
    void aBatDoesNotFaceAlongItsWings() {
        quadruped();
        blob("", 8, 0, 0.35f, 0.15f, 1, 0.02f, 0.15f);
        assertThat(guesses("a.obj")).isEqualTo(QUARTERS);
    }

    @Test
    void aBallFacesAsGltfSays() {
        blob("", 8, 0, 0, 0, 1.01f, 1, 1);
        assertThat(guess("a.glb", 0)).isEqualTo(Axis.PLUS_Z);
    }
}
