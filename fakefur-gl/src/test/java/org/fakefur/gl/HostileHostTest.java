package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fakefur.core.FurPresets;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL40C;

/** Whatever state a host leaves set, the library keeps to its contracts and draws the same. */
class HostileHostTest {
    private static final int FIRST_UNIT = 5;

    private Canvas canvas;
    private FurMaterialBuilder builder;

    @Test
    @NeedsGl
    void inACoreProfile() {
        survivesEachPieceAndAllTogether();
    }

    @Test
    void inACompatibilityProfile() {
        Requirements.mesa();
        try (GlContext context = EglContext.open(3, 3, false)) {
            survivesEachPieceAndAllTogether();
        }
    }

    @Test
    @NeedsGl
    void aLeftoverSamplerDoesNotReachTheFur() {
        prepare();
        FurMaterial fur = builder.build();
        float[] expected = canvas.drawWithShells(fur, 0.5f);
        HostileState.all().get("samplers").set();
        assertThat(canvas.drawWithShells(fur, 0.5f)).isEqualTo(expected);
    }

    @Test
    @NeedsGl
    void withSavingOffOnlyTheStatedBindingsChange() {
        prepare();
        HostileState.all().values().forEach(HostileState.Piece::set);
        GlSnapshot before = new GlSnapshot();
        builder.saveState(false).build();
        assertThat(before.changes())
                .filteredOn(name -> !name.contains("UNPACK"))
                .containsExactlyInAnyOrder(
                        "ACTIVE_TEXTURE",
                        "TEXTURE_BUFFER",
                        "TEXTURE_BINDING_2D " + FIRST_UNIT,
                        "TEXTURE_BINDING_BUFFER " + FIRST_UNIT);
    }

    /** The material has two units, so the shadow, the paint and the bones are on borrowed ones. */
    @ParameterizedTest
    @CsvSource({"5, SHELLS", "45, SHELLS", "-2, SHELLS", "5, HAIRS", "-2, HAIRS"})
    @NeedsGl
    void aBodyGivesBackAllThatItBorrows(int unitOrFromTheEnd, FurDetail detail) {
        int first = Math.floorMod(unitOrFromTheEnd, glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS));
        canvas = new Canvas();
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .detail(detail)
                .firstTextureUnit(first)
                .build()
                .setMaxShells(2);
        int shadow = Canvas.depthTexture(0, 1);
        FurBody reference = muddyBody(shadow);
        float[] expected = draw(fur, reference);
        assertThat(Canvas.pixel(expected, 9, 9)[0]).isPositive();
        Map<String, HostileState.Piece> pieces = HostileState.all();
        Set<String> allowed = changedByBind(fur, first);

        GlSnapshot calm = new GlSnapshot();
        List<Runnable> undo =
                pieces.values().stream().map(HostileState.Piece::set).toList();
        GlSnapshot hostile = new GlSnapshot();
        FurBody body = muddyBody(shadow);
        assertThat(hostile.changes()).as("making and painting").isEmpty();
        fur.bind(0.5f);
        GlSnapshot bound = new GlSnapshot();
        // The first of each uploads and compiles.
        for (FurPass pass : FurPass.values()) {
            fur.draw(pass, body);
            assertThat(hostile.changes()).as("%s", pass).isSubsetOf(allowed);
            assertThat(bound.changes())
                    .as("%s ends as bind does", pass)
                    .doesNotContain("CURRENT_PROGRAM", "ACTIVE_TEXTURE");
        }
        reference.scene().close();
        assertThat(hostile.changes()).as("closing").isSubsetOf(allowed);
        fur.unbind();
        undo.forEach(Runnable::run);
        assertThat(calm.changes()).as("unbind").doesNotContainAnyElementsOf(allowed);
        assertThat(draw(fur, body)).isEqualTo(expected);

