package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.SnapshotException;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurShaders;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The fluids on the viewer's subject, and the picture of their map. */
final class Easel implements AutoCloseable {
    /** A drying coat is redrawn this many times. */
    private static final int DRYING_STEPS = 200;

    /** The speed of a splash, in metres a second. */
    private static final float THROW = 3;

    private final Model model;
    private final GlProgram picture;
    private final int noArrays;
    private FurBody body;
    private long cleanings;

    Easel(Model model, FurBody body) {
        this.model = model;
        this.body = body;
        picture = new GlProgram(
                "render/square.vert", "viewer/map.frag", "#define FAKEFUR_VERTEX_SHADER\n" + FurShaders.source());
        noArrays = glGenVertexArrays();
    }

    /** Carries the fluids over to the same subject with other strokes. */
    void moveTo(FurBody next) {
        try {
            next.character().restore(map().capture());
        } catch (SnapshotException e) {
            throw new IllegalStateException("strokes leave the paint mesh as it is", e);
        }
        body = next;
    }

    FurCharacter character() {
        return body.character();
    }

    FluidMap map() {
        return body.fluidMap();
    }

    /** A number that grows whenever the fluids are painted or cleaned. */
    long changes() {
        return body.scene().queue().painted() + cleanings;
    }

    /** A number that differs whenever they look drier. */
    long drying() {
        return map().texture() == 0 ? 0 : Math.round(DRYING_STEPS * map().owedDrying());
    }

    /** Along a unit ray from the camera. Returns whether it meets the subject. */
    boolean paint(Shot shot, Fluid fluid, float radius, float milliliters, Vector3fc ray) {
        Spot spot = FurMeshes.aim(
                model, body, shot.bones(), shot.morphsOf(model), shot.camera().eye(), ray);
        if (spot != null && milliliters > 0) {
            character().splash(spot, fluid, milliliters, ray.mul(THROW, new Vector3f()), radius);
        } else if (spot != null) {
            character().paint(Hit.sphere(spot, fluid, radius));
        }
        return spot != null;
    }

    void snow() {
        character().rain(Fluids.SNOW, new Vector3f(0, -1, 0), 0.6f, 0, 1);
    }

    void clean() {
        character().clean();
        body.scene().painter().paint();
        cleanings++;
    }

    /** Into the window's lower right corner. */
    void drawMap(int right, int side) {
        if (map().texture() != 0) {
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            glViewport(right - side, 0, side, side);
            glDisable(GL_DEPTH_TEST);
            picture.use();
            glUniform1f(picture.uniform("owedDrying"), map().owedDrying());
            glUniform1i(picture.uniform("colorMap"), 1);
            glUniform1f(picture.uniform("hasColors"), map().colorTexture() == 0 ? 0 : 1);
            glActiveTexture(GL_TEXTURE1);
            glBindTexture(GL_TEXTURE_2D_ARRAY, map().colorTexture());
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, map().texture());
            glBindVertexArray(noArrays);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noArrays);
        picture.close();
    }
}
