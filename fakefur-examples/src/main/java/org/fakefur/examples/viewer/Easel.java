package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Painting;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurShaders;

/** The fluids on the viewer's subject, and the picture of their map. */
final class Easel implements AutoCloseable {
    /** A drying coat is redrawn this many times. */
    private static final int DRYING_STEPS = 200;

    private final Painting painting;
    private final PaintQueue queue = new PaintQueue();
    private final FurCharacter character;
    private final FluidPainter painter;
    private final GlProgram picture;
    private final int noArrays;
    private long cleanings;

    Easel(Model model) {
        painting = Painting.of(model);
        character = new FurCharacter(painting.mesh(), queue);
        painter = FluidPainter.create(queue, 1024);
        picture = new GlProgram(
                "render/square.vert", "viewer/map.frag", "#define FAKEFUR_VERTEX_SHADER\n" + FurShaders.source());
        noArrays = glGenVertexArrays();
    }

    Model model() {
        return painting.model();
    }

    FurCharacter character() {
        return character;
    }

    FluidMap map() {
        return painter.mapOf(character);
    }

    /** A number that differs whenever the fluids look different. */
    long changes() {
        return (queue.painted() + cleanings) * 1000
                + (map().texture() == 0 ? 0 : Math.round(DRYING_STEPS * map().owedDrying()));
    }

    void advance(double seconds, float dryingTime) {
        character.setDryingTime(dryingTime).advance(seconds);
        painter.paint();
    }

    boolean paint(Shot shot, Fluid fluid, float radius, float x, float y) {
        Spot spot = painting.aim(
                character, shot.bones(), shot.camera().eye(), shot.camera().through(x, y));
        if (spot != null) {
            character.paint(Hit.sphere(spot, fluid, radius));
        }
        return spot != null;
    }

    void clean() {
        character.clean();
        painter.paint();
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
            glBindTexture(GL_TEXTURE_2D, map().texture());
            glBindVertexArray(noArrays);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noArrays);
        picture.close();
        painter.close();
    }
}
