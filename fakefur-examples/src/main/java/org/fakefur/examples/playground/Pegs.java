package org.fakefur.examples.playground;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.Lighting;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the playground's toys, which are all made of one shape: a cone between two points, with ends from flat to round. */
final class Pegs implements AutoCloseable {
    private static final int SIDES = 20;
    private static final int RINGS = 12;

    private final GlProgram program =
            new GlProgram("playground/peg.vert", "playground/peg.frag", YardPainter.prelude());
    private final int noArrays = glGenVertexArrays();

    void begin(Camera camera, Lighting lighting) {
        program.use();
        program.set("viewProjection", camera.viewProjection());
        YardPainter.light(program, camera, lighting);
        glBindVertexArray(noArrays);
    }

    /** Sets the sRGB colour of what follows, and how far, 0 to 1, it glows rather than being lit. */
    Pegs color(int rgb, float glow) {
        Vector3f linear = Srgb.toLinear(rgb, new Vector3f());
        glUniform4f(program.uniform("paint"), linear.x, linear.y, linear.z, glow);
        return this;
    }

    Pegs ball(Vector3fc center, float radius) {
        return peg(center, radius, center.add(0, 1e-4f, 0, new Vector3f()), radius, 1);
    }

    /** A ball of vapour, blended over what has been drawn. */
    void puff(Vector3fc center, float radius, float opacity) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glDepthMask(false);
        glUniform1f(program.uniform("vapor"), opacity);
        ball(center, radius);
        glUniform1f(program.uniform("vapor"), 0);
        glDepthMask(true);
        glDisable(GL_BLEND);
    }

    Pegs peg(Vector3fc from, float fromRadius, Vector3fc to, float toRadius, float roundness) {
        glUniform4f(program.uniform("from"), from.x(), from.y(), from.z(), fromRadius);
        glUniform4f(program.uniform("to"), to.x(), to.y(), to.z(), toRadius);
        glUniform1f(program.uniform("roundness"), roundness);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (SIDES + 1), RINGS - 1);
        return this;
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noArrays);
        program.close();
    }
}
