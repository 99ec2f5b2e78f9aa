package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_RGBA16;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Styling;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.fakefur.testing.VirtualDisplay;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each engine in a window of its own, against FurMaterial. */
@Tag("slow")
class EnginesTest {
    private static final int GROWTHS = 4;

    @TempDir
    Path folder;

    private boolean hasSrgbWindow;

    /** Hairs grow on the mesh at rest, by its triangles' order. The reference has the morph baked in and the file read another way, so those two have shells. */
    @ParameterizedTest
    @CsvSource({"patchwork, SHELLS", "Fox/Fox.glb, SHELLS", "dog, AUTO"})
    @NeedsGl
    void inJMonkeyEngine(String model, FurDetail detail) throws Exception {
        String name = model.contains("/")
                ? Requirements.sharedFile("models/animals/" + model)
                        .toAbsolutePath()
                        .toString()
                : model;
        film(0, JmeTake.class, name, detail.name());
        hasSrgbWindow = true;
        Model source = Takes.model(name);
        int[] coat = compare(
                detail,
                !model.equals("patchwork")
                        ? source
                        : source.withParts(part -> {
                            float[] offsets = Takes.fattening(part.mesh());
                            IntStream.range(0, offsets.length)
                                    .forEach(i -> part.mesh().positions()[i] += Takes.MORPH_WEIGHT * offsets[i]);
                            // The library then works them out, as it does a morph's.
                            Arrays.fill(part.mesh().normals(), 0);
                            return part;
                        }));
        assertThat(differing(take("poured"), take("restarted")).length)
                .as("a new context changes only the paint's fine detail")
                .isLessThan(coat.length / 8);
    }

    @ParameterizedTest
    @EnumSource(names = {"SHELLS", "AUTO"})
    @NeedsGl
    void inLibGdx(FurDetail detail) throws Exception {
        assertThat(film(0, GdxTake.class, "patchwork", detail.name()))
                .contains("a twin is dry: true, and shares the mesh: true", "it has its own: true")
                .contains("has bones but no bone weights", "has fur already", "they are [front, back]");
        int[] coat = compare(detail, Takes.model("patchwork"));
        Vector3f fogged = mean(take("fogged"), coat);
        assertThat(fogged.x / fogged.y)
                .isGreaterThan(2 * mean(take("painted"), coat).x / mean(take("painted"), coat).y);
    }

    @Test
    void libGdxWithoutGl3IsToldWhatToChange() throws Exception {
        assertThat(film(1, GdxTake.class, "sphere", "AUTO", "gl20"))
                .contains("setOpenGLEmulation(GLEmulation.GL30, 3, 3)");
    }

