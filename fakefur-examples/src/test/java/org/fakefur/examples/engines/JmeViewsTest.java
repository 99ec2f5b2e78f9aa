package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Plane;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.water.SimpleWaterProcessor;
import java.util.Arrays;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Several views in each frame, and passes that the engine forces. */
@NeedsGl
@Tag("slow")
class JmeViewsTest {
    private static final int SIZE = 96;
    private static final ColorRGBA RED = new ColorRGBA(0.7f, 0.05f, 0.05f, 1);
    private static final Dressing HUSKY =
            Dressing.of(FurPresets.HUSKY).withGrooming(false).withFluids(false);

    private final DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, -1).normalizeLocal());

    private JmeStage litStage(int width) {
        JmeStage stage = new JmeStage(width, SIZE);
        stage.rig.scene.addLight(sun);
        stage.rig.scene.addLight(new AmbientLight(ColorRGBA.Gray));
        return stage;
    }

    private static int[] inRows(int[] pixels, int from, int to) {
        return Arrays.stream(pixels)
                .filter(pixel -> pixel / SIZE >= from && pixel / SIZE < to)
                .toArray();
    }

    @Test
    void theAnimalAndItsLiquidShowAboveTheWaterAndInIt() {
        JmeStage stage = litStage(SIZE);
        stage.aim(stage.rig.viewPort, new Vector3f(0, 0.15f, 1.2f), 32);
        Node reflected = new Node("reflected");
        stage.rig.scene.attachChild(reflected);
        Spatial ball = stage.ball(JmeStage.PHONG, RED).move(0, 0.16f, 0);
        ball.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        reflected.attachChild(ball);
        int bald = stage.frame(0).red().length;
        stage.furs.dress(ball, HUSKY);
        stage.rig.viewPort.addProcessor(shadows(stage));
        stage.frame(0);
        Pixels onLand = stage.frame(0);
        assertThat(onLand.red()).as("it has hair").hasSizeGreaterThan(bald * 5 / 4);

        SimpleWaterProcessor water = new SimpleWaterProcessor(stage.rig.assets);
        water.setReflectionScene(reflected);
        water.setPlane(new Plane(Vector3f.UNIT_Y, 0));
        water.setReflectionClippingOffset(0);
        water.setRefractionClippingOffset(0);
        water.setDistortionScale(0);
        water.setRenderSize(SIZE, SIZE);
        stage.rig.viewPort.addProcessor(water);
        stage.rig.scene.attachChild(water.createWaterGeometry(2, 1).move(-1, 0, 1));
        Pixels overWater = stage.frame(0);
        assertThat(inRows(overWater.differingFrom(onLand), SIZE / 2 + 1, SIZE))
                .as("changes above the water")
                .isEmpty();
        assertThat(inRows(overWater.red(), 0, SIZE / 2))
                .as("its reflection, with hair")
                .hasSizeBetween(bald * 11 / 10, onLand.red().length * 11 / 10);

        Liquid liquid = new Liquid(10, 1).setGravity(new org.joml.Vector3f());
        liquid.addEmitter(Fluids.BLOOD)
                .setDropMillimeters(20)
                .setPosition(0.25f, 0.16f, 0)
                .burst(33.5);
        liquid.advance(Liquid.STEP);
        reflected.addControl(stage.furs.createControl(liquid));
        Pixels poured = stage.frame(0);
        int[] drop = poured.differingFrom(overWater);
        assertThat(inRows(drop, SIZE / 2, SIZE)).as("the drop").hasSizeBetween(10, 60);
        assertThat(inRows(drop, 0, SIZE / 2)).as("its reflection").hasSizeBetween(10, 60);

        ball.move(0, -0.4f, 0);
        Pixels sunk = stage.frame(0);
        assertThat(inRows(sunk.differingFrom(poured), SIZE / 2, SIZE)).hasSizeGreaterThan(bald);
        assertThat(inRows(sunk.red(), SIZE / 2, SIZE))
                .as("only the drop is left above")
                .hasSizeLessThan(60);
    }

    @Test
    void eachHalfOfASplitScreenIsAsItWouldBeAlone() {
        List<Pixels> both = splitScreen(true, true);
        assertThat(both.get(0).differingFrom(both.get(1))).hasSizeGreaterThan(1000);
        assertThat(both.get(0).red()).hasSizeGreaterThan(1000);
        assertThat(both.get(1).red()).hasSizeGreaterThan(100);
        assertThat(both.get(0).differingFrom(splitScreen(true, false).get(0))).isEmpty();
        assertThat(both.get(1).differingFrom(splitScreen(false, true).get(1))).isEmpty();
    }

    /** Long hair swings as its ball is shaken under a shadow. It is seen from near by on the left, and from farther on the right. */
    private List<Pixels> splitScreen(boolean... shown) {
        JmeStage stage = litStage(2 * SIZE);
        Spatial ball = stage.ball(JmeStage.PBR, RED);
        stage.furs.dress(
                ball, Dressing.of(FurPresets.COLLIE).withGrooming(false).withFluids(false));
        stage.rig.scene.attachChild(ball);
        stage.rig.scene.attachChild(stage.ball(JmeStage.PBR, RED).move(0.1f, 0.6f, 0.6f));
        stage.rig.scene.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        List<ViewPort> views = List.of(stage.rig.viewPort, stage.addView(new Camera(2 * SIZE, SIZE)));
        for (int half = 0; half < 2; half++) {
            ViewPort view = views.get(half);
            stage.aim(view, half == 0 ? new Vector3f(0, 0, 1) : new Vector3f(1.3f, 0, 0.3f), 22);
            view.getCamera().setViewPort(half / 2f, (half + 1) / 2f, 0, 1);
            view.addProcessor(shadows(stage));
            view.setEnabled(shown[half]);
        }
        for (int frame = 0; frame < 4; frame++) {
            ball.setLocalRotation(ball.getLocalRotation().fromAngles(0, 0, 0.1f * frame * frame));
            stage.frame(1 / 30f);
        }
        return List.of(new Pixels(0, SIZE, SIZE), new Pixels(SIZE, SIZE, SIZE));
    }

    @Test
    void twoViewsMayShareACameraThoughOnlyOneHasShadows() {
        JmeStage stage = litStage(SIZE);
        Spatial ball = stage.ball(JmeStage.PBR, RED);
        stage.furs.dress(ball, HUSKY.withDetail(FurDetail.SHELLS));
        stage.rig.scene.attachChild(ball);
        stage.rig.scene.attachChild(stage.ball(JmeStage.PBR, RED).move(0, 0.6f, 0.6f));
        stage.rig.scene.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        Pixels lit = stage.frame(0);
        stage.rig.viewPort.addProcessor(shadows(stage));
        stage.frame(0);
        Pixels shadowed = stage.frame(0);
        assertThat(shadowed.differingFrom(lit)).hasSizeGreaterThan(1000);
        ViewPort plain = stage.addView(stage.rig.viewPort.getCamera());
        stage.aim(plain, new Vector3f(0, 0, 1), 17);
        stage.frame(0);
        assertThat(stage.frame(0).differingFrom(lit)).isEmpty();
        stage.rig.draw();
        assertThat(new Pixels(0, SIZE, SIZE).differingFrom(shadowed)).isEmpty();
    }

    @Test
    void aForcedMaterialDrawsTheSkinAlone() {
        JmeStage stage = litStage(SIZE);
        Geometry ball = stage.ball(JmeStage.PBR, ColorRGBA.Gray);
        stage.rig.scene.attachChild(ball);
        Material forced = stage.ball(JmeStage.PHONG, RED).getMaterial();
        stage.rig.renderManager.setForcedMaterial(forced);
        Pixels bald = stage.frame(0);
        assertThat(bald.red()).hasSizeGreaterThan(1000);
        stage.furs.dress(ball, HUSKY);
        stage.rig.scene.addControl(stage.furs.createControl(new Liquid(1, 1)));
        for (String technique : Arrays.asList(null, "NoSuchTechnique")) {
            stage.rig.renderManager.setForcedTechnique(technique);
            assertThat(stage.frame(0).differingFrom(bald)).isEmpty();
            assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        }
    }

    private DirectionalLightShadowRenderer shadows(JmeStage stage) {
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(stage.rig.assets, 256, 1);
        shadows.setLight(sun);
        return shadows;
    }
}
