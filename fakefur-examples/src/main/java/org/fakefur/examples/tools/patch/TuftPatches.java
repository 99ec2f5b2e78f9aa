package org.fakefur.examples.tools.patch;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.gl.FurShaders;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws the shells' tufts on flat skin, at random angles, lengths and pixel sizes, and measures what shows of them. */
final class TuftPatches implements AutoCloseable {
    private static final int SIZE = 96;
    private static final FurParameters COAT = FurPresets.HUSKY;

    /** The first two are as in {@code fakefurTuftCover_}. Shade and glint are means over the tufts' share of the view. */
    record Patch(double crowding, double shown, double share, double shade, double glint) {}

    private final GlProgram program = new GlProgram("patch/tufts.vert", "patch/tufts.frag", FurShaders.source());
    private final RenderTarget target = new RenderTarget(SIZE, SIZE, GL_RGBA32F, 0);
    private final int pictures = FurShaders.createTuftTexture();
    private final int noArrays = glGenVertexArrays();

    List<Patch> measure(float wetness, int count, Random random) {
        program.use();
        glUniform4fv(program.uniform("coatData"), CoatPacking.pack(COAT));
        glUniform1f(program.uniform("wetness"), wetness);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, pictures);
        glBindVertexArray(noArrays);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        return Stream.generate(() -> measure(random)).limit(count).toList();
    }

    private Patch measure(Random random) {
        // From where tufts begin to show to where they are clear.
        float hairPixels = 8 * (float) Math.pow(8, random.nextDouble());
        float pixelSize = (float) COAT.get(FurParameter.HAIR_LENGTH) / hairPixels;
        // As many as AUTO draws, or any cap.
        float shells = random.nextBoolean()
                ? Shells.count(COAT, 1 / pixelSize, Shells.DEFAULT_CAP)
                : random.nextInt(4, Shells.DEFAULT_CAP + 1);
        glUniform1f(program.uniform("count"), shells);
        glUniform1f(program.uniform("pixelSize"), pixelSize);
        glUniform1f(program.uniform("halfWidth"), pixelSize * SIZE / 2);
        glUniform1f(program.uniform("lengthShare"), random.nextFloat(0.5f, 1));
        // Angles as often as a ball shows them, short of its rim, where shells fade.
        float facing = (float) Math.sqrt(random.nextDouble(0.04, 0.999));
        program.set(
                "toEye",
                new Vector3f(0, 0, 1).rotateY((float) Math.acos(facing)).rotateZ(angle(random)));
        program.set(
                "restFromSkin",
                new Matrix4f()
                        .rotateXYZ(angle(random), angle(random), angle(random))
                        .translate(0, 0, random.nextFloat(500)));

        double[] inputs = drawAndAverage(true, 1);
        double[] seen = drawAndAverage(false, (int) Math.ceil(shells));
        double share = Math.max(seen[3], 1e-9);
        return new Patch(inputs[0], inputs[1], share, seen[0] / share, seen[1] / share);
    }

    private static float angle(Random random) {
        return (float) random.nextDouble(2 * Math.PI);
    }

    private double[] drawAndAverage(boolean showsInputs, int shells) {
        target.begin(0, 0, 0, 0);
        glDisable(GL_DEPTH_TEST);
        glUniform1i(program.uniform("showsInputs"), showsInputs ? 1 : 0);
        glDrawArraysInstanced(GL_TRIANGLES, 0, 3, shells);
        float[] pixels = target.readPixels();
        double[] means = new double[4];
        for (int i = 0; i < pixels.length; i++) {
            means[i % 4] += (double) pixels[i] / (SIZE * SIZE);
        }
        return means;
    }

    @Override
    public void close() {
        glDisable(GL_BLEND);
        glDeleteVertexArrays(noArrays);
        glDeleteTextures(pictures);
        target.close();
        program.close();
    }
}
