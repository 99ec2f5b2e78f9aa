package org.fakefur.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.fakefur.examples.engines.GdxStage.SIZE;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.engines.GltfStandIns.BaseColor;
import org.fakefur.examples.engines.GltfStandIns.DirectionalLightEx;
import org.fakefur.examples.engines.GltfStandIns.MorphingInstance;
import org.fakefur.examples.engines.GltfStandIns.NormalScale;
import org.fakefur.examples.image.Srgb;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Materials and meshes as libGDX and gdx-gltf make them, on a square that fills the view. */
@NeedsGl
class GdxMaterialsTest {
    private static final Dressing FAR =
            Dressing.of(FurPresets.DOG).withGrooming(false).withFluids(false).withDetail(FurDetail.FAR);
    private static final Color RED = new Color(0.6f, 0.05f, 0.02f, 1);

    private GdxStage stage;

    @BeforeEach
    void prepare() {
        stage = new GdxStage();
        stage.environment.add(new DirectionalLightEx().set(2, 2, 2, 0, -1, -1));
    }

    private Pixels see(ModelInstance instance, Dressing dressing) {
        stage.furs.dress(instance, dressing);
        return stage.frame(instance);
    }

    private static ModelInstance square(Material material) {
        return square(material, (u, v) -> new float[0]);
    }

    /** Its v runs down, as glTF's does. {@code more} gives a corner's further attributes from its UV. */
    private static ModelInstance square(
            Material material, BiFunction<Float, Float, float[]> more, VertexAttribute... further) {
        Mesh mesh = new Mesh(
                true,
                4,
                6,
                Stream.concat(
                                Stream.of(
                                        VertexAttribute.Position(),
                                        VertexAttribute.Normal(),
                                        VertexAttribute.TexCoords(0)),
                                Stream.of(further))
                        .toArray(VertexAttribute[]::new));
        FloatBuffer vertices = FloatBuffer.allocate(mesh.getVertexSize());
        for (int corner = 0; corner < 4; corner++) {
            float u = (float) (corner & 1);
            float v = (float) (corner >> 1);
            vertices.put(new float[] {0.4f * u - 0.2f, 0.2f - 0.4f * v, 0, 0, 0, 1, u, v})
                    .put(more.apply(u, v));
        }
        mesh.setVertices(vertices.array()).setIndices(new short[] {0, 2, 1, 1, 2, 3});
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        builder.part("square", mesh, GL20.GL_TRIANGLES, material);
        return new ModelInstance(builder.end());
    }

    /** 16 texels a side, from their RGBA. */
    private static Texture texture(IntBinaryOperator texels) {
        Pixmap pixmap = new Pixmap(16, 16, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < 256; i++) {
            pixmap.drawPixel(i % 16, i / 16, texels.applyAsInt(i % 16, i / 16));
        }
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }

    private static int leftmost(int[] pixels) {
        return Arrays.stream(pixels).map(pixel -> pixel % SIZE).min().orElseThrow();
    }

    @Test
    void aBaseColourAndItsVertexColoursAreLinear() {
        Pixels expected = see(
                square(new Material(ColorAttribute.createDiffuse(Srgb.fromLinear(0.6f), Srgb.fromLinear(0.2f), 0, 1))),
                FAR);
        assertThat(expected.red()).hasSize(SIZE * SIZE);
        assertThat(see(square(new Material(new BaseColor(new Color(0.6f, 0.2f, 0, 1)))), FAR)
                        .differingFrom(expected))
                .isEmpty();
        Material white = new Material(new BaseColor(Color.WHITE));
        float[][] words = {
            {0.6f, 0.2f, 0, 1}, {Float.intBitsToFloat(0x3333_9999), 0}, {Float.intBitsToFloat(0x00_33_99)}
        };
        int[] types = {GL20.GL_FLOAT, GL20.GL_UNSIGNED_SHORT, GL20.GL_UNSIGNED_BYTE};
        for (int kind = 0; kind < types.length; kind++) {
            float[] color = words[kind];
            VertexAttribute attribute = new VertexAttribute(Usage.ColorUnpacked, 4, types[kind], kind > 0, "a_color");
            assertThat(see(square(white, (u, v) -> color, attribute), FAR).differingFrom(expected))
                    .as("type %d", kind)
                    .isEmpty();
        }
    }

