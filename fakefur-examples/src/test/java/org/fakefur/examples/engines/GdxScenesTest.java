package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.fakefur.examples.engines.GdxStage.SIZE;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glViewport;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.BaseLight;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.examples.engines.GltfStandIns.BaseColor;
import org.fakefur.examples.engines.GltfStandIns.DirectionalLightEx;
import org.fakefur.examples.engines.GltfStandIns.PBRShaderProvider;
import org.fakefur.examples.engines.GltfStandIns.SpotLightEx;
import org.fakefur.examples.engines.GltfStandIns.Surroundings;
import org.fakefur.examples.image.Srgb;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Lights, shadows, fog and several views, as libGDX and gdx-gltf set them up. */
@NeedsGl
class GdxScenesTest {
    private static final Dressing HAIRY =
            Dressing.of(FurPresets.HUSKY).withGrooming(false).withFluids(false);
    private static final Dressing FAR = HAIRY.withDetail(FurDetail.FAR);

    private GdxStage stage;
    private ModelInstance ball;

    /** A grey ball, in linear light. */
    private WornFur prepare(GdxStage next, Dressing dressing) {
        stage = next;
        stage.furs.setOutput(ColorEncoding.LINEAR);
        ball = GdxStage.ball(new Material(new BaseColor(new Color(0.3f, 0.3f, 0.3f, 1))));
        return stage.furs.dress(ball, dressing);
    }

    private float under(BaseLight<?> light) {
        stage.environment.add(light);
        float seen = stage.frame(ball).middle().y;
        stage.environment.remove(light);
        return seen;
    }

    private static <T extends DirectionalLight> T sun(T light, float strength) {
        light.set(Color.WHITE, 0, 0, -1).color.r = strength;
        light.color.g = strength;
        light.color.b = strength;
        return light;
    }

    @Test
    void gltfsLightsAreLinearAndDividedByPi() {
        prepare(new GdxStage(), FAR);
        float white = under(sun(new DirectionalLight(), 1));
        assertThat(white).isPositive();
        assertThat(under(sun(new DirectionalLightEx() {}, 3))).isCloseTo(3 / MathUtils.PI * white, withinPercentage(1));
        assertThat(under(sun(new DirectionalLight(), 1)))
                .as("libGDX's own, afterwards")
                .isEqualTo(white);

        prepare(new GdxStage(PBRShaderProvider::new), FAR);
        assertThat(under(sun(new DirectionalLight(), 1))).isCloseTo(white / MathUtils.PI, withinPercentage(1));
        // Two metres from the skin, where one over one more than the square is a fifth.
        Vector3 place = new Vector3(0, 0, 2.1f);
        float lamp = under(new PointLight().set(Color.WHITE, place, 5 * MathUtils.PI));
        assertThat(lamp).isCloseTo(white, withinPercentage(3));
        float scale = 1 / (MathUtils.cos(0.2f) - MathUtils.cos(0.6f));
        float offset = -MathUtils.cos(0.6f) * scale;
        for (float aside : new float[] {0, 0.4f, 0.7f}) {
            Vector3 aim = new Vector3(0, 0, -1).rotateRad(Vector3.Y, aside);
            float cone = MathUtils.clamp(MathUtils.cos(aside) * scale + offset, 0, 1);
            assertThat(under(new SpotLightEx().set(Color.WHITE, place, aim, 5 * MathUtils.PI, offset, scale)) / lamp)
                    .isCloseTo(cone * cone, within(0.02f));
        }
    }

    /** The faces are +x, -x, +y, -y, +z and -z. */
    private static Cubemap cubemap(Color... faces) {
        Pixmap[] sides = Arrays.stream(faces)
                .map(color -> {
                    Pixmap side = new Pixmap(4, 4, Pixmap.Format.RGBA8888);
                    side.setColor(color);
                    side.fill();
                    return side;
                })
                .toArray(Pixmap[]::new);
        return new Cubemap(sides[0], sides[1], sides[2], sides[3], sides[4], sides[5]);
    }

    private static Cubemap even(Color color) {
        return cubemap(color, color, color, color, color, color);
    }

    @Test
    void imageBasedLightIsTintedByTheAmbientColourAndWetFurMirrorsIt() {
        WornFur fur = prepare(new GdxStage(PBRShaderProvider::new), FAR);
        stage.environment.set(ColorAttribute.createAmbientLight(0.5f, 0.5f, 0.5f, 1));
        float ambient = stage.frame(ball).middle().x;
        stage.environment.set(new Surroundings(Surroundings.DIFFUSE, even(new Color(Srgb.fromLinear(0.4f), 0, 0, 1))));
        assertThat(stage.frame(ball).middle().x).isCloseTo(0.4f * ambient, withinPercentage(2));
        stage.environment.set(new Surroundings(Surroundings.SPECULAR, even(Color.GREEN)));
        fur.setWetness(1);
        assertThat(stage.frame(ball).middle().y).isGreaterThan(0.01f);

        fur.setWetness(0);
        stage.environment.remove(Surroundings.SPECULAR);
        Color none = Color.BLACK;
        stage.environment.set(
                new Surroundings(Surroundings.DIFFUSE, cubemap(Color.RED, none, Color.GREEN, none, Color.BLUE, none)));
        Pixels seen = stage.frame(ball);
        assertThat(seen.at(32 * SIZE + 51)).matches(right -> right.x > 2 * right.y, "red on the right");
        assertThat(seen.at(51 * SIZE + 32)).matches(top -> top.y > 2 * top.x, "green on top");
        assertThat(seen.middle()).matches(front -> front.z > 2 * (front.x + front.y), "blue in front");
    }

