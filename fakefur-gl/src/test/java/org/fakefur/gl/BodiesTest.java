package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Spot;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How bodies look: a ball of 10 cm under a white sky. */
@NeedsGl
class BodiesTest {
    private static final TestMesh BALL = TestMesh.ball(16, Globe.RADIUS);
    private static final TestMesh SMALL = TestMesh.ball(12, 0.04f);
    private static final Matrix4fc HERE = new Matrix4f();
    private static final Matrix4fc[] AT_REST = {};
    private static final Vector3fc AWAY = new Vector3f(0, 0, -1);
    private static final FurLights SKY = new FurLights().setAmbient(new Vector3f(1));

    private Globe globe;
    private FurScene scene;

    @BeforeEach
    void prepare() {
        globe = new Globe();
        scene = FurScene.create(new PaintQueue(), 256)
                .setCamera(HERE, Globe.ORTHOGRAPHIC)
                .setLights(SKY);
    }

    private static FurMaterialBuilder shells() {
        return Globe.builder(FurPresets.HUSKY).detail(FurDetail.SHELLS);
    }

    private static FurMaterial withShells() {
        return Globe.ready(shells()).setMaxShells(6);
    }

    private static FurMaterial far() {
        return Globe.ready(Canvas.linear(FurPresets.DOG));
    }

    private float[] see(FurMaterial fur, Runnable draws) {
        globe.clear();
        fur.bind(0);
        draws.run();
        return globe.colors();
    }

    private float[] see(FurMaterial fur, FurBody... bodies) {
        return see(fur, () -> Arrays.stream(bodies).forEach(fur::draw));
    }

