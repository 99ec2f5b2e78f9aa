package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.Trim;
import org.fakefur.fixtures.PaintBall;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshesAsTheyComeTest {
    /** Triangles on a coarse lattice are often degenerate, duplicated or non-manifold, and in several pieces. There are no UVs. */
    @Property(tries = 12)
    void anyOfThemIsGroomedTrimmedPaintedPouredOnAndSaved(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int vertices = 4 + random.nextInt(30);
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] weights = new float[4 * vertices];
        IntStream.range(0, positions.length)
                .forEach(i -> positions[i] = i < 9 ? (i % 4 == 0 ? 0.3f : 0) : 0.1f * random.nextInt(4));
        IntStream.range(0, normals.length).forEach(i -> normals[i] = (float) (random.nextInt(3) - 1));
        IntStream.range(0, weights.length).forEach(i -> weights[i] = i / 4 % 3 == 0 ? 0 : 0.7f * random.nextInt(3));
        int[] indices = IntStream.range(0, 3 * (1 + random.nextInt(40)))
                .map(i -> i < 3 ? i : random.nextInt(vertices))
                .toArray();
        int[] joints = random.ints(weights.length, 0, 3).toArray();
        for (float[] attribute : List.of(
                new Groom(positions, indices).toArray(),
                new Trim(positions, indices).bareSmallPieces().toArray())) {
            assertThat(IntStream.range(0, attribute.length)).allMatch(i -> Float.isFinite(attribute[i]));
        }

        PaintMesh mesh = PaintMesh.builder("soup")
                .addPart(positions, normals, indices)
                .skin(joints, weights)
                .bones(List.of("a", "b", "c", "unused"))
                .build();
        FurCharacter soup = new FurCharacter(mesh);
        soup.paint(Hit.sphere(soup.locate(new Vector3f(0.1f), new Vector3f()), Fluids.MUD, 0.2f));
        assertThat(soup.dirt()).isBetween(1e-4f, 1f);
        Liquid liquid = new Liquid(500, seed).add(soup);
        liquid.addEmitter(Fluids.HONEY)
                .setPosition(new Vector3f(0.1f, 0.4f, 0.1f))
                .setVelocity(new Vector3f(0, -2, 0))
                .setNozzleRadius(0.15f)
                .setFlow(60);
        IntStream.range(0, 4).forEach(frame -> liquid.advance(0.2));
        liquid.forEach(
                drop -> assertThat(drop.position().isFinite() && drop.velocity().isFinite())
                        .isTrue());
        FurCharacter loaded = new FurCharacter(mesh);
        loaded.restore(Snapshot.fromBytes(soup.snapshot().toBytes()));
        assertThat(loaded.stickiness()).isCloseTo(soup.stickiness(), within(1e-4f));
    }

    @Test
    void skinWithNoWeightsStaysWhereTheMaterialDrawsIt() {
        PaintMesh mesh = PaintBall.builder(8)
                .addPart(new float[] {3, 0, 0, 3, 0, 1, 4, 0, 0}, new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0}, new int[] {
                    0, 1, 2
                })
                .build();
        Matrix4f away = new Matrix4f().translation(0, 0, 50);
        FurCharacter ball =
                new FurCharacter(mesh).setPose(new Matrix4f().translation(0, 1, 0), new Matrix4f[] {away, away});

        Spot spot = ball.raycast(new Vector3f(3.3f, 5, 0.3f), new Vector3f(0, -1, 0), 10);
        assertThat(spot.bone()).isEqualTo(mesh.bone("unskinned"));
        assertThat(spot.worldPosition().distance(3.3f, 1, 0.3f)).isLessThan(0.05f);
        assertThat(PaintBall.builder(8).build().boneNames()).containsExactly("top", "bottom");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ball.setPose(away, new Matrix4f[] {away}))
                .withMessageContaining("given 1");
    }
}
