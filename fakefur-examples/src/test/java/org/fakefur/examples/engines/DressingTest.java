package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.opengl.GL33C.*;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Sphere;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.jme.FurAppState;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What both adapters share, seen on a ball of 20 cm in jMonkeyEngine. */
@NeedsGl
@Tag("slow")
class DressingTest {
    private static final int SIZE = 64;
    private static final Dressing HUSKY = Dressing.of(FurPresets.HUSKY).withFluids(false);

    private JmeRig rig;
    private FurAppState furs;

    @BeforeEach
    void prepare() {
        rig = new JmeRig(SIZE, SIZE);
        furs = new FurAppState(rig.assets);
        FrameBuffer target = new FrameBuffer(SIZE, SIZE, 1);
        target.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA32F));
        target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth));
        rig.viewPort.setOutputFrameBuffer(target);
        rig.viewPort.setClearFlags(true, true, true);
        rig.scene.addLight(new DirectionalLight(new com.jme3.math.Vector3f(1, -1, -1).normalizeLocal()));
        rig.scene.addLight(new AmbientLight(ColorRGBA.DarkGray));
    }

    private Geometry ball(float unitsPerMeter) {
        Geometry ball = new Geometry("ball", new Sphere(33, 32, 0.1f * unitsPerMeter));
        ball.setMaterial(new Material(rig.assets, "Common/MatDefs/Light/PBRLighting.j3md"));
        ball.getMaterial().setColor("BaseColor", new ColorRGBA(0.3f, 0.3f, 0.3f, 1));
        return ball;
    }

    /** From the side, a metre away. */
    private float[] see(Geometry ball, Dressing dressing, float unitsPerMeter, Consumer<WornFur> change) {
        rig.scene.detachAllChildren();
        rig.scene.attachChild(ball);
        change.accept(furs.dress(ball, dressing));
        JmeRig.look(
                rig.viewPort.getCamera(),
                new Matrix4f().translation(0, 0, -unitsPerMeter).rotateY(FastMath.HALF_PI),
                new Matrix4f().perspective(0.3f, 1, 0.1f * unitsPerMeter, 10 * unitsPerMeter));
        rig.update(0);
        furs.render(rig.renderManager);
        rig.draw();
        float[] pixels = new float[3 * SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RGB, GL_FLOAT, pixels);
        return pixels;
    }

    private float[] see(Geometry ball, Dressing dressing, float unitsPerMeter) {
        return see(ball, dressing, unitsPerMeter, fur -> {});
    }

    private static double error(float[] picture, float[] reference) {
        return IntStream.range(0, reference.length)
                        .mapToDouble(i -> Math.abs(picture[i] - reference[i]))
                        .sum()
                / IntStream.range(0, reference.length)
                        .mapToDouble(i -> reference[i])
                        .sum();
    }

    @Test
    void aWorldInCentimetresGetsTheSameCoat() {
        Dressing plain = HUSKY.withGrooming(false);
        float[] inMeters = see(ball(1), plain, 1);
        assertThat(error(see(ball(100), plain.withUnitsPerMeter(100), 100), inMeters))
                .isLessThan(0.005);
        assertThat(error(see(ball(100), plain, 100), inMeters))
                .as("taken for metres")
                .isGreaterThan(0.05);
    }

    /** Turned so that its +x is the world's +z, and its +z the world's +y. */
    private Geometry ballWithOtherAxes() {
        Geometry ball = ball(1);
        ball.setLocalRotation(new com.jme3.math.Quaternion()
                .fromAxes(com.jme3.math.Vector3f.UNIT_Z, com.jme3.math.Vector3f.UNIT_X, com.jme3.math.Vector3f.UNIT_Y));
        return ball;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aModelWithOtherAxesIsCombedTheSame(boolean groomed) {
        // Strands and tufts lie in the model's own space, so only the far field can match pixel for pixel.
        Dressing far = HUSKY.withGrooming(groomed).withDetail(FurDetail.FAR);
        float[] usual = see(ball(1), far, 1);
        double told =
                error(see(ballWithOtherAxes(), far.withAxes(new Vector3f(1, 0, 0), new Vector3f(0, 0, 1)), 1), usual);
        double untold = error(see(ballWithOtherAxes(), far, 1), usual);
        assertThat(told).isLessThan(0.02);
        assertThat(untold).as("with the default axes").isGreaterThan(0.05);
    }

    @Test
    void badAxesAndUnitsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HUSKY.withAxes(new Vector3f(), new Vector3f(0, 1, 0)))
                .withMessageContaining("forward");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HUSKY.withUnitsPerMeter(0))
                .withMessageContaining("units per metre");
    }

    @Test
    void vertexColoursShowWhereTheMaterialUsesThem() {
        Dressing plain = HUSKY.withGrooming(false).withDetail(FurDetail.SHELLS);
        Geometry red = ball(1);
        red.getMaterial().setColor("BaseColor", new ColorRGBA(0.3f, 0.06f, 0, 1));
        float[] expected = see(red, plain, 1);
        float[] grey = see(ball(1), plain, 1);
        assertThat(error(grey, expected)).isGreaterThan(0.3);
        for (boolean inBytes : new boolean[] {false, true}) {
            for (boolean used : new boolean[] {false, true}) {
                Geometry ball = ball(1);
                byte[] bytes = new byte[4 * ball.getVertexCount()];
                float[] floats = new float[bytes.length];
                for (int i = 0; i < bytes.length; i++) {
                    floats[i] = new float[] {1, 0.2f, 0, 1}[i % 4];
                    bytes[i] = (byte) Math.round(255 * floats[i]);
                }
                if (inBytes) {
                    ball.getMesh().setBuffer(VertexBuffer.Type.Color, 4, bytes);
                } else {
                    ball.getMesh().setBuffer(VertexBuffer.Type.Color, 4, floats);
                }
                ball.getMaterial().setBoolean("UseVertexColor", used);
                assertThat(error(see(ball, plain, 1), used ? expected : grey)).isLessThan(0.005);
            }
        }
    }

    @Test
    void strayUvsAndColoursThatTheEngineDrawsAreNoReasonToRefuseAModel() {
        Geometry ball = ball(1);
        ball.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord).put(5, Float.NaN);
        float[] colors = new float[4 * ball.getVertexCount()];
        Arrays.fill(colors, 3);
        colors[0] = Float.NaN;
        ball.getMesh().setBuffer(VertexBuffer.Type.Color, 4, colors);
        ball.getMaterial().setBoolean("UseVertexColor", true);
        assertThat(error(see(ball, HUSKY, 1), see(ball(1), HUSKY, 1))).isLessThan(0.005);
    }

    private Vector3f dunkedAndRecoloured(Fluid fluid) {
        float[] pixels = see(ball(1), HUSKY.withGrooming(false).withFluids(true), 1, fur -> {
            fur.fluidMap().setResolution(128);
            fur.setDirtColor(new Vector3f(0, 0, 0.8f))
                    .setStickyColors(new Vector3f(0, 0.8f, 0), new Vector3f(0.8f, 0, 0));
            fur.character().immerse(fluid, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 2);
        });
        int middle = 3 * (SIZE * SIZE / 2 + SIZE / 2);
        return new Vector3f(pixels[middle], pixels[middle + 1], pixels[middle + 2]);
    }

    @Test
    void eachColourShowsInItsOwnFluid() {
        assertThat(dunkedAndRecoloured(Fluids.MUD)).matches(seen -> seen.z > seen.x + seen.y, "blue");
        assertThat(dunkedAndRecoloured(Fluids.HONEY)).matches(seen -> seen.y > seen.x + seen.z, "green");
        assertThat(dunkedAndRecoloured(Fluids.MILK)).matches(seen -> seen.x > seen.y + seen.z, "red");
        assertThat(dunkedAndRecoloured(Fluids.PAINT)).matches(seen -> seen.z > seen.x + seen.y, "its own blue");
    }
}
