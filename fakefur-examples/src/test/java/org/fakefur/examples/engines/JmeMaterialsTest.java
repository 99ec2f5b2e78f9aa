package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Quad;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.examples.model.Sphere;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Fur against the stock material that it replaces. */
@NeedsGl
class JmeMaterialsTest {
    private static final int SIZE = 64;
    private static final ColorRGBA GREY = new ColorRGBA(0.5f, 0.5f, 0.5f, 1);
    /** So low that no bump catches a highlight. */
    private static final Vector3f LOW_LIGHT = new Vector3f(-1, -1, -0.5f).normalizeLocal();

    private static final Dressing FAR =
            Dressing.of(FurPresets.DOG).withGrooming(false).withFluids(false).withDetail(FurDetail.FAR);

    private JmeStage stage;

    @BeforeEach
    void prepare() {
        stage = new JmeStage(SIZE, SIZE);
    }

    private Pixels see(Spatial model, Light light) {
        stage.rig.scene.detachAllChildren();
        stage.rig.scene.attachChild(model);
        stage.rig.scene.addLight(light);
        Pixels seen = stage.frame(0);
        stage.rig.scene.removeLight(light);
        return seen;
    }

    private Spatial dressed(Spatial stock, Dressing dressing) {
        Spatial copy = stock.clone();
        stage.furs.dress(copy, dressing);
        return copy;
    }

    private Geometry square(String definition) {
        Geometry square = stage.shape(new Quad(0.4f, 0.4f), definition, GREY);
        square.move(-0.2f, -0.2f, 0);
        return square;
    }

