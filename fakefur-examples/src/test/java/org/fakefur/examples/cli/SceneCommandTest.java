package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.Cli;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Sphere;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.Pack;
import org.fakefur.gl.FurScene;
import org.fakefur.testing.Requirements;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class SceneCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"dolly", "pack"})
    void writesFramesAndAGifOfThem(String name) throws IOException {
        Requirements.gl();
        Cli.run("scene", name, "--model", "sphere", "--size", "160x90", "--frames", 3, "--out", folder)
                .succeeds();
        javax.imageio.ImageReader reader =
                ImageIO.getImageReadersByFormatName("gif").next();
        try (javax.imageio.stream.ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve(name + ".gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            BufferedImage shown = new BufferedImage(160, 90, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < 3; i++) {
                shown.getGraphics().drawImage(reader.read(i), 0, 0, null);
                Image frame = ImageFiles.read(folder.resolve(name + "-000" + i + ".png"));
                assertThat(IntStream.range(0, 160 * 90)
                                .map(at -> Math.abs((frame.pixels()[at] >> 8 & 255)
                                        - (shown.getRGB(at % 160, at / 160) >> 8 & 255)))
                                .average()
                                .orElseThrow())
                        .isLessThan(4);
            }
        }
    }

    @Test
    void aWrongCallIsRefused() {
        Cli.run("scene", "picnic", "--out", folder).isRefusedWith("picnic", "DOLLY");
        Cli.run("scene", "dolly", "--frames", 0, "--out", folder).isRefusedWith("--frames");
    }

    @Test
    void thePackIsSpreadEvenlyOverTheGroundInView() {
        List<Shot> shots =
                new Pack(FurScene.create(), Sphere.model(), false, Pack.SIZE, FurPresets.HUSKY, 16 / 9f).advance(0);
        List<Vector3f> places = shots.stream()
                .map(shot -> shot.place().getTranslation(new Vector3f()))
                .toList();
        assertThat(places)
                .hasSize(200)
                .allMatch(place -> shots.get(0).camera().viewProjection().testPoint(place.x, 0.1f, place.z));
        assertThat(places.get(199).length()).isCloseTo(60, within(0.01f));
        assertThat(places.get(0).length()).isCloseTo(2, within(0.01f));
        assertThat(places.stream().filter(place -> place.length() < 30))
                .as("a quarter of the area")
                .hasSize(50);
    }

    @Test
    void benchmarksReportTheirRatiosByName() {
        Requirements.gl();
        assertThat(Cli.run(
                                "bench",
                                "shells",
                                "hairs",
                                "pack",
                                "materials",
                                "liquid",
                                "--model",
                                "sphere",
                                "--size",
                                "32x24",
                                "--rounds",
                                1,
                                "--json")
                        .succeeds()
                        .out())
                .contains(
                        "\"shells16OverPhong\"",
                        "\"hairsOverPhong\"",
                        "\"soakedOverDry\"",
                        "\"autoOverFar\"",
                        "\"furtherMaterialMillis\"",
                        "\"tenfoldParticles\"");
    }

    @Test
    void aSoftwareDriverDrawsAPreviewAndSaysSoUnlessASizeIsGiven() {
        Requirements.gl();
        assumeTrue(Offscreen.get(GlContext::isSoftware));
        assertThat(Cli.run("scene", "pack", "--model", "sphere", "--detail", "far", "--out", folder)
                        .succeeds()
                        .err())
                .contains("preview", "--size 1280x720 --frames 24");
        assertThat(ImageFiles.read(folder.resolve("pack-0000.png")).width()).isEqualTo(640);
        assertThat(Cli.run("scene", "pack", "--model", "sphere", "--size", "32x18", "--frames", 1, "--out", folder)
                        .succeeds()
                        .err())
                .doesNotContain("preview");
    }
}