        for (String name : List.of(
                "textures",
                "buffer textures",
                "samplers",
                "active unit",
                "vertex array",
                "restart index",
                "capability " + GL_PRIMITIVE_RESTART)) {
            pieces.get(name).set();
        }
        assertThat(draw(fur, body))
                .as("under leftovers that are not the host's way of drawing")
                .isEqualTo(expected);
    }

    /** Calls 1 and 2 are for bind and the skin. Then come the shells, or the guides, the points and the ribbons. */
    @ParameterizedTest
    @CsvSource({"SHELLS, 3", "HAIRS, 3", "HAIRS, 4", "HAIRS, 5"})
    @NeedsGl
    void aBodyGivesAllBackWhenAHookThrows(FurDetail detail, int failingCall) {
        canvas = new Canvas();
        int[] calls = {0};
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .detail(detail)
                .firstTextureUnit(FIRST_UNIT)
                .hookUniforms(program -> {
                    if (++calls[0] == failingCall) {
                        throw new ArithmeticException();
                    }
                })
                .build();
        FurBody body = muddyBody(Canvas.depthTexture(0, 1));
        HostileState.all().values().forEach(HostileState.Piece::set);
        GlSnapshot hostile = new GlSnapshot();
        fur.bind(0);
        assertThatThrownBy(() -> fur.draw(body)).isInstanceOf(ArithmeticException.class);
        assertThat(hostile.changes()).isSubsetOf(changedByBind(fur, FIRST_UNIT));
    }

    @Test
    @NeedsGl
    void hairsLeaveAHostsPausedFeedbackToBeResumed() {
        assumeTrue(GL.getCapabilities().OpenGL40, "only OpenGL 4 can pause");
        canvas = new Canvas();
        FurMaterial fur =
                Canvas.linear(FurPresets.DOG).detail(FurDetail.HAIRS).build().setMaxShells(2);
        FurBody body = muddyBody(Canvas.depthTexture(0, 1));
        float[] expected = draw(fur, body);

        int shader = glCreateShader(GL_VERTEX_SHADER);
        glShaderSource(shader, "#version 330 core\nout float id; void main() { id = float(gl_VertexID); }");
        glCompileShader(shader);
        int program = glCreateProgram();
        glAttachShader(program, shader);
        glTransformFeedbackVaryings(program, "id", GL_INTERLEAVED_ATTRIBS);
        glLinkProgram(program);
        glUseProgram(program);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, glGenBuffers());
        glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, new float[3], GL_STREAM_READ);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 1, 1);
        GL40C.glPauseTransformFeedback();

        float[] seen = draw(fur, body);
        assertThat(glGetError()).isZero();
        assertThat(seen).isEqualTo(expected);
        glUseProgram(program);
        GL40C.glResumeTransformFeedback();
        glDrawArrays(GL_POINTS, 2, 1);
        glEndTransformFeedback();
        float[] captured = new float[3];
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured);
        assertThat(captured).containsExactly(1, 2, 0);
    }

    private static FurBody muddyBody(int shadowMap) {
        FurScene scene = FurScene.create(new PaintQueue(), 128)
                .setUnitsPerMeter(100)
                .setCamera(new Matrix4f(), Canvas.FLAT)
                .setShadow(0, shadowMap, new Matrix4f(), Canvas.FLAT);
        FurBody body = scene.add(BodyLifecycleTest.MESH)
                .setPose(
                        new Matrix4f(), new Matrix4f[] {new Matrix4f(), new Matrix4f().rotateZ(0.2f)}, new float[] {0.5f
                        });
        BodyLifecycleTest.soak(body);
        scene.advance(0);
        return body;
    }

    private float[] draw(FurMaterial fur, FurBody body) {
        fur.bind(0.5f);
        float[] pixels = canvas.draw(() -> fur.draw(body));
        fur.unbind();
        return pixels;
    }

    private static Set<String> changedByBind(FurMaterial fur, int firstUnit) {
        Set<String> allowed = new HashSet<>(Set.of("CURRENT_PROGRAM", "ACTIVE_TEXTURE", "TEXTURE_BUFFER"));
        for (int unit = firstUnit; unit < firstUnit + fur.textureUnitCount(); unit++) {
            allowed.addAll(List.of(
                    "TEXTURE_BINDING_2D " + unit,
                    "TEXTURE_BINDING_2D_ARRAY " + unit,
                    "TEXTURE_BINDING_CUBE_MAP " + unit,
                    "TEXTURE_BINDING_BUFFER " + unit,
                    "SAMPLER_BINDING " + unit));
        }
        return allowed;
    }

    private void prepare() {
        canvas = new Canvas();
        canvas.constant(4, 0, 1, 0, 0);
        canvas.constant(5, 0.5f, 0.5f, 0, 0);
        builder = Canvas.everything()
                .skinned(2)
                .attribute(FurAttribute.PAINT_UV, 2)
                .firstTextureUnit(FIRST_UNIT);
    }

    /** The square is 2 cm wide, so that strands show, and a spoilt upload of their texture would too. */
    private void survivesEachPieceAndAllTogether() {
        prepare();
        float[] expected = canvas.drawWithShells(builder.build().setUnitsPerMeter(100), 0.5f);
        assertThat(Canvas.pixel(expected, 3, 3)[0]).isPositive();
        Map<String, HostileState.Piece> pieces = HostileState.all();
        pieces.forEach((name, piece) -> survives(name, List.of(piece), expected));
        survives("everything", pieces.values(), expected);
    }

    private void survives(String name, Collection<HostileState.Piece> pieces, float[] expected) {
        GlSnapshot calm = new GlSnapshot();
        List<Runnable> undo = pieces.stream().map(HostileState.Piece::set).toList();
        assertThat(calm.changes()).as("the snapshot sees %s", name).isNotEmpty();

        GlSnapshot hostile = new GlSnapshot();
        FurMaterial fur = builder.build();
        builder.build().close();
        glDeleteTextures(FurShaders.createStrandTexture());
        glDeleteTextures(FurShaders.createTuftTexture());
        assertThatThrownBy(Canvas.linear(FurPresets.DOG).map(FurMap.COLOR, canvas.framebuffer + 9000)::build)
                .isInstanceOf(IllegalArgumentException.class);
        fur.setBones(new Matrix4f[] {new Matrix4f()}).setModel(new Matrix4f()).setUnitsPerMeter(100);
        assertThat(hostile.changes())
                .as("creating, closing and setting under %s", name)
                .isEmpty();

        Set<String> allowed = changedByBind(fur, FIRST_UNIT);
        fur.bind(0.5f);
        assertThat(hostile.changes()).as("bind under %s", name).isSubsetOf(allowed);
        for (FurPass pass : FurPass.values()) {
            fur.draw(pass, instances -> {});
        }
        assertThatThrownBy(() -> fur.draw(FurPass.SHELLS, instances -> {
                    throw new ArithmeticException();
                }))
                .isInstanceOf(ArithmeticException.class);
        assertThat(hostile.changes()).as("drawing under %s", name).isSubsetOf(allowed);
        fur.unbind();
        undo.forEach(Runnable::run);
        assertThat(calm.changes()).as("unbind under %s", name).doesNotContainAnyElementsOf(allowed);

        assertThat(canvas.drawWithShells(fur, 0.5f))
                .as("the picture after %s", name)
                .isEqualTo(expected);
        fur.close();
    }
}