    /** 32 texels a side, from their RGBA. */
    private static Texture texture(IntBinaryOperator texels) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * 32 * 32);
        IntStream.range(0, bytes.capacity())
                .forEach(i -> bytes.put(i, (byte) (texels.applyAsInt(i / 4 % 32, i / 4 / 32) >> (24 - 8 * (i % 4)))));
        return new Texture2D(new Image(Image.Format.RGBA8, 32, 32, bytes, ColorSpace.Linear));
    }

    private static Texture bumps() {
        return texture((u, v) -> {
            Vector3f normal = new Vector3f((float) Math.sin(0.8 * u), (float) Math.sin(0.6 * v), 8).normalizeLocal();
            return Math.round(128 + 127 * normal.x) << 24
                    | Math.round(128 + 127 * normal.y) << 16
                    | Math.round(128 + 127 * normal.z) << 8
                    | 255;
        });
    }

    @Test
    void normalMapsShadeAsOnTheEnginesOwnMaterial() {
        Light sun = new DirectionalLight(LOW_LIGHT);
        for (String definition : List.of(JmeStage.PBR, JmeStage.PHONG)) {
            for (String kind : List.of("as made", "NormalType 1", "the other hand", "turned", "mirrored UVs")) {
                Geometry flat = square(definition);
                if (kind.equals("mirrored UVs")) {
                    flat.getMesh().setBuffer(VertexBuffer.Type.TexCoord, 2, new float[] {1, 0, 0, 0, 0, 1, 1, 1});
                }
                MikktspaceTangentGenerator.generate(flat);
                FloatBuffer tangents = flat.getMesh().getFloatBuffer(VertexBuffer.Type.Tangent);
                for (int at = 0; at < tangents.limit(); at += 4) {
                    switch (kind) {
                        case "the other hand" -> tangents.put(at + 3, -tangents.get(at + 3));
                        case "turned" -> tangents.put(at, 0).put(at + 1, 1);
                        default -> {}
                    }
                }
                Geometry bumpy = flat.clone();
                bumpy.getMaterial().setTexture("NormalMap", bumps());
                if (kind.equals("NormalType 1")) {
                    bumpy.getMaterial().setFloat("NormalType", 1);
                }
                Pixels stock = see(bumpy, sun);
                int[] all = stock.where(pixel -> true);
                IntToDoubleFunction expected = change(see(flat, sun), stock);
                assertThat(Pixels.correlation(all, expected, change(see(bare(flat), sun), see(bare(bumpy), sun))))
                        .as("bare skin: %s, %s", definition, kind)
                        .isGreaterThan(0.99);
                assertThat(Pixels.correlation(
                                all, expected, change(see(dressed(flat, FAR), sun), see(dressed(bumpy, FAR), sun))))
                        .as("fur, which shades by another law: %s, %s", definition, kind)
                        .isGreaterThan(0.9);
            }
        }
    }

    private Geometry bare(Geometry stock) {
        Geometry bare = (Geometry) dressed(stock, FAR);
        bare.getMaterial().setTexture("MaskMap", texture((u, v) -> 0));
        return bare;
    }

    @Test
    void aNormalMapKeepsItsScaleAndNeedsNoTangents() {
        Light sun = new DirectionalLight(LOW_LIGHT);
        Geometry square = square(JmeStage.PBR);
        Pixels flat = see(bare(square), sun);
        Pixels stockFlat = see(square, sun);
        square.getMaterial().setTexture("NormalMap", bumps());
        Pixels without = see(bare(square), sun);
        MikktspaceTangentGenerator.generate(square);
        assertThat(without.differingFrom(see(bare(square), sun))).isEmpty();
        int[] all = flat.where(pixel -> true);
        for (float scale : new float[] {1, 0.4f}) {
            square.getMaterial().setFloat("NormalScale", scale);
            IntToDoubleFunction stock = change(stockFlat, see(square, sun));
            assertThat(Pixels.dot(all, change(flat, see(bare(square), sun)), stock) / Pixels.dot(all, stock, stock))
                    .as("the depth of its bumps, over the engine's")
                    .isCloseTo(1, withinPercentage(15));
        }
    }

    private static IntToDoubleFunction change(Pixels before, Pixels after) {
        return pixel -> after.at(pixel).y - before.at(pixel).y;
    }

    /** From 3.10 the engine's PBR material has other units of light than its Phong one. */
    @Test
    void itIsAsBrightAsTheMaterialThatItReplacesUnderEachKindOfLight() {
        // From the side, so that no highlight is in view.
        Vector3f place = new Vector3f(-1.6f, 0, 1.2f);
        ColorRGBA bright = new ColorRGBA(2, 2, 2, 1);
        for (String definition : List.of(JmeStage.PBR, JmeStage.PHONG)) {
            Geometry stock = square(definition);
            Geometry bare = bare(stock);
            for (Light light : List.of(
                    new DirectionalLight(place.negate().normalize()),
                    new PointLight(place, bright, 5),
                    new SpotLight(place, new Vector3f(0.8f, 0.3f, -0.6f).normalize(), 9, bright, 0.25f, 0.5f))) {
                assertThat(see(bare, light).middle().y)
                        .as("%s, %s", definition, light.getType())
                        .isCloseTo(see(stock, light).middle().y, withinPercentage(8));
            }
        }
    }

    @Test
    void aBlendedMapIsCutOutAndGlassIsLeftToTheEngine() {
        Light sun = new DirectionalLight(new Vector3f(0, 0, -1));
        Geometry card = square(JmeStage.PBR);
        card.getMaterial().setTexture("BaseColorMap", texture((u, v) -> u < 16 ? 0xFF000020 : 0xFF0000E0));
        assertThat(see(dressed(card, FAR), sun).red()).as("unblended").hasSize(SIZE * SIZE);
        blend(card);
        for (FurDetail detail : List.of(FurDetail.FAR, FurDetail.HAIRS)) {
            int[] seen = see(dressed(card, FAR.withDetail(detail)), sun).red();
            assertThat(seen).hasSizeGreaterThan(SIZE * SIZE * 45 / 100);
            assertThat(Arrays.stream(seen).map(pixel -> pixel % SIZE).min().orElseThrow())
                    .isGreaterThan(SIZE * 45 / 100);
        }

        Node eye = new Node("eye");
        Geometry cornea = stage.ball(JmeStage.PBR, new ColorRGBA(1, 1, 1, 0.1f));
        blend(cornea);
        Material glass = cornea.getMaterial();
        eye.attachChild(stage.ball(JmeStage.PBR, ColorRGBA.Red).scale(0.5f));
        eye.attachChild(cornea);
        stage.furs.dress(eye, FAR.withDetail(FurDetail.SHELLS));
        assertThat(cornea.getMaterial()).isSameAs(glass);
        assertThat(see(eye, sun).middle()).matches(seen -> seen.x > 3 * seen.z, "red shows through");
    }

    private static void blend(Geometry geometry) {
        geometry.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
    }

    /** The engine rounds 250 to 255 joints up to 260, which its own shaders refuse. */
    @Test
    void anyNumberOfJointsIsDrawnAndShadowed() {
        DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, -1).normalizeLocal());
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(stage.rig.assets, 256, 1);
        shadows.setLight(sun);
        stage.rig.viewPort.addProcessor(shadows);
        Pixels few = seeSkinned(2, sun);
        assertThat(few.middle().y).isPositive();
        for (int joints : new int[] {249, 250, 255, 256}) {
            assertThat(seeSkinned(joints, sun).differingFrom(few))
                    .as("%d joints", joints)
                    .isEmpty();
        }
    }

    /** The last joint carries the ball into view. */
    private Pixels seeSkinned(int count, Light sun) {
        Part part = Sphere.model().parts().get(0);
        Mesh mesh = part.mesh();
        float[] weights = new float[4 * mesh.vertexCount()];
        Arrays.fill(weights, 0.25f);
        int[] joints = new int[weights.length];
        Arrays.fill(joints, count - 1);
        Skeleton skeleton = new Skeleton(
                IntStream.range(0, count)
                        .mapToObj(i -> new Skeleton.Node(
                                "joint " + i, -1, new Matrix4f().translation(0, i == count - 1 ? -0.15f : 9, 0)))
                        .toList(),
                IntStream.range(0, count)
                        .mapToObj(i -> new Skeleton.Bone(i, new Matrix4f()))
                        .toList());
        Part skinned = new Part(
                new Mesh(mesh.positions(), mesh.normals(), mesh.uvs(), joints, weights, mesh.indices()),
                part.surface());
        Node model = JmeModels.of(new Model("ball", List.of(skinned), skeleton, List.of()), stage.rig.assets);
        model.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        stage.furs.dress(model, FAR);
        see(model, sun);
        return see(model, sun);
    }
}