    @Test
    void aMapKeepsItsSetOfUvsAndItsTransformOnSkinAndHairs() {
        Texture halves = texture((u, v) -> u < 8 ? 0x2020C0FF : 0xC02020FF);
        for (FurDetail detail : new FurDetail[] {FurDetail.FAR, FurDetail.HAIRS}) {
            Dressing dressing = FAR.withDetail(detail);
            TextureAttribute map = TextureAttribute.createDiffuse(halves);
            assertThat(leftmost(see(square(new Material(map)), dressing).red())).isBetween(28, 34);
            map.offsetU = 1;
            map.scaleU = -1;
            Pixels mirrored = see(square(new Material(map)), dressing);
            assertThat(Arrays.stream(mirrored.red()))
                    .hasSizeGreaterThan(SIZE * 28)
                    .allMatch(pixel -> pixel % SIZE < 36);
            TextureAttribute second = TextureAttribute.createDiffuse(halves);
            second.uvIndex = 1;
            ModelInstance twoSets =
                    square(new Material(second), (u, v) -> new float[] {1 - u, v}, VertexAttribute.TexCoords(1));
            assertThat(Arrays.stream(see(twoSets, dressing).red()))
                    .hasSizeGreaterThan(SIZE * 28)
                    .allMatch(pixel -> pixel % SIZE < 36);
        }
    }

    /** glTF's green is up the picture, which is towards the light here. */
    @Test
    void aNormalMapFollowsTheTangentsAndKeepsItsScale() {
        Material plain = new Material(new BaseColor(Color.GRAY));
        float flat = see(square(plain), FAR).middle().y;
        Material tilted = plain.copy();
        tilted.set(TextureAttribute.createNormal(texture((u, v) -> 0x80C0EEFF)));
        Pixels without = see(square(tilted), FAR);
        assertThat(without.middle().y).isGreaterThan(1.03f * flat);
        VertexAttribute tangent = new VertexAttribute(Usage.Tangent, 4, "a_tangent");
        assertThat(see(square(tilted, (u, v) -> new float[] {1, 0, 0, 1}, tangent), FAR)
                        .differingFrom(without))
                .isEmpty();
        assertThat(see(square(tilted, (u, v) -> new float[] {1, 0, 0, -1}, tangent), FAR)
                        .middle()
                        .y)
                .isLessThan(0.97f * flat);
        tilted.set(new NormalScale(0));
        assertThat(see(square(tilted), FAR).middle().y).isCloseTo(flat, withinPercentage(1));
    }

    @Test
    void aBlendedMapIsCutOutAndGlassIsLeftToTheEngine() {
        Material card =
                new Material(TextureAttribute.createDiffuse(texture((u, v) -> u < 8 ? 0xFF000020 : 0xFF0000E0)));
        assertThat(leftmost(see(square(card), FAR).red())).as("unblended").isZero();
        card.set(new BlendingAttribute());
        assertThat(leftmost(see(square(card), FAR).red())).isEqualTo(SIZE / 2);

        for (boolean corneaFirst : new boolean[] {true, false}) {
            ModelInstance eye = GdxStage.ball(new Material("iris", new BaseColor(RED)));
            ModelInstance cornea = GdxStage.ball(
                    new Material("cornea", ColorAttribute.createDiffuse(Color.WHITE), new BlendingAttribute(0.05f)));
            cornea.nodes.first().scale.scl(1.3f);
            eye.nodes.insert(corneaFirst ? 0 : 1, cornea.nodes.first());
            assertThat(see(eye, FAR).middle()).matches(seen -> seen.x > 2 * seen.z, "red shows through");
        }
        Material ghost = new Material(new BaseColor(RED), new BlendingAttribute(0.1f));
        assertThat(see(square(ghost), FAR).red())
                .as("with nothing else to dress")
                .hasSize(SIZE * SIZE);
    }

    @Test
    void furAndHitsFollowMorphs() {
        MorphingInstance instance = new MorphingInstance(square(
                new Material(new BaseColor(RED)),
                (u, v) -> new float[] {0, 0, 0.1f, 0.4f, 0, 0},
                new VertexAttribute(512, 3, "a_position0", 0),
                new VertexAttribute(512, 3, "a_position1", 1)));
        FurCharacter character =
                stage.furs.dress(instance, FAR.withFluids(true)).character();
        Vector3f eye = new Vector3f(-0.1f, 0, 1);
        Vector3f ahead = new Vector3f(0, 0, -1);
        assertThat(leftmost(stage.frame(instance).red())).isZero();
        assertThat(character.raycast(eye, ahead, 9)).isNotNull();
        instance.weights[0] = 1e-5f;
        instance.weights[1] = 0.5f;
        assertThat(leftmost(stage.frame(instance).red())).isEqualTo(SIZE / 2);
        assertThat(character.raycast(eye, ahead, 9)).isNull();
    }
}
