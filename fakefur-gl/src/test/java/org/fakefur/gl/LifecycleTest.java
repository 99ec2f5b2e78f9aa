package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurMotion;
import org.fakefur.core.FurPresets;
import org.fakefur.core.WetnessTracker;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

@NeedsGl
class LifecycleTest {
    private static FurMaterialBuilder everything() {
        return Canvas.everything().skinned(64);
    }

    static long liveObjects() {
        return IntStream.range(1, 20_000)
                .mapToLong(name -> Stream.of(
                                glIsProgram(name),
                                glIsShader(name),
                                glIsTexture(name),
                                glIsBuffer(name),
                                glIsSampler(name),
                                glIsVertexArray(name),
                                glIsFramebuffer(name))
                        .filter(alive -> alive)
                        .count())
                .sum();
    }

    private static Runnable frame(FurMaterial fur) {
        Matrix4f matrix = new Matrix4f().translation(1, 2, 3);
        Matrix4f[] bones = Stream.generate(Matrix4f::new).limit(64).toArray(Matrix4f[]::new);
        FloatBuffer boneBuffer = matrix.get(BufferUtils.createFloatBuffer(16));
        Vector3f one = new Vector3f(1);
        float[] harmonics = new float[27];
        FurLights lights = new FurLights();
        WetnessTracker body = new WetnessTracker();
        FurMotion motion = new FurMotion();
        return () -> {
            motion.advance(0.01, matrix, bones);
            fur.setMotion(motion).setBounds(one, 1).setMaxShells(8);
            lights.clear()
                    .setAmbient(one)
                    .setHemisphere(one, one, one)
                    .setSphericalHarmonics(harmonics)
                    .addDirectional(one, one)
                    .addPoint(one, one, 5)
                    .addSpot(one, one, one, 5, 0.1f, 0.2f);
            fur.setCamera(matrix, Canvas.FLAT)
                    .setModel(matrix)
                    .setLights(lights)
                    .setBones(bones)
                    .setBones(boneBuffer);
            fur.setColor(1, 1, 1)
                    .setComb(1, 0, 0)
                    .setUnitsPerMeter(100)
                    .setMeshUnitsPerMeter(1)
                    .setShadow(0, Canvas.FLAT)
                    .setCoat(FurPresets.DOG)
                    .bind(0.5f);
            fur.bind(body);
            fur.unbind();
        };
    }

    @Test
    void aFrameAllocatesNothingEvenBeforeTheJitRuns() {
        FurMaterial fur = everything().build();
        Runnable setUp = frame(fur);
        IntConsumer nothing = instances -> {};
        Runnable frame = () -> {
            setUp.run();
            fur.bind(0);
            fur.draw(nothing);
            fur.draw(FurPass.SHADOW, nothing);
        };
        assertThat(bytesAllocatedBy(frame)).isZero();
    }

    static long bytesAllocatedBy(Runnable frame) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        frame.run();
        // The least of several, since the JVM itself allocates on this thread when it links or compiles a method.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20; i++) {
                frame.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void aFrameNeverQueriesGl() throws Exception {
        Runnable frame = frame(everything().build());
        assertThat(QueryCounter.count(frame)).isZero();
        assertThat(QueryCounter.count(() -> glGetError()))
                .as("the counter works")
                .isEqualTo(1);
    }

    @Test
    void aHostThatTracksItsOwnStateIsNeverQueriedByADraw() throws Exception {
        FurMaterial fur = everything().saveState(false).build().setViewportHeight(720);
        fur.bind(0);
        assertThat(QueryCounter.count(
                        () -> assertThat(fur.draw(instances -> {})).isPositive()))
                .isZero();
        assertThat(glIsEnabled(GL_BLEND)).isFalse();
    }

    @Test
    void aThousandMaterialsLeakNothing() {
        FurMaterialBuilder own = everything();
        FurMaterialBuilder sharing = everything();
        long before = liveObjects();
        try (FurPrograms programs = FurPrograms.create()) {
            sharing.programs(programs);
            for (int i = 0; i < 1000; i++) {
                try (FurMaterial fur = (i % 50 == 0 ? own : sharing).build()) {
                    fur.prepare().bind(0);
                }
            }
            assertThat(liveObjects())
                    .as("only the five shared programs, two patterns and the shader that marks their context")
                    .isEqualTo(before + 8);
        }
        assertThatThrownBy(own.hook(FurHook.DEFORM, "nonsense")::build).isInstanceOf(FurShaderException.class);
        assertThat(liveObjects()).isEqualTo(before);
    }

