package org.fakefur.core.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.JobQueue;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.preset.PresetFiles;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Files that users have stored. These fixtures must load for ever, so never write them again: add those of a new version beside them. */
class StoredFormatsTest {
    /** An octahedron, whose numbers are exact on any JVM. Its top follows the second bone. */
    static PaintMesh gem() {
        float[] corners = {1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1};
        int[] joints = new int[24];
        float[] weights = new float[24];
        IntStream.range(0, 6).forEach(vertex -> weights[4 * vertex] = 1);
        joints[8] = 1;
        return PaintMesh.builder("gem")
                .addPart(corners, corners, new int[] {
                    0, 2, 4, 4, 2, 1, 1, 2, 5, 5, 2, 0, 4, 3, 0, 1, 3, 4, 5, 3, 1, 0, 3, 5
                })
                .skin(joints, weights)
                .bones(List.of("base", "top"))
                .build();
    }

    private static InputStream fixture(String name) {
        return StoredFormatsTest.class.getResourceAsStream("/format-1/" + name);
    }

    @Test
    void aSnapshotWithAMapAndWaitingHitsOfEveryShape() throws IOException {
        Snapshot snapshot = Snapshot.read(fixture("gem.fur"));
        PaintQueue queue = new PaintQueue();
        FurCharacter gem = new FurCharacter(gem(), queue);
        gem.restore(snapshot);
        assertThat(new float[] {
                    gem.wetness(), gem.stickiness(), gem.dirt(), gem.wetness(1), gem.stickiness(1), gem.dirt(1)
                })
                .containsExactly(new float[] {0.1906f, 0.0552f, 0.0853f, 0.4372f, 0.2668f, 0.0600f}, within(1e-4f));
        JobQueue.Work work = Opener.open(queue).take(Integer.MAX_VALUE, body -> false);
        assertThat(work.jobs())
                .extracting(waiting -> waiting.job().shape())
                .containsExactly(Job.Shape.BLOB, Job.Shape.STAMP, Job.Shape.LEVEL, Job.Shape.RAIN);
        assertThat(Arrays.hashCode(work.replacements().get(0).image().get().texels()))
                .isEqualTo(-1392288522);
    }

    @Test
    void aSnapshotOfFormat2WithColoursSnowAndRivulets() throws IOException {
        PaintQueue queue = new PaintQueue();
        FurCharacter gem = new FurCharacter(gem(), queue).setPose(new Matrix4f().scale(0.2f));
        gem.restore(Snapshot.read(StoredFormatsTest.class.getResourceAsStream("/format-2/gem.fur")));
        assertThat(new float[] {
                    gem.amount(Fluids.MUD),
                    gem.amount(Fluids.BLOOD),
                    gem.amount(Fluids.SLIME),
                    gem.amount(Fluids.PAINT, 1),
                    gem.amount(Fluids.SNOW, 1)
                })
                .containsExactly(new float[] {0.1347f, 0.0442f, 0.0166f, 0.0475f, 0.2481f}, within(1e-4f));
        assertThat(gem.runningVolume()).isCloseTo(47.5236, within(1e-4));
        JobQueue.Work work = Opener.open(queue).take(Integer.MAX_VALUE, body -> false);
        assertThat(work.jobs()).hasSize(7);
        assertThat(work.jobs().get(0).job().fluid().dryColor()).isEqualTo(new Vector3f(0.25f, 0.125f, 0));
        assertThat(work.jobs().get(3).job().shape()).isEqualTo(Job.Shape.THAW);
        MapImage image = work.replacements().get(0).image().get();
        assertThat(Arrays.hashCode(image.texels())).isEqualTo(-1294130571);
        assertThat(Arrays.hashCode(image.colors().texels())).isEqualTo(744125323);
        assertThat(gem.advance(60).soakedVolume() + gem.drippedVolume())
                .as("the paint and the wading line run on")
                .isGreaterThan(60.1);
    }

    @Test
    void aPresetWithEveryKey() throws IOException {
        FurParameters coat = PresetFiles.read(fixture("coat.json"), "coat.json");
        List<String> lines =
                new String(fixture("coat.txt").readAllBytes(), UTF_8).lines().toList();
        assertThat(lines)
                .hasSize(36)
                .allSatisfy(line -> assertThat(coat.get(FurParameter.valueOf(line.replaceFirst(" .*", ""))))
                        .isEqualTo(Double.parseDouble(line.replaceFirst(".* ", ""))));
    }
}
