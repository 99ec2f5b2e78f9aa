package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import com.jme3.anim.SkinningControl;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.SceneProcessor;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.shadow.PointLightShadowRenderer;
import com.jme3.shadow.SpotLightShadowRenderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurRegion;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.jme.FurAppState;
import org.fakefur.gl.jme.FurControl;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A furry ball of 20 cm, through the engine's renderer with no window. */
@NeedsGl
class JmeAdapterTest {
    private static final int SIZE = 48;
    private static final Dressing PLAIN = Dressing.of(FurPresets.DOG).withGrooming(false);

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
        JmeRig.look(
                rig.viewPort.getCamera(),
                new org.joml.Matrix4f().translation(0, 0, -1),
                new org.joml.Matrix4f().perspective(0.3f, 1, 0.1f, 10));
    }

    private Geometry ball(String material) {
        Geometry ball = new Geometry("ball", new Sphere(16, 24, 0.1f));
        ball.setMaterial(new Material(rig.assets, "Common/MatDefs/Light/PBRLighting.j3md"));
        ball.getMaterial().setName(material);
        ball.getMaterial().setFloat("Metallic", 0);
        ball.getMaterial().setColor("BaseColor", new ColorRGBA(0.3f, 0.3f, 0.3f, 1));
        return ball;
    }

    /** The mean of its middle, alone in the scene under those lights. */
    private Vector3f see(Spatial model, Light... lights) {
        rig.scene.detachAllChildren();
        rig.scene.attachChild(model);
        Arrays.stream(lights).forEach(rig.scene::addLight);
        rig.update(0);
        furs.render(rig.renderManager);

        rig.draw();
        Arrays.stream(lights).forEach(rig.scene::removeLight);
        float[] pixels = new float[4 * SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_FLOAT, pixels);
        Vector3f sum = new Vector3f();
        for (int i = 0; i < 64; i++) {
            int at = 4 * ((20 + i / 8) * SIZE + 20 + i % 8);
            sum.addLocal(pixels[at], pixels[at + 1], pixels[at + 2]);
        }
        return sum.divideLocal(64);
    }

    private static Light sun() {
        return new DirectionalLight(new Vector3f(0, 0, -1));
    }

    @Test
    void lampsFadeAsTheyDoOnTheEnginesOwnMaterial() {
        Geometry stock = ball("");
        Geometry furry = ball("");
        furs.dress(furry, PLAIN.withDetail(FurDetail.FAR).withFluids(false));
        Vector3f far = new Vector3f(0, 0, 2);
        for (Light lamp : List.of(
                new PointLight(far, 5),
                new PointLight(far, 0),
                new SpotLight(far, new Vector3f(0.3f, 0, -1).normalize(), 9, ColorRGBA.White, 0.25f, 0.5f))) {
            assertThat(see(furry, lamp).x / see(furry, sun()).x)
                    .isCloseTo(see(stock, lamp).x / see(stock, sun()).x, withinPercentage(5));
        }
    }

    @Test
    void aProbeLightsItAndWetFurMirrorsIt() {
        Geometry furry = ball("");
        WornFur fur = furs.dress(furry, PLAIN.withDetail(FurDetail.FAR).withFluids(false));
        LightProbe probe = new LightProbe();
        Vector3f[] harmonics = Stream.generate(Vector3f::new).limit(9).toArray(Vector3f[]::new);
        harmonics[0].set(1, 0, 0);
        probe.setShCoeffs(harmonics);
        ArrayList<ByteBuffer> faces =
                new ArrayList<>(Collections.nCopies(6, BufferUtils.createByteBuffer(new byte[] {0, -1, 0, -1})));
        probe.setPrefilteredMap(new TextureCubeMap(new Image(Image.Format.RGBA8, 1, 1, 0, faces, ColorSpace.Linear)));
        probe.setNbMipMaps(1);
        probe.getArea().setRadius(100);
        probe.setReady(true);
        Vector3f dry = see(furry, probe);
        assertThat(dry.x).isCloseTo(see(furry, new AmbientLight(ColorRGBA.White)).x, withinPercentage(2));
        assertThat(dry.y).isZero();
        fur.setWetness(1);
        assertThat(see(furry, probe).y).isGreaterThan(0.02f);
    }

    @Test
    void aCloneHasItsOwnWetnessAndPaintWhichSurvivesASave() throws IOException {
        Node first = new Node("first");
        first.attachChild(ball(""));
        WornFur fur = furs.dress(first, PLAIN);
        Spatial second = first.clone(false);
        WornFur other = second.getControl(FurControl.class).fur();
        Light sun = new DirectionalLight(new Vector3f(0, -1, -1).normalize());
        Vector3f dry = see(first, sun);
        fur.setWetness(1);
        assertThat(see(first, sun).x).isLessThan(0.85f * dry.x);
        assertThat(see(second, sun)).isEqualTo(dry);
        ((Geometry) first.getChild(0)).getMaterial().setFloat("Wetness", 1);
        assertThat(see(second, sun)).as("the material's own parameter").isEqualTo(see(first, sun));

        other.character()
                .paint(Hit.sphere(
                        other.character().locate(new org.joml.Vector3f(0, 0, 0.1f), new org.joml.Vector3f()),
                        Fluids.HONEY,
                        0.09f));
        Vector3f sticky = see(second, sun());
        assertThat(sticky.x).isGreaterThan(2 * sticky.z);
        assertThat(fur.character().stickiness()).isZero();
        other.character().restore(other.fluidMap().capture());
        assertThat(see(second, sun())).isEqualTo(sticky);
        rig.update(60);
        assertThat(other.character().wetness())
                .as("it dries")
                .isLessThan(0.55f * other.character().stickiness());
    }

    @Test
    void itKeepsOtherMaterialsAndTheOldMeshAndMakesNormals() {
        Geometry body = ball("coat");
        Geometry collar = ball("collar");
        Mesh shared = body.getMesh();
        Node model = new Node("model");
        model.attachChild(body);
        model.attachChild(collar.move(1, 0, 0));
        Geometry withNormals = ball("");
        furs.dress(withNormals, PLAIN);
        shared.clearBuffer(VertexBuffer.Type.Normal);
        furs.dress(model, PLAIN.withMaterials("coat"::equals));
        assertThat(collar.getMaterial().getMaterialDef().getName()).isEqualTo("PBR Lighting");
        assertThat(shared.getBuffer(VertexBuffer.Type.Normal)).isNull();
        assertThat(see(model, sun()).x).isCloseTo(see(withNormals, sun()).x, withinPercentage(2));
        body.setCullHint(Spatial.CullHint.Always);
        assertThat(see(model, sun()).x).as("a hidden part hides its shells").isZero();
    }

    @Test
    void whatCannotWorkIsRefusedWithWhatToChange() {
        Geometry unskinned = ball("");
        unskinned.getMesh().setBuffer(VertexBuffer.Type.BoneIndex, 4, new byte[4 * unskinned.getVertexCount()]);
        Material before = unskinned.getMaterial();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> furs.dress(unskinned, PLAIN))
                .withMessageContaining("no SkinningControl");
        assertThat(unskinned.getMaterial()).isSameAs(before);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> furs.dress(new Node("empty"), PLAIN))
                .withMessageContaining("empty has no triangles");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> furs.dress(ball("hide"), PLAIN.withMaterials("coat"::equals)))
                .withMessageContaining("[hide]");

        Geometry dressed = ball("");
        furs.dress(dressed, PLAIN.withFluids(false));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> furs.dress(dressed, PLAIN))
                .withMessageContaining("has fur already");
        assertThatThrownBy(() -> new BinaryExporter().save(dressed, new ByteArrayOutputStream()))
                .hasMessageContaining("before dressing");
        Geometry borrower = ball("");
        borrower.setMaterial(dressed.getMaterial());
        assertThatIllegalStateException()
                .isThrownBy(() -> see(borrower, sun()))
                .withMessageContaining("FurAppState.dress");
    }

    @Test
    void softwareSkinningLooksTheSame() {
        org.fakefur.examples.model.Model sphere = org.fakefur.examples.model.Sphere.model();
        Part part = sphere.parts().get(0);
        float[] weights = new float[4 * part.mesh().vertexCount()];
        Arrays.fill(weights, 0.25f);
        Part skinned = new Part(
                new org.fakefur.examples.model.Mesh(
                        part.mesh().positions(),
                        part.mesh().normals(),
                        part.mesh().uvs(),
                        new int[weights.length],
                        weights,
                        part.mesh().indices()),
                part.surface());
        Skeleton skeleton = new Skeleton(
                List.of(new Skeleton.Node("root", -1, new org.joml.Matrix4f())),
                List.of(new Skeleton.Bone(0, new org.joml.Matrix4f())));
        Node model = JmeModels.of(
                new org.fakefur.examples.model.Model("ball", List.of(skinned), skeleton, List.of()), rig.assets);
        furs.dress(model, PLAIN.withFluids(false));
        model.move(0, -0.15f, 0);
        Vector3f inHardware = see(model, sun());
        model.getControl(SkinningControl.class).setHardwareSkinningPreferred(false);
        assertThat(inHardware.x).isPositive();
        assertThat(see(model, sun())).isEqualTo(inHardware);
    }

    @Test
    void eachKindOfShadowRendererDarkensItOnceAndOnlyWhileItIsThere() {
        Node model = new Node("both");
        Geometry furry = ball("");
        furs.dress(furry, PLAIN.withFluids(false));
        model.attachChild(furry);
        model.attachChild(ball("").move(0, 0.3f, 0.4f));
        model.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        Vector3f down = new Vector3f(0, -1, -1).normalize();
        DirectionalLightShadowRenderer suns = new DirectionalLightShadowRenderer(rig.assets, 2048, 3);
        suns.setLight(new DirectionalLight(down));
        PointLightShadowRenderer lamps = new PointLightShadowRenderer(rig.assets, 256);
        lamps.setLight(new PointLight(new Vector3f(0, 0.8f, 0.9f), 9));
        SpotLightShadowRenderer spots = new SpotLightShadowRenderer(rig.assets, 256);
        spots.setLight(new SpotLight(new Vector3f(0, 1.8f, 1.9f), down, 9));
        Light sky = new AmbientLight(new ColorRGBA(0.2f, 0.2f, 0.2f, 1));
        float skyAlone = see(model, sky).x;
        Map.<SceneProcessor, Light>of(suns, suns.getLight(), lamps, lamps.getLight(), spots, spots.getLight())
                .forEach((shadows, light) -> {
                    float lit = see(model, light, sky).x;
                    rig.viewPort.addProcessor(shadows);
                    assertThat(see(model, light, sky).x)
                            .as("by the engine, at first")
                            .isCloseTo(0.3f * lit, withinPercentage(5));
                    assertThat(see(model, light, sky).x)
                            .as("then by the fur, under %s", light.getType())
                            .isCloseTo(skyAlone, withinPercentage(3));
                    rig.viewPort.removeProcessor(shadows);
                    see(model, light, sky);
                    assertThat(see(model, light, sky).x).isEqualTo(lit);
                });
    }

    @Test
    void removingItsControlUndressesAModelWhichCanBeDressedAgain() {
        Geometry model = ball("");
        Vector3f stock = see(model, sun());
        furs.dress(model, PLAIN.withFluids(false));
        Vector3f furry = see(model, sun());
        FurControl control = model.getControl(FurControl.class);
        model.removeControl(control);
        assertThat(see(model, sun())).isEqualTo(stock).isNotEqualTo(furry);
        assertThatIllegalStateException()
                .isThrownBy(() -> ball("").addControl(control))
                .withMessageContaining("dress that again");
        furs.dress(model, PLAIN.withFluids(false));
        assertThat(see(model, sun())).isEqualTo(furry);
        assertThat(see(model.scale(0), sun()).x).isZero();
    }

    @Test
    void withoutGammaCorrectionItIsAsBrightAsItsNeighbours() {
        rig.renderManager.getRenderer().setLinearizeSrgbImages(false);
        Geometry furry = ball("");
        furry.getMaterial().setColor("BaseColor", new ColorRGBA(0.6f, 0.6f, 0.6f, 1));
        furs.dress(furry, PLAIN.withFluids(false));
        assertThat(see(furry, new AmbientLight(new ColorRGBA(0.5f, 0.5f, 0.5f, 1))).x)
                .isCloseTo(0.6f * 0.5f, withinPercentage(10));
    }

    @Test
    void aCloneCanBeHitWhereItIsAtOnceAndIsPaintedWithNoStateAttached() {
        Geometry original = ball("");
        furs.dress(original, PLAIN);
        Spatial clone = original.clone().move(0, 5, 0);
        FurCharacter character = clone.getControl(FurControl.class).fur().character();
        character.paint(Hit.sphere(
                character.raycast(new org.joml.Vector3f(0, 5, 1), new org.joml.Vector3f(0, 0, -1), 2),
                Fluids.MUD,
                0.05f));

        rig.scene.attachChild(clone.move(0, -5, 0));
        rig.update(0);
        rig.draw();
        assertThat(furs.queue().painted()).isEqualTo(1);
    }

    @Test
    void aLiquidsControlSpendsAllItsTimeDrawnOrNot() {
        Liquid liquid = new Liquid(1000, 1);
        liquid.addEmitter(Fluids.WATER).setFlow(10);
        rig.scene.attachChild(ball(""));
        rig.scene.addControl(furs.createControl(liquid));
        rig.update(0.1f);
        rig.update(0.1f);
        rig.draw();
        rig.draw();
        assertThat(liquid.emittedVolume()).isCloseTo(2, within(0.2));
    }

    @Test
    void aRegionHasItsOwnCoatAndAHandPressesIt() {
        Geometry ball = ball("hide");
        FurParameters red = FurPresets.HUSKY.toBuilder()
                .rootColor(1, 0.1, 0.1)
                .bandColor(1, 0.1, 0.1)
                .tipColor(1, 0.1, 0.1)
                .build();
        WornFur fur = furs.dress(
                ball, PLAIN.withDetail(FurDetail.HAIRS).withRegion("all", FurRegion.ofMaterials("hide"), red));
        Vector3f untouched = see(ball, sun());
        assertThat(untouched.x).isGreaterThan(3 * untouched.y);
        org.joml.Vector3f hand = new org.joml.Vector3f(0, 0, 0.12f);
        fur.touch(hand, hand, 0.05f);
        assertThat(Math.abs(see(ball, sun()).x / untouched.x - 1)).isGreaterThan(0.02f);
        fur.setCoat("all", null);
        Vector3f plain = see(ball, sun());
        assertThat(plain.x).isCloseTo(plain.y, withinPercentage(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setCoat("mane", red))
                .withMessageContainingAll("\"mane\"", "it has all");
    }
}
