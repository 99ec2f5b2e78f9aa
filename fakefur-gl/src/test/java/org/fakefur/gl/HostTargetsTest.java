package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** A host's further attachments and its clip plane. */
@NeedsGl
class HostTargetsTest {
    @Test
    void noPassMayWriteTheOtherAttachments() {
        Globe globe = new Globe();
        FurMaterial fur = Globe.ready(Globe.builder(FurPresets.HUSKY));
        globe.clear();
        fur.bind(0);
        // What an unmasked attachment gets is undefined, and Mesa happens to leave it, so the masks are what can be
        // tested.
        List<Integer> masks = new ArrayList<>();
        for (FurPass pass : FurPass.values()) {
            fur.draw(pass, instances -> masks.addAll(maskOf(1)));
        }
        fur.draw(instances -> masks.addAll(maskOf(glGetInteger(GL_MAX_DRAW_BUFFERS) - 1)));
        assertThat(masks).hasSizeGreaterThan(24).containsOnly(0);
        assertThat(maskOf(1)).containsOnly(1);
        assertThat(Globe.area(globe.draw(fur, 0))).isGreaterThan(Globe.BARE_AREA);
    }

    @Test
    void aClipPlaneCutsSkinAndShellsFarFromTheOrigin() {
        Globe globe = new Globe();
        FurMaterial fur = Globe.ready(Globe.builder(FurPresets.HUSKY))
                .setModel(new Matrix4f().translation(100, 0, 0))
                .setCamera(new Matrix4f().translation(-100, 0, 0), Globe.ORTHOGRAPHIC);
        float[] whole = globe.draw(fur, 0);
        glEnable(GL_CLIP_DISTANCE0);
        assertThat(globe.draw(fur, 0)).as("with no plane").isEqualTo(whole);
        float[] cut = globe.draw(fur.setClipPlane(new Vector4f(1, 0, 0, -100)), 0);
        assertThat(Globe.sum(cut, 3, pixel -> pixel % Globe.SIZE < Globe.SIZE / 2))
                .isZero();
        assertThat(Globe.area(cut))
                .isCloseTo(Globe.sum(whole, 3, pixel -> pixel % Globe.SIZE >= Globe.SIZE / 2), within(50.0));
    }

    @Test
    void aClipPlaneCutsLiquid() {
        Globe globe = new Globe();
        Liquid liquid = new Liquid(100, 1);
        liquid.addEmitter(Fluids.MUD).setPosition(0.05f, 0.1f, 0).setFlow(100);
        liquid.advance(0.1);
        glEnable(GL_CLIP_DISTANCE0);
        LiquidRenderer drops = LiquidRenderer.create().setCamera(new Matrix4f(), Globe.ORTHOGRAPHIC);
        for (int side : new int[] {1, -1}) {
            globe.clear();
            drops.setClipPlane(new Vector4f(side, 0, 0, 0)).draw(liquid);
            assertThat(Globe.area(globe.colors()) > 0).isEqualTo(side > 0);
        }
    }

    private static List<Integer> maskOf(int buffer) {
        int[] mask = new int[4];
        glGetIntegeri_v(GL_COLOR_WRITEMASK, buffer, mask);
        return Arrays.stream(mask).boxed().toList();
    }
}