    @Test
    void fogFollowsItsEquation() {
        prepare(new GdxStage(PBRShaderProvider::new), FAR);
        stage.environment.set(ColorAttribute.createFog(1, 0, 0, 0.8f));
        stage.furs.setFogEquation(0.4f, 1.4f, 2);
        assertThat(stage.frame(ball).middle().x).isCloseTo(0.8f * 0.5f * 0.5f, withinPercentage(2));
        stage.furs.setOutput(ColorEncoding.SRGB);
        assertThat(stage.frame(ball).middle().x).as("mixed as it is stored").isCloseTo(0.2f, withinPercentage(2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> stage.furs.setFogEquation(2, 1, 1))
                .withMessageContaining("far");
    }

    private static DirectionalShadowLight shadow(float width, ModelInstance... casters) {
        DirectionalShadowLight light = new DirectionalShadowLight(256, 256, width, width, 0.1f, 4);
        light.set(1, 1, 1, 0, 0, -1);
        ModelBatch depth = new ModelBatch(new DepthShaderProvider());
        light.begin(Vector3.Zero, Vector3.Z);
        depth.begin(light.getCamera());
        depth.render(Arrays.asList(casters));
        depth.end();
        light.end();
        return light;
    }

    @Test
    void theSharpestCascadeThatHoldsAPlaceShadowsIt() {
        prepare(new GdxStage(), FAR);
        ModelInstance caster = GdxStage.ball(new Material());
        caster.transform.setToTranslation(0, 0, 1).scl(2);
        DirectionalShadowLight sun = shadow(2, caster);
        stage.environment.add(sun);
        Pixels lit = stage.frame(ball);
        int rim = 32 * SIZE + 48;
        stage.environment.shadowMap = sun;
        assertThat(stage.frame(ball).middle().y).isZero();
        // These disagree with the widest, so that it shows which is read.
        stage.furs.setCascades(Array.with(shadow(0.08f), shadow(0.5f, caster)));
        Pixels cascaded = stage.frame(ball);
        assertThat(cascaded.middle().y).isCloseTo(lit.middle().y, withinPercentage(1));
        assertThat(cascaded.at(rim).y).isZero();
        stage.furs.setCascades(Array.with(shadow(0.5f, ball)));
        assertThat(stage.frame(ball).differingFrom(lit))
                .as("it does not shadow its own front")
                .isEmpty();
        stage.furs.setCascades(null);
        assertThat(stage.frame(ball).middle().y).isZero();
    }

    @Test
    void aClipPlaneCutsSkinHairsAndLiquidForOneView() {
        prepare(new GdxStage(), HAIRY);
        stage.environment.set(ColorAttribute.createAmbientLight(Color.WHITE));
        Liquid liquid = new Liquid(10, 1).setGravity(new Vector3f());
        liquid.addEmitter(Fluids.MILK)
                .setDropMillimeters(20)
                .setPosition(0.12f, -0.12f, 0)
                .burst(33.5);
        liquid.advance(Liquid.STEP);
        Pixels dry = stage.frame(ball);
        stage.furs.draw(liquid, stage.camera, stage.environment);
        assertThat(new Pixels(0, SIZE, SIZE).differingFrom(dry)).isNotEmpty();

        stage.furs.setClipPlane(new Plane(Vector3.Y, new Vector3(0, -0.05f, 0)));
        stage.frame(ball);
        stage.furs.draw(liquid, stage.camera, stage.environment);
        Pixels clipped = new Pixels(0, SIZE, SIZE);
        assertThat(Arrays.stream(clipped.where(pixel -> clipped.at(pixel).y > 0)))
                .hasSizeGreaterThan(1000)
                .allMatch(pixel -> pixel / SIZE >= 19);
        assertThat(glIsEnabled(GL_CLIP_DISTANCE0)).isFalse();
        stage.furs.setClipPlane(null);
        assertThat(stage.frame(ball).differingFrom(dry)).isEmpty();
    }

    @Test
    void eachHalfOfASplitScreenIsAsItWouldBeAlone() {
        List<Pixels> both = splitScreen(true, true);
        assertThat(both.get(0).differingFrom(both.get(1))).hasSizeGreaterThan(200);
        assertThat(both.get(0).differingFrom(splitScreen(true, false).get(0))).isEmpty();
        assertThat(both.get(1).differingFrom(splitScreen(false, true).get(1))).isEmpty();
    }

    /** Long hair swings as its ball is shaken. It is seen from near by on the left, and from farther on the right. */
    private List<Pixels> splitScreen(boolean... shown) {
        prepare(
                new GdxStage(),
                Dressing.of(FurPresets.COLLIE)
                        .withGrooming(false)
                        .withFluids(false)
                        .withDetail(FurDetail.HAIRS));
        stage.furs.setHairBudget(2000);
        stage.environment.add(sun(new DirectionalLight(), 1));
        stage.frame();
        int side = SIZE / 2;
        for (int frame = 0; frame < 4; frame++) {
            ball.transform.setToRotationRad(Vector3.Z, 0.1f * frame * frame);
            stage.furs.update(1 / 30f);
            ScreenUtils.clear(0, 0, 0, 1, true);
            for (int half = 0; half < 2; half++) {
                glViewport(half * side, 0, side, side);
                stage.camera.position.set(0, 0, 1.2f + half);
                stage.camera.update();
                stage.batch.begin(stage.camera);
                stage.batch.render(shown[half] ? List.of(ball) : List.<ModelInstance>of(), stage.environment);
                stage.batch.end();
            }
        }
        return List.of(new Pixels(0, side, side), new Pixels(side, side, side));
    }
}
