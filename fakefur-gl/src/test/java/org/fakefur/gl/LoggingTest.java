package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.context.GlContext;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class LoggingTest {
    @Test
    @NeedsGl
    void whatIsWorkedAroundIsSaidOnceHoweverManyFramesItLasts() throws Exception {
        try (ChildJvm host =
                new ChildJvm(Map.of(), "-Dorg.slf4j.simpleLogger.defaultLogLevel=debug", Host.class.getName())) {
            assertThat(host.exitStatus()).as(host.output()).isZero();
            assertThat(host.output())
                    .containsOnlyOnce("strands and no shells")
                    .containsOnlyOnce("ball gets a generated paint atlas")
                    .containsOnlyOnce("queue is full")
                    .containsOnlyOnce("is lost")
                    .containsOnlyOnce("is for light 3, but the scene has 2 lights")
                    .containsOnlyOnce("already has 16 fluids")
                    .containsOnlyOnce("texels a side, not 128")
                    .containsOnlyOnce("Compiled material/material.frag.glsl with");
            assertThat(host.output().lines())
                    .filteredOn(line -> line.contains("DEBUG") && line.contains("OpenGL "))
                    .as("once for each context")
                    .hasSize(2);
        }
    }

    static final class Host {
        public static void main(String[] unused) {
            PaintQueue queue = new PaintQueue(1, PaintPolicy.BATCH);
            FurCharacter ball = new FurCharacter(PaintBall.builder(6).build(), queue);
            IntStream.range(0, 20)
                    .forEach(i -> ball.paint(PaintBall.hit(ball, Fluids.PAINT.withName("paint " + i), 0, 1, 0, 0.5f)));
            try (GlContext context = GlContext.offscreen()) {
                Canvas canvas = new Canvas();
                FurMaterial fur = FurMaterial.builder(FurPresets.DOG)
                        .map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, -1))
                        .build();
                FluidPainter painter = FluidPainter.create(queue, 128);
                FurBody body = FurScene.create()
                        .setCamera(new Matrix4f(), Canvas.FLAT)
                        .setShadow(3, Canvas.depthTexture(1, 1), new Matrix4f(), Canvas.FLAT)
                        .add(TestMesh.ball(4, 0.5f).plain().build());
                fur.bind(0);
                fur.draw(FurPass.DEPTH, body);
                fur.draw(FurPass.DEPTH, body);
                PaintMesh crowded = twoChartsCloseTogether();
                for (int frame = 0; frame < 3; frame++) {
                    ball.paint(PaintBall.hit(ball, Fluids.MUD, 1, 0, 0, 0.5f));
                    ball.paint(PaintBall.hit(ball, Fluids.MUD, -1, 0, 0, 0.5f));
                    painter.mapOf(new FurCharacter(crowded, queue));
                    painter.paint();
                    canvas.drawWithShells(fur, 0);
                }
            }
            try (GlContext context = GlContext.offscreen()) {
                FluidPainter.create(queue, 128).paint();
            }
        }

        private static PaintMesh twoChartsCloseTogether() {
            int[] indices = {0, 1, 2, 2, 1, 3};
            return PaintMesh.builder("cards")
                    .addPart(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, new float[12], indices)
                    .uvs(new float[] {0.3f, 0, 0.498f, 0, 0.3f, 1, 0.498f, 1})
                    .addPart(new float[] {0, 0, 5, 1, 0, 5, 0, 1, 5, 1, 1, 5}, new float[12], indices)
                    .uvs(new float[] {0.502f, 0, 0.7f, 0, 0.502f, 1, 0.7f, 1})
                    .build();
        }
    }
}
