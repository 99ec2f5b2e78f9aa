package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.testing.NeedsGl;
import org.fakefur.testing.Requirements;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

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

        Set<String> allowed = new HashSet<>(Set.of("CURRENT_PROGRAM", "ACTIVE_TEXTURE", "TEXTURE_BUFFER"));
        for (int unit = FIRST_UNIT; unit < FIRST_UNIT + fur.textureUnitCount(); unit++) {
            allowed.addAll(List.of(
                    "TEXTURE_BINDING_2D " + unit,
                    "TEXTURE_BINDING_CUBE_MAP " + unit,
                    "TEXTURE_BINDING_BUFFER " + unit,
                    "SAMPLER_BINDING " + unit));
        }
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
