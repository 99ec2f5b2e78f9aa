package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.jme3.light.AmbientLight;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurStroke;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Sphere;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The library's features through each adapter, on a grey ball of 20 cm in even light. */
@NeedsGl
@Tag("slow")
class BothEnginesTest {
    private static final int SIZE = GdxStage.SIZE;
    private static final Dressing HUSKY =
            Dressing.of(FurPresets.HUSKY).withGrooming(false).withDetail(FurDetail.HAIRS);

    private record Ball(WornFur fur, Supplier<Pixels> camera, IntConsumer hairBudget) {
        Pixels see() {
            return camera.get();
        }
    }

    enum Engine {
        JME {
            @Override
            Ball dress(Dressing dressing) {
                JmeStage stage = new JmeStage(SIZE, SIZE);
                Spatial ball = stage.ball(JmeStage.PBR, new ColorRGBA(0.3f, 0.3f, 0.3f, 1));
                stage.rig.scene.attachChild(ball);
                stage.rig.scene.addLight(new AmbientLight(ColorRGBA.White));
                stage.furs.setHairBudget(4000);
                return new Ball(stage.furs.dress(ball, dressing), () -> stage.frame(0), stage.furs::setHairBudget);
            }
        },
        GDX {
            @Override
            Ball dress(Dressing dressing) {
                GdxStage stage = new GdxStage();
                ModelInstance ball = GdxStage.ball(new Material(ColorAttribute.createDiffuse(0.58f, 0.58f, 0.58f, 1)));
                stage.environment.set(ColorAttribute.createAmbientLight(Color.WHITE));
                stage.furs.setOutput(ColorEncoding.LINEAR).setHairBudget(4000);
                return new Ball(stage.furs.dress(ball, dressing), () -> stage.frame(ball), stage.furs::setHairBudget);
            }
        };

        abstract Ball dress(Dressing dressing);
    }

    @ParameterizedTest
    @EnumSource
    void hairsKeepToTheirBudgetAndAHandPressesThem(Engine engine) {
        Ball ball = engine.dress(HUSKY.withFluids(false));
        Pixels hairs = ball.see();
        ball.hairBudget.accept(0);
        assertThat(ball.see().differingFrom(hairs)).as("shells in their place").hasSizeGreaterThan(500);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ball.hairBudget.accept(-1))
                .withMessageContaining("hair budget");
        ball.hairBudget.accept(4000);
        assertThat(ball.see().differingFrom(hairs)).isEmpty();
        Vector3f hand = new Vector3f(0.1f, 0, 0.07f);
        ball.fur.touch(hand, hand, 0.03f);
        assertThat(Arrays.stream(ball.see().differingFrom(hairs)))
                .hasSizeGreaterThan(30)
                .allMatch(pixel -> pixel % SIZE > SIZE / 2);
    }

    @ParameterizedTest
    @EnumSource
    void twoPaintsKeepTheirColoursThroughASave(Engine engine) throws IOException {
        Ball ball = engine.dress(HUSKY);
        ball.fur.fluidMap().setResolution(128);
        for (int side : new int[] {-1, 1}) {
            ball.fur
                    .character()
                    .paint(Hit.sphere(
                            ball.fur.character().raycast(new Vector3f(0.05f * side, 0, 1), new Vector3f(0, 0, -1), 9),
                            Fluids.PAINT.withColor(side < 0 ? 0.8f : 0, side < 0 ? 0 : 0.8f, 0),
                            0.04f));
        }
        Pixels painted = ball.see();
        assertThat(painted.at(32 * SIZE + 20)).matches(left -> left.x > 2 * left.y, "red");
        assertThat(painted.at(32 * SIZE + 44)).matches(right -> right.y > 2 * right.x, "green");
        byte[] save = ball.fur.fluidMap().capture().toBytes();

        Ball loaded = engine.dress(HUSKY);
        loaded.fur.fluidMap().setResolution(128);
        assertThat(loaded.see().red()).isEmpty();
        loaded.fur.character().restore(Snapshot.fromBytes(save));
        assertThat(loaded.see().differingFrom(painted)).isEmpty();
    }

    /** The groom is made on another ball, of another size and with other triangles. */
    @ParameterizedTest
    @EnumSource
    void aGroomFileGivesItsStrokesAndCoats(Engine engine, @TempDir Path folder) throws IOException {
        Mesh other = Sphere.model().parts().get(0).mesh();
        float[] positions = other.normals().clone();
        FurParameters red = FurPresets.HUSKY.toBuilder()
                .rootColor(1, 0.1, 0.1)
                .bandColor(1, 0.1, 0.1)
                .tipColor(1, 0.1, 0.1)
                .build();
        FurGroom groom = FurMesh.builder("ball")
                .addPart(positions, other.normals(), other.indices())
                .paintable(false)
                .build()
                .brushed(List.of(
                        FurStroke.region(new float[] {0, 0.6f, 0.8f}, 0.5f, 1, "blaze", red),
                        FurStroke.bare(new float[] {0, -1, 0}, 0.8f, 1, 0.5f)))
                .groom()
                .withCoat(FurPresets.HUSKY)
                .withPlacement(new Vector3f(0, 0, 1), new Vector3f(0, 1, 0), 0.2f);
        Path file = Files.writeString(folder.resolve("ball.groom"), groom.toJson());

        Pixels seen = engine.dress(Dressing.of(FurGroom.load(file))
                        .withGrooming(false)
                        .withFluids(false)
                        .withDetail(FurDetail.HAIRS))
                .see();
        assertThat(Arrays.stream(seen.red())).hasSizeGreaterThan(100).allMatch(pixel -> pixel / SIZE > SIZE * 2 / 5);
        Pixels plain = engine.dress(HUSKY.withFluids(false)).see();
        assertThat(lowestRow(seen)).as("no hair hangs below").isGreaterThan(lowestRow(plain) + 1);
    }

    private static int lowestRow(Pixels picture) {
        return Arrays.stream(picture.where(pixel -> picture.at(pixel).y > 0.02f))
                        .min()
                        .orElseThrow()
                / SIZE;
    }
}