    private String film(int status, Class<?> engine, String... arguments) throws Exception {
        String[] command = Stream.concat(Stream.of(engine.getName(), folder.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm child = new ChildJvm(display.environment(), command)) {
            assertThat(child.exitStatus()).as(child.output()).isEqualTo(status);
            return child.output();
        }
    }

    /** Returns the pixels that are well inside the animal. */
    private int[] compare(FurDetail detail, Model source) {
        Model model = source.withStyling(Styling.AUTOMATIC);
        Shot shot = new Shot(
                Takes.camera(0),
                Takes.LIGHTING,
                model.skeleton().pose(model.clipLike("walk"), Takes.FIRST_POSE),
                Takes.COAT);
        Image stock = take("stock");
        int[] coat;
        Look look = Look.plain(Shading.PHYSICAL, detail);
        Map<String, Vector3f> shares = new TreeMap<>();
        try (Studio studio = new Studio(model)) {
            // Over the skin, since an engine's copy of a model grows other hairs, with other gaps in its fringe.
            Image skin = picture(studio, Look.plain(Shading.PHYSICAL, FurDetail.FAR), shot);
            IntPredicate opaque =
                    pixel -> pixel >= 0 && pixel < skin.pixels().length && skin.pixels()[pixel] >>> 24 == 255;
            coat = where(pixel -> IntStream.of(0, -2, 2, -2 * Takes.WIDTH, 2 * Takes.WIDTH)
                    .allMatch(step -> opaque.test(pixel + step)));
            assertThat(coat).hasSizeGreaterThan(4000);
            if (detail == FurDetail.AUTO) {
                double hairs = grain(picture(studio, look, shot), coat);
                double shells = grain(picture(studio, look.withHairBudget(0), shot), coat);
                assertThat(grain(take("dry"), coat))
                        .as("it has hairs, not shells")
                        .isCloseTo(hairs, within(Math.abs(hairs - shells) / 3));
            }
            for (String wetness : List.of("soaked", "dry")) {
                Shot wet = shot.withWetness(wetness.equals("dry") ? 0 : 1, 0);
                Image expected = picture(studio, look, wet);
                shares.put(
                        wetness,
                        mean(take(wetness), coat)
                                .div(
                                        detail == FurDetail.AUTO
                                                ? meanOverGrowths(model, look, wet, coat)
                                                : mean(expected, coat)));
                assertThat(differing(take(wetness), stock).length)
                        .as("its outline")
                        .isCloseTo(where(pixel -> expected.pixels()[pixel] >>> 24 > 8).length, withinPercentage(8));
            }
        }
        Vector3f ball = Takes.camera(0)
                .viewProjection()
                .transformProject(new Vector3f(Takes.BALL))
                .add(1, -1, 0)
                .mul(Takes.WIDTH / 2f, -Takes.HEIGHT / 2f, 0);
        int[] onBall = where(pixel ->
                ball.distance((float) (pixel % Takes.WIDTH), (float) Math.floorDiv(pixel, Takes.WIDTH), 0) < 22);
        assertThat(Arrays.stream(onBall)
                        .map(pixel -> stock.pixels()[pixel])
                        .distinct()
                        .count())
                .as("the ball is there, and lit")
                .isGreaterThan(20);
        for (String name : List.of("dry", "soaked", "walked", "shadowed", "painted")) {
            Image image = take(name);
            assertThat(Arrays.stream(onBall).filter(pixel -> image.pixels()[pixel] != stock.pixels()[pixel]))
                    .as("the ball in %s", name)
                    .isEmpty();
        }
        assertThat(differing(take("dry"), take("walked"))).as("it walks").hasSizeGreaterThan(3000);
        assertThat(differing(take("walked"), take("swaying")))
                .as("only bones move, and the hair follows them")
                .hasSizeGreaterThan(300);
        assertThat(differing(take("walked"), take("settled")))
                .as("in the very same pose")
                .isEmpty();

        Image walked = take("walked");
        Image shadowed = take("shadowed");
        int[] shade = where(pixel -> walked.pixels()[pixel] == stock.pixels()[pixel]
                && (shadowed.pixels()[pixel] & 255) < 0.9 * (stock.pixels()[pixel] & 255));
        assertThat(shade).as("its shadow on the ground").hasSizeGreaterThan(800);
        assertThat(mean(shadowed, coat).y / mean(walked, coat).y)
                .as("it shades itself, but only in places")
                .isBetween(0.75f, 0.999f);

        int[] patch = differing(shadowed, take("painted"));
        assertThat(patch).hasSizeBetween(700, 3500);
        assertThat(Arrays.stream(patch)
                        .map(pixel -> pixel % Takes.WIDTH)
                        .average()
                        .orElseThrow())
                .isCloseTo(Takes.WIDTH / 2.0, within(8.0));
        assertThat(mean(take("painted"), patch).y).as("wet fur is darker").isLessThan(0.95f * mean(shadowed, patch).y);
        assertThat(differing(take("behind"), take("painted-behind")))
                .as("the other flank")
                .hasSizeLessThan(patch.length / 20);

        int[] drop = differing(take("painted"), take("poured"));
        assertThat(Arrays.stream(drop).map(pixel -> pixel % Takes.WIDTH))
                .as("only the drop in front shows")
                .hasSizeGreaterThan(120)
                .allMatch(x -> x < Takes.WIDTH / 2);
        Vector3f honey = mean(take("poured"), drop);
        assertThat(honey.y / honey.x).as("amber, so encoded once").isBetween(0.3f, 0.6f);
        assertThat(mean(take("blue"), drop)).as("a drop of paint").matches(seen -> seen.z > seen.x + seen.y);
        System.out.println(source.name() + ", " + detail + ", over FurMaterial's colour: " + shares);
        shares.forEach((wetness, share) -> assertThat(new float[] {share.x, share.y, share.z})
                .as(wetness)
                .containsExactly(new float[] {1, 1, 1}, within(0.03f)));
        return coat;
    }

    /** One growth's locks move the mean by about 0.7%, so this averages several: it starts each at another triangle. */
    private Vector3f meanOverGrowths(Model model, Look look, Shot shot, int[] coat) {
        Vector3f sum = new Vector3f();
        for (int growth = 0; growth < GROWTHS; growth++) {
            try (Studio studio = new Studio(model)) {
                sum.add(mean(picture(studio, look, shot), coat));
            }
            for (Part part : model.parts()) {
                int[] indices = part.mesh().indices();
                int[] before = indices.clone();
                Arrays.setAll(indices, i -> before[(i + 3 * (before.length / 3 / 7)) % before.length]);
            }
        }
        return sum.div(GROWTHS);
    }

    /** In a target that clamps each hair's glint before it is blended, as an engine's window does. That of jMonkeyEngine also rounds each blend to sRGB. */
    private Image picture(Studio studio, Look look, Shot shot) {
        try (RenderTarget target =
                        new RenderTarget(Takes.WIDTH, Takes.HEIGHT, hasSrgbWindow ? GL_SRGB8_ALPHA8 : GL_RGBA16, 0);
                RenderTarget linear = new RenderTarget(Takes.WIDTH, Takes.HEIGHT, GL_RGBA16, 0)) {
            glEnable(GL_FRAMEBUFFER_SRGB);
            studio.draw(target, look, shot, true);
            target.resolveTo(linear);
            return linear.readImage();
        } finally {
            glDisable(GL_FRAMEBUFFER_SRGB);
        }
    }

    /** How much the red of a pixel differs from that of the next one down. */
    private static double grain(Image image, int[] pixels) {
        return Arrays.stream(pixels)
                .map(pixel -> Math.abs(
                        (image.pixels()[pixel] >> 16 & 255) - (image.pixels()[pixel + Takes.WIDTH] >> 16 & 255)))
                .average()
                .orElseThrow();
    }

    private Image take(String name) {
        return ImageFiles.read(folder.resolve(name + ".png"));
    }

    private static int[] where(IntPredicate wanted) {
        return IntStream.range(0, Takes.WIDTH * Takes.HEIGHT).filter(wanted).toArray();
    }

    private static int[] differing(Image one, Image other) {
        return where(pixel -> IntStream.of(0, 8, 16)
                .anyMatch(shift ->
                        Math.abs((one.pixels()[pixel] >> shift & 255) - (other.pixels()[pixel] >> shift & 255)) > 3));
    }

    private static Vector3f mean(Image image, int[] pixels) {
        Vector3f sum = new Vector3f();
        Arrays.stream(pixels).forEach(pixel -> sum.add(Srgb.toLinear(image.pixels()[pixel], new Vector3f())));
        return sum.div((float) pixels.length);
    }
}
