package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurStroke;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.PosedSkin;
import org.fakefur.examples.model.Styling;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.VirtualDisplay;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A groom changes the outline in each engine as it does under FurMaterial: it bares the rump, and grows a long coat on the shoulders. */
@NeedsGl
@Tag("slow")
class GroomedEnginesTest {
    @TempDir
    Path folder;

    private BitSet groomed;
    private BitSet plain;

    @BeforeEach
    void groomTheDog() throws IOException {
        Model dog = Takes.model(GroomedTake.MODEL).withStyling(Styling.AUTOMATIC);
        FurGroom groom = FurMeshes.of(dog, false)
                .brushed(List.of(
                        FurStroke.bare(onTheBack(dog, -0.17f), 0.1f, 1, 0),
                        FurStroke.region(onTheBack(dog, 0.08f), 0.1f, 1, "mane", FurPresets.MANE)))
                .groom()
                .withCoat(Takes.COAT);
        Files.writeString(folder.resolve(GroomedTake.GROOM), groom.toJson());
        groomed = outline(dog.withGroom(groom));
        plain = outline(dog);
    }

    @Test
    void inJMonkeyEngine() throws IOException {
        GroomedTake.inJMonkeyEngine(folder);
        assertSameChange();
    }

    @Test
    void inLibGdx() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm child = new ChildJvm(display.environment(), GroomedTake.class.getName(), folder.toString())) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
        }
        assertSameChange();
    }

    private void assertSameChange() {
        assertOverlap("what it adds", without(take("groomed"), take("plain")), without(groomed, plain));
        assertOverlap("what it takes away", without(take("plain"), take("groomed")), without(plain, groomed));
    }

    private static void assertOverlap(String what, BitSet seen, BitSet expected) {
        assertThat(expected.cardinality()).as(what).isGreaterThan(200);
        assertThat(without(seen, expected).cardinality()).as(what).isLessThan(seen.cardinality() / 4);
        assertThat(without(expected, seen).cardinality()).as(what).isLessThan(expected.cardinality() / 4);
    }

    private static float[] onTheBack(Model dog, float z) {
        Vector3f point = new PosedSkin(
                        dog, dog.skeleton().pose(null, 0), dog.skeleton().restWeights())
                .meet(new Vector3f(0, 1, z), new Vector3f(0, -1, 0))
                .atRest();
        return new float[] {point.x, point.y, point.z};
    }

    private static BitSet outline(Model dog) {
        Shot shot =
                new Shot(GroomedTake.camera(1), Takes.LIGHTING, dog.skeleton().pose(null, 0), Takes.COAT);
        try (Studio studio = new Studio(dog)) {
            Image image = studio.photograph(
                    Look.plain(Shading.PHYSICAL, FurDetail.SHELLS), shot, Takes.WIDTH, Takes.HEIGHT, true);
            return where(pixel -> image.pixels()[pixel] >>> 24 > 64);
        }
    }

    private BitSet take(String name) {
        Image image = ImageFiles.read(folder.resolve(name + ".png"));
        return where(pixel -> (image.pixels()[pixel] >> 8 & 255) < 200);
    }

    private static BitSet where(IntPredicate wanted) {
        return IntStream.range(0, Takes.WIDTH * Takes.HEIGHT)
                .filter(wanted)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private static BitSet without(BitSet pixels, BitSet others) {
        BitSet rest = (BitSet) pixels.clone();
        rest.andNot(others);
        return rest;
    }
}