    @Test
    void materialsShareAProgramButNotTheirValues() {
        Canvas canvas = new Canvas();
        FurPrograms programs = FurPrograms.create();
        FurMaterial first = Canvas.linear(FurPresets.DOG).programs(programs).build();
        FurMaterial second =
                Canvas.linear(FurPresets.TIGER).programs(programs).build().setColor(0, 0, 1);
        assertThat(second.program()).isEqualTo(first.program());
        float[] alone = canvas.middle(first, 0);
        assertThat(canvas.middle(second, 1)).isNotEqualTo(alone);
        second.close();
        programs.close();
        assertThat(canvas.middle(first, 0)).isEqualTo(alone);
    }

    @Test
    void wetnessIsClampedAndBadValuesChangeNothing() {
        Canvas canvas = new Canvas();
        FurMaterial fur = Canvas.linear(FurPresets.DOG).build();
        float[] dry = canvas.middle(fur, 0);
        assertThat(canvas.middle(fur, 1.4f)).isEqualTo(canvas.middle(fur, 1)).isNotEqualTo(dry);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.bind(Float.NaN))
                .withMessageContaining("wetness");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setColor(200, 0, 0))
                .withMessage("colour must be from 0 to 1, was 200");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setModel(new Matrix4f().m00(Float.NaN)))
                .withMessageContaining("model matrix");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setCamera(new Matrix4f().scale(0), Canvas.FLAT))
                .withMessageContaining("no inverse");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setCamera(new Matrix4f().perspective(1, 1, 1, 9), Canvas.FLAT))
                .withMessageContaining("affine");
        assertThatIllegalStateException()
                .isThrownBy(() -> fur.setBones(new Matrix4f[1]))
                .withMessageContaining("skinned(");
        assertThat(canvas.middle(fur, -3)).isEqualTo(dry);
    }

    @Test
    void aTransposedBoneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> everything().build().setBones(new Matrix4f[] {
                    new Matrix4f(), new Matrix4f().translation(1, 2, 3).transpose()
                }))
                .withMessageContainingAll("bone 1", "transposed");
    }

    @Test
    void anotherContextCannotDeleteItsObjects() {
        FurMaterial fur = FurMaterial.create(FurPresets.DOG);
        GLCapabilities own = GL.getCapabilities();
        GL.createCapabilities();
        assertThatIllegalStateException().isThrownBy(fur::close).withMessageContaining("another OpenGL context");
        GL.setCapabilities(own);
        assertThat(glIsProgram(fur.program())).isTrue();
    }

    @Test
    void useAfterCloseSaysSo() {
        FurMaterial fur = FurMaterial.create(FurPresets.DOG);
        fur.close();
        fur.close();
        assertThatIllegalStateException().isThrownBy(() -> fur.bind(0)).withMessage("this FurMaterial has been closed");
    }

    @Test
    void theWrongThreadSaysSoAndHarmsNothing() {
        FurMaterial fur = Canvas.linear(FurPresets.DOG).build();
        for (Runnable misuse : List.<Runnable>of(() -> fur.bind(0), fur::unbind, fur::close)) {
            assertThatThrownBy(CompletableFuture.runAsync(misuse)::join)
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("but was used on thread");
        }
        assertThatThrownBy(CompletableFuture.runAsync(() -> FurMaterial.create(FurPresets.DOG))::join)
                .hasMessageContaining("no OpenGL context is current");
        assertThat(new Canvas().middle(fur, 0)[0]).isPositive();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDrawUsesItsOwnMaterialWhicheverWasBoundLast(boolean sharing) {
        Canvas canvas = new Canvas();
        FurPrograms programs = FurPrograms.create();
        FurMaterial red = Canvas.linear(FurPresets.DOG)
                .programs(programs)
                .build()
                .setMaxShells(0)
                .setColor(1, 0, 0);
        FurMaterial blue = Canvas.linear(FurPresets.DOG)
                .programs(sharing ? programs : FurPrograms.create())
                .build()
                .setColor(0, 0, 1);
        red.setCamera(new Matrix4f(), Canvas.FLAT);
        blue.setCamera(new Matrix4f(), Canvas.FLAT);
        float[] alone = canvas.draw(red, 0);

        red.bind(0);
        blue.bind(0);
        float[][] drawn = new float[1][];
        red.draw(FurPass.SKIN, instances -> drawn[0] = canvas.draw());
        assertThat(drawn[0]).isEqualTo(alone).isNotEqualTo(canvas.draw(blue, 0));
    }
}