    private static Vector4f pixel(float[] pixels, float x, float y) {
        int at = 4 * (Globe.SIZE * place(y) + place(x));
        return new Vector4f(pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]);
    }

    private static int place(float coordinate) {
        return (int) (Globe.SIZE * (0.5f + coordinate / (2 * Globe.HALF_VIEW)));
    }

    private static Vector2f middleOfChange(float[] one, float[] other) {
        return middleOf(pixel -> Math.abs(one[4 * pixel + 2] - other[4 * pixel + 2]) > 0.03f);
    }

    /** In metres. */
    private static Vector2f middleOf(IntPredicate pixels) {
        int[] changed =
                IntStream.range(0, Globe.SIZE * Globe.SIZE).filter(pixels).toArray();
        assertThat(changed).hasSizeGreaterThan(50);
        Vector2f sum = new Vector2f();
        Arrays.stream(changed)
                .forEach(pixel -> sum.add(pixel % Globe.SIZE + 0.5f, Math.floorDiv(pixel, Globe.SIZE) + 0.5f));
        return sum.div((float) changed.length * Globe.SIZE).sub(0.5f, 0.5f).mul(2 * Globe.HALF_VIEW);
    }

    private static IntConsumer hostsOwn(FurMesh.Part part, TestMesh given) {
        int vertexArray = glGenVertexArrays();
        glBindVertexArray(vertexArray);
        int count = part.sourceVertices().length;
        Map.of(
                        0,
                        part.positions(),
                        1,
                        part.normals(),
                        4,
                        given.each(point -> new float[] {point.y > 0 ? 1 : 0, 0, 0, 0}),
                        5,
                        given.all(1, 0, 0, 0),
                        6,
                        part.combs(),
                        7,
                        part.trims())
                .forEach((location, values) -> {
                    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
                    glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
                    glVertexAttribPointer(location, values.length / count, GL_FLOAT, false, 0, 0);
                    glEnableVertexAttribArray(location);
                });
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, part.indices(), GL_STATIC_DRAW);
        return instances -> glDrawElementsInstanced(GL_TRIANGLES, part.indices().length, GL_UNSIGNED_INT, 0, instances);
    }

    @ParameterizedTest
    @EnumSource(names = {"FAR", "STRANDS", "SHELLS"})
    void aBodyDrawsAsItsMeshDoesThroughTheHostsOwnCallInEveryPass(FurDetail detail) {
        FurMesh mesh = BALL.skin(BALL.plain(), point -> point.y > 0 ? 1 : 0)
                .bones(List.of("low", "high"))
                .groomed(true)
                .trimmed(true)
                .build();
        IntConsumer own = hostsOwn(mesh.parts().get(0), BALL);
        Matrix4f model = new Matrix4f().translation(0.01f, 0, 0).rotateY(1).scale(1, 0.8f, 1);
        Matrix4fc[] bones = {HERE, new Matrix4f().translation(0, 0.02f, 0).rotateY(0.2f)};
        Matrix4f view = new Matrix4f().translation(0, 0, -0.6f);
        Matrix4f projection = new Matrix4f().perspective(0.5f, 1, 0.1f, 2);
        FurLights lights = Canvas.lightFrom(new Vector3f(1, 1, 1)).setAmbient(new Vector3f(0.2f));
        FurMaterial fur = Globe.ready(shells().detail(detail)
                        .skinned(2)
                        .perPixelShells(true)
                        .attribute(FurAttribute.COMB, 6)
                        .attribute(FurAttribute.TRIM, 7))
                .setMaxShells(6)
                .setCamera(view, projection)
                .setLights(lights)
                .setModel(model)
                .setBones(bones);
        FurBody body =
                scene.setCamera(view, projection).setLights(lights).add(mesh).setPose(model, bones);

        float[] expected = see(fur, () -> fur.draw(own));
        assertThat(Globe.area(expected)).isGreaterThan(10_000);
        assertThat(Globe.meanDifference(see(fur, body), expected)).isLessThan(1e-5);
        for (FurPass pass : FurPass.values()) {
            expected = see(fur, () -> fur.draw(pass, own));
            float[] depths = globe.depths();
            assertThat(Globe.meanDifference(see(fur, () -> fur.draw(pass, body)), expected))
                    .as("%s", pass)
                    .isLessThan(1e-5);
            assertThat(Globe.meanDifference(globe.depths(), depths))
                    .as("the depth of %s", pass)
                    .isLessThan(1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 48})
    void vertexColoursTintTheSkinAndTheShellsAsTheMaterialsColourWould(int rings) {
        // The finer ball has its shells lit at the vertices.
        TestMesh ball = TestMesh.ball(rings, Globe.RADIUS);
        FurBody plain = scene.add(ball.plain().build());
        FurBody tinted = scene.add(ball.plain()
                .colors(ball.each(
                        point -> point.y > 0 ? new float[] {1, 0.25f, 0.25f, 0} : new float[] {0.25f, 0.25f, 1, 9}))
                .build());
        FurMaterial fur = withShells();
        for (FurPass pass : List.of(FurPass.SKIN, FurPass.SHELLS)) {
            float[] seen = see(fur.setColor(0.8f, 0.8f, 0.8f), () -> fur.draw(pass, tinted));
            float[] red = see(fur.setColor(0.8f, 0.2f, 0.2f), () -> fur.draw(pass, plain));
            float[] blue = see(fur.setColor(0.2f, 0.2f, 0.8f), () -> fur.draw(pass, plain));
            IntPredicate top = pixel -> pixel / Globe.SIZE > place(0.04f);
            IntPredicate bottom = pixel -> pixel / Globe.SIZE < place(-0.04f);
            assertThat(Globe.sum(seen, 0, top)).isGreaterThan(2 * Globe.sum(seen, 2, top));
            for (int channel = 0; channel < 3; channel++) {
                assertThat(Globe.sum(seen, channel, top) / Globe.sum(red, channel, top))
                        .as("%s", pass)
                        .isCloseTo(1, within(0.01));
                assertThat(Globe.sum(seen, channel, bottom) / Globe.sum(blue, channel, bottom))
                        .as("%s", pass)
                        .isCloseTo(1, within(0.01));
            }
        }
    }

    @Test
    void hiddenSkyDarkensTheSkinAndTheShells() {
        // The roof faces away, so it is culled.
        TestMesh floor = TestMesh.sheet(16, (x, y) -> 0f).moved(new Matrix4f().scaling(0.14f));
        TestMesh roof =
                floor.reversed().moved(new Matrix4f().translation(0, 0, 0.02f).scale(0.4f));
        FurMeshBuilder builder = roof.addTo(floor.plain()).trims(roof.all(0, 0));
        FurBody open = scene.add(builder.build());
        FurBody covered = scene.add(builder.skyOcclusion(true).build());
        FurMaterial fur = withShells();
        for (FurPass pass : List.of(FurPass.SKIN, FurPass.SHELLS)) {
            float[] bright = see(fur, () -> fur.draw(pass, open));
            float[] dim = see(fur, () -> fur.draw(pass, covered));
            IntPredicate under =
                    pixel -> Math.abs(pixel % Globe.SIZE - 128) < 15 && Math.abs(pixel / Globe.SIZE - 128) < 15;
            IntPredicate edge = pixel -> pixel % Globe.SIZE < 20;
            assertThat(Globe.sum(dim, 1, under) / Globe.sum(bright, 1, under))
                    .as("%s", pass)
                    .isBetween(0.25, 0.5);
            assertThat(Globe.sum(dim, 1, edge) / Globe.sum(bright, 1, edge))
                    .as("%s", pass)
                    .isBetween(0.95, 1.0);
        }
    }

    @Test
    void aMorphLooksAsTheMeshThatItMakes() {
        scene.setLights(Canvas.lightFrom(new Vector3f(0, 1, 0.3f)));
        TestMesh flat = BALL.moved(new Matrix4f().scaling(1, 0.5f, 1)).withNormals(new float[0]);
        FurBody morphed = scene.add(BALL.withNormals(new float[0])
                .plain()
                .morph("flat", BALL.each(point -> new float[] {0, -point.y / 2, 0}))
                .build());
        FurMaterial fur = far();
        float[] expected = see(fur, scene.add(flat.plain().build()));
        assertThat(Globe.meanDifference(see(fur, morphed), expected)).isGreaterThan(0.02);
        assertThat(Globe.meanDifference(see(fur, morphed.setPose(HERE, AT_REST, new float[] {1})), expected))
                .isLessThan(1e-4);
    }

    @Test
    void paintLandsOnTheMorphedSkinAndStaysThere() {
        FurBody body = scene.add(SMALL.plain()
                .morph("tall", SMALL.each(point -> new float[] {0, 2 * point.y, 0}))
                .paintable(true)
                .build());
        FurMaterial fur = far();
        // Beyond the ball at rest.
        Spot spot = body.setPose(HERE, AT_REST, new float[] {1})
                .character()
                .raycast(new Vector3f(0.01f, 0.06f, 1), AWAY, 9);
        body.character().paint(Hit.sphere(spot, Fluids.MUD, 0.012f));
        scene.advance(0);
        for (float weight : new float[] {1, 0.5f, 0}) {
            float[] muddy = see(fur, body.setPose(HERE, AT_REST, new float[] {weight}));
            assertThat(middleOf(pixel -> muddy[4 * pixel] > 1.3f * muddy[4 * pixel + 2])
                            .distance(0.01f, 0.02f * (1 + 2 * weight)))
                    .as("at weight %s", weight)
                    .isLessThan(0.002f);
        }
    }

    @Test
    void bodiesOfOneMeshHaveTheirOwnPosesMorphsAndPaint() {
        FurMeshBuilder builder = SMALL.skin(SMALL.plain(), point -> 0)
                .bones(List.of("body"))
                .morph("tall", SMALL.each(point -> new float[] {0, point.y, 0}))
                .paintable(true);
        FurMesh shared = builder.build();
        FurMaterial fur = withShells();
        List<float[]> pictures = new ArrayList<>();
        for (FurMesh ofRight : List.of(shared, builder.build())) {
            try (FurBody left = scene.add(shared);
                    FurBody right = scene.add(ofRight)) {
                left.setPose(HERE, new Matrix4fc[] {new Matrix4f().translation(-0.075f, 0, 0)}, new float[] {1});
                right.setPose(new Matrix4f().translation(0.075f, 0, 0));
                right.character().immerse(Fluids.MUD, new Vector3f(0, 1, 0), new Vector3f(0, 1, 0), 1);
                scene.advance(0);
                pictures.add(see(fur, left, right));
                pictures.add(see(fur, right, left));
            }
        }
        float[] seen = pictures.get(0);
        assertThat(pictures).allMatch(picture -> Arrays.equals(picture, seen));
        assertThat(pixel(seen, -0.075f, 0.075f).w).as("the left is tall").isCloseTo(1, within(0.01f));
        assertThat(pixel(seen, 0.075f, 0.075f).w).isLessThan(0.1f);
        assertThat(pixel(seen, -0.075f, 0)).matches(color -> color.x == color.z, "grey");
        assertThat(pixel(seen, 0.075f, 0)).matches(color -> color.x > 1.3f * color.z, "brown");
    }

    @Test
    void partsAreDrawnTogetherOrAloneButNotThoseLeftToTheHost() {
        TestMesh middle = SMALL.moved(-0.03f, 0, 0);
        FurMeshBuilder builder = SMALL.moved(-0.09f, 0, -0.05f).plain();
        middle.skin(middle.addTo(builder), point -> 0)
                .colors(middle.all(1, 0, 0))
                .bones(List.of("body"));
        SMALL.moved(0.1f, 0, 0).addTo(builder).leftToHost();
        FurBody body =
                scene.add(builder.build()).setPose(HERE, new Matrix4fc[] {new Matrix4f().translation(0, 0.02f, 0)});
        FurMaterial fur = withShells();

        float[] whole = see(fur, body);
        assertThat(pixel(whole, -0.1f, -0.03f))
                .as("unskinned and untinted")
                .matches(color -> color.y > 0.05f && color.w > 0.99f);
        assertThat(pixel(whole, -0.02f, 0.05f)).matches(color -> color.x > 3 * color.y && color.w > 0.99f);
        assertThat(pixel(whole, 0.1f, 0).w).isZero();
        assertThat(see(
                        fur,
                        () -> List.of(FurPass.SKIN, FurPass.SHELLS).forEach(pass -> {
                            fur.draw(pass, body, 0);
                            fur.draw(pass, body, 1);
                        })))
                .isEqualTo(whole);
        float[] asked = see(fur, () -> fur.draw(FurPass.SKIN, body, 2));
        assertThat(pixel(asked, 0.1f, 0).w).isEqualTo(1);
        assertThat(pixel(asked, -0.1f, 0).w).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.draw(FurPass.SKIN, body, 3))
                .withMessage("the part must be from 0 to 2, was 3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartWithNoTrianglesDrawsNothing(boolean paintable) {
        FurMeshBuilder builder = SMALL.plain().paintable(paintable);
        FurMaterial fur = far();
        float[] expected = see(fur, scene.add(builder.build()));
        builder.addPart(new float[0], new float[0], new int[0]).addPart(new float[3], new float[0], new int[0]);
        assertThat(see(fur, scene.add(builder.build()))).isEqualTo(expected);
    }

    @Test
    void oneBodyShadowsAnotherInTheScenesLight() {
        int map = Canvas.depthTexture(1, 1);
        int target = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        Vector3f toSun = new Vector3f(1, 0, 1);
        Matrix4f sun = new Matrix4f().lookAlong(toSun.negate(new Vector3f()), new Vector3f(0, 1, 0));
        FurBody ground = scene.add(TestMesh.sheet(8, (x, y) -> 0f)
                .moved(new Matrix4f().scaling(0.14f))
                .plain()
                .build());
        FurBody cloud = scene.add(SMALL.plain().build()).setPose(new Matrix4f().translation(0.35f, 0.05f, 0.3f));
        FurMaterial fur = withShells();
        scene.setLights(new FurLights()
                .addDirectional(AWAY, new Vector3f(0, 1, 0))
                .addDirectional(toSun.negate(), new Vector3f(0, 0, 1)));
        float[] lit = see(fur, ground);

        scene.setShadow(1, map, sun, Globe.ORTHOGRAPHIC);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        fur.draw(FurPass.SHADOW, cloud);
        float[] shaded = see(fur, ground);
        assertThat(middleOfChange(lit, shaded).distance(0.05f, 0.05f)).isLessThan(0.03f);
        assertThat(pixel(shaded, 0.04f, 0.05f).z).isLessThan(0.1f * pixel(lit, 0.04f, 0.05f).z);
        assertThat(pixel(shaded, 0.04f, 0.05f).y)
                .as("the other light")
                .isCloseTo(pixel(lit, 0.04f, 0.05f).y, within(0.002f));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> scene.setShadow(0, Canvas.texture(GL_RGBA8, 0), HERE, Canvas.FLAT))
                .withMessageContaining("depth format");
        assertThat(see(fur, ground)).isEqualTo(shaded);
        scene.clearShadow();
        assertThat(see(fur, ground)).isEqualTo(lit);
    }

    @Test
    void theCoatKeepsItsSizeInAnyUnitOfTheSceneTheModelOrTheBones() {
        FurMaterial fur = withShells();
        FurBody scaled = scene.add(BALL.plain().build());
        float[] expected = see(fur, scaled);
        TestMesh large = BALL.moved(new Matrix4f().scaling(100));
        Matrix4fc[] shrinking = {new Matrix4f().scaling(0.01f)};
        FurMeshBuilder rigged = large.skin(large.plain(), point -> 0).bones(List.of("root"));
        FurBody untold = scene.add(rigged.build()).setPose(HERE, shrinking);
        assertThat(Globe.meanDifference(see(fur, untold), expected)).isGreaterThan(2e-3);
        assertThat(Globe.meanDifference(see(fur, untold.setMeshUnitsPerMeter(100)), expected))
                .isLessThan(2e-4);
        FurBody standing = scene.add(rigged.standing(shrinking).build()).setPose(HERE, shrinking);
        assertThat(Globe.meanDifference(see(fur, standing), expected)).isLessThan(2e-4);

        scene.setCamera(HERE, new Matrix4f(Globe.ORTHOGRAPHIC).scale(0.01f));
        scaled.setPose(new Matrix4f().scaling(100));
        assertThat(Globe.meanDifference(see(fur, scaled), expected))
                .as("taken for metres")
                .isGreaterThan(2e-3);
        scene.setUnitsPerMeter(100);
        assertThat(Globe.meanDifference(see(fur, scaled), expected)).isLessThan(2e-4);
        assertThat(Globe.meanDifference(see(fur, scene.add(large.plain().build())), expected))
                .isLessThan(2e-4);
    }

    @Test
    void onlyTheHairOnAMovingBoneSways() {
        TestMesh pair = SMALL.moved(-0.075f, 0, 0).plus(SMALL.moved(0.075f, 0, 0));
        FurBody body = scene.add(pair.skin(pair.plain(), point -> point.x > 0 ? 1 : 0)
                .bones(List.of("still", "wagging"))
                .build());
        FurMaterial fur = withShells();
        float[] calm = see(fur, body);
        for (int frame = 5; frame >= 0; frame--) {
            body.setPose(HERE, new Matrix4fc[] {
                HERE, new Matrix4f().translation(0, 0.002f * (frame * frame - 10 * frame), 0)
            });
            scene.advance(1 / 60.0);
        }
        float[] swaying = see(fur, body);
        assertThat(middleOfChange(calm, swaying).x).isCloseTo(0.075f, within(0.02f));
    }

    @Test
    void theScenesClipPlaneCutsSkinAndShells() {
        FurMaterial fur = withShells();
        FurBody body = scene.add(BALL.plain().build());
        float[] whole = see(fur, body);
        glEnable(GL_CLIP_DISTANCE0);
        scene.setClipPlane(new Vector4f(0, 1, 0, 0));
        float[] cut = see(fur, body);
        IntPredicate above = pixel -> pixel / Globe.SIZE >= Globe.SIZE / 2;
        assertThat(Globe.sum(cut, 3, above.negate())).isZero();
        assertThat(Globe.area(cut) / Globe.sum(whole, 3, above)).isCloseTo(1, within(0.001));
        scene.setClipPlane(null);
        assertThat(see(fur, body)).isEqualTo(whole);
    }

    @Test
    void hooksGetTheirUniformsInEveryPass() {
        float[] shift = {0};
        FurMaterial fur = Globe.ready(shells().hook(
                                FurHook.DEFORM,
                                "uniform float shift; void fakefurDeform(inout FakeFurVertex vertex) { vertex.position.x += shift; }")
                        .hookUniforms(program -> glUniform1f(glGetUniformLocation(program, "shift"), shift[0])))
                .setMaxShells(6);
        FurBody body = scene.add(SMALL.plain().build());
        globe.clear();
        float[] empty = globe.depths();
        for (FurPass pass : FurPass.values()) {
            shift[0] = 0;
            body.setPose(new Matrix4f().translation(0.075f, 0, 0));
            see(fur, () -> fur.draw(pass, body));
            float[] expected = globe.depths();
            shift[0] = 0.075f;
            body.setPose(HERE);
            see(fur, () -> fur.draw(pass, body));
            assertThat(Globe.meanDifference(expected, empty)).as("%s", pass).isGreaterThan(0.01);
            assertThat(Globe.meanDifference(globe.depths(), expected))
                    .as("%s", pass)
                    .isLessThan(1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHooksOwnTextureIsLeftAloneBesideTheMaterialsUnits(boolean atTheLimit) {
        int first = atTheLimit ? glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - 1 : 0;
        int[] unit = {0};
        FurMaterial fur = Globe.ready(Canvas.linear(FurPresets.DOG)
                .detail(FurDetail.STRANDS)
                .firstTextureUnit(first)
                .hook(
                        FurHook.FINAL_COLOR,
                        "uniform sampler2D ramp; " + Canvas.finalColor("color * texelFetch(ramp, ivec2(0), 0)"))
                .hookUniforms(program -> glUniform1i(glGetUniformLocation(program, "ramp"), unit[0])));
        unit[0] = atTheLimit ? 0 : fur.textureUnitCount();
        FurBody body = scene.add(SMALL.plain().paintable(true).build());
        body.character().immerse(Fluids.WATER, new Vector3f(), new Vector3f(0, 1, 0), 1);
        scene.advance(0);
        int green = Canvas.texture(GL_RGBA8, 0x00FF00FF);
        glActiveTexture(GL_TEXTURE0 + unit[0]);
        glBindTexture(GL_TEXTURE_2D, green);
        assertThat(pixel(see(fur, body), 0, 0.02f)).matches(color -> color.x == 0 && color.y > 0.1f, "green");
    }

    @Test
    void liquidIsDrawnWithTheScenesCameraLightsAndClipPlane() {
        Liquid liquid = new Liquid(10, 1).setGravity(new Vector3f());
        for (float x : new float[] {-0.05f, 0.05f}) {
            liquid.addEmitter(Fluids.MILK)
                    .setDropMillimeters(20)
                    .setPosition(new Vector3f(x, 0, 0))
                    .burst(33.5);
        }
        liquid.advance(Liquid.STEP);
        FurLights red = new FurLights().setAmbient(new Vector3f(1, 0, 0));
        Vector4f plane = new Vector4f(1, 0, 0, 0);
        glEnable(GL_CLIP_DISTANCE0);
        globe.clear();
        LiquidRenderer.create().draw(liquid, scene.setLights(red).setClipPlane(plane));
        float[] seen = globe.colors();
        assertThat(pixel(seen, 0.05f, 0)).matches(color -> color.x > 0.3f && color.y == 0, "red");
        assertThat(pixel(seen, -0.05f, 0).w).isZero();
        globe.clear();
        LiquidRenderer.create()
                .setCamera(HERE, Globe.ORTHOGRAPHIC)
                .setLights(red)
                .setClipPlane(plane)
                .draw(liquid);
        assertThat(seen).isEqualTo(globe.colors());
    }
}
