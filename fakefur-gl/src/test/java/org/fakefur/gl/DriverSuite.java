package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.opengl.ARBTextureStorage;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** A little of everything, on whichever driver the environment selects. Its arguments are the profile, and a file for its pictures. */
public final class DriverSuite {
    private DriverSuite() {}

    public static void main(String[] args) throws Exception {
        try (GlContext context = EglContext.open(3, 3, args[0].equals("core"))) {
            System.out.println(GlContext.driver());
            Set<String> of33 = Arrays.stream(GL33C.class.getMethods())
                    .map(method -> method.getName())
                    .collect(Collectors.toSet());
            boolean capped = !GL.getCapabilities().OpenGL40 && !GL.getCapabilities().GL_ARB_clip_control;
            Predicate<String> newer = name -> capped && !of33.contains(name);
            List<float[]> pictures = new ArrayList<>();
            System.out.println("calls above 3.3: " + QueryCounter.count(newer, () -> pictures.addAll(draw())));
            Files.write(
                    Path.of(args[1]), pictures.stream().map(Arrays::toString).toList());
            if (capped) {
                System.out.println("and one that is meant: "
                        + QueryCounter.count(newer, () -> ARBTextureStorage.glTexStorage2D(0, 0, 0, 0, 0)));
            }
        }
    }

    static List<float[]> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> {
                    String[] numbers = line.substring(1, line.length() - 1).split(", ", -1);
                    float[] pixels = new float[numbers.length];
                    IntStream.range(0, pixels.length).forEach(i -> pixels[i] = Float.parseFloat(numbers[i]));
                    return pixels;
                })
                .toList();
    }

    /** The RGBA pixels of each picture. */
    static List<float[]> draw() {
        List<float[]> pictures = new ArrayList<>();
        Canvas canvas = new Canvas(GL_RGBA32F, 48);
        canvas.constant(4, 0, 1, 0, 0);
        canvas.constant(5, 0.5f, 0.5f, 0, 0);
        PaintQueue queue = new PaintQueue();
        FurCharacter ball = new FurCharacter(PaintBall.builder(8).build(), queue);
        try (FluidPainter painter = FluidPainter.create(queue, 128);
                FurMaterial plain =
                        Canvas.linear(FurPresets.DOG).directionalLights(2).build();
                FurMaterial everything = Canvas.everything()
                        .skinned(2)
                        .attribute(FurAttribute.PAINT_UV, 2)
                        .build();
                LiquidRenderer drops = LiquidRenderer.create()) {
            pictures.add(canvas.draw(plain, 0));
            pictures.add(canvas.draw(plain, 1));
            pictures.add(canvas.drawWithShells(everything.setUnitsPerMeter(20), 0.3f));
            ball.paint(PaintBall.hit(ball, Fluids.HONEY, 1, 0, 0, 1).withSplash(Splash.of(1, 1, new byte[] {-1})));
            ball.paint(PaintBall.hit(ball, Fluids.MILK, -1, 0, 0, 1));
            ball.immerse(Fluids.MUD, new Vector3f(), new Vector3f(0, 1, 0), 1);
            painter.paint();
            assertThatCode(() -> ball.advance(30).restore(painter.mapOf(ball).capture()))
                    .doesNotThrowAnyException();
            painter.paint();
            pictures.add(canvas.drawWithShells(everything.setFluids(painter.mapOf(ball)), 0));

            Liquid liquid = new Liquid(100, 1);
            liquid.addEmitter(Fluids.HONEY)
                    .setDropMillimeters(20)
                    .setVelocity(new Vector3f(0, -1, 0))
                    .setFlow(1500);
            liquid.advance(0.2);
            glClear(GL_COLOR_BUFFER_BIT);
            drops.setCamera(new Matrix4f(), new Matrix4f().ortho(-0.1f, 0.1f, -0.3f, 0, -1, 1))
                    .draw(liquid);
            pictures.add(new float[4 * 48 * 48]);
            glReadPixels(0, 0, 48, 48, GL_RGBA, GL_FLOAT, pictures.get(4));
        }
        drawBodies(pictures);
        assertThat(glGetError()).isZero();
        return pictures;
    }

    /** A soiled herd without maps, and then a painted body with long hair, dry and soaked. */
    private static void drawBodies(List<float[]> pictures) {
        HerdView view = new HerdView();
        FurMesh mesh = TestMesh.ball(8, Globe.RADIUS).builder().build();
        try (FurScene scene = view.scene.setHairBudget(1500).setPaintMemory(20_000_000);
                FurMaterial fur = Globe.ready(Globe.builder(FurPresets.COLLIE)).setColor(0.8f, 0.6f, 0.4f)) {
            List<FurBody> herd = view.grid(mesh, 3);
            // No more than the least buffer has room for.
            herd.subList(0, 5)
                    .forEach(body -> body.character().immerse(Fluids.MUD, new Vector3f(), new Vector3f(0, 1, 0), 1));
            FurBody near = scene.add(mesh).setPose(HerdView.place(0.2f, 0.3f, 1.2f));
            near.character().immerse(Fluids.PAINT, new Vector3f(0, 0.06f, 0), new Vector3f(0, 1, 0), 1);
            scene.advance(0);
            pictures.add(view.see(fur.setMaxShells(0), herd));
            pictures.add(view.see(fur.setMaxShells(Shells.DEFAULT_CAP), List.of(near)));
            pictures.add(view.see(fur, List.of(near.setWetness(1))));
            System.out.println("texels in a buffer: " + glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) + ".");
        }
    }
}
