package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL40C;

/**
 * The little state that a draw into the host's scene changes. Unlike {@link GlStateGuard} it runs every frame, so it
 * allocates nothing.
 */
public final class DrawState {
    private static final int[] BLEND_QUERIES = {
        GL_BLEND_SRC_RGB,
        GL_BLEND_DST_RGB,
        GL_BLEND_SRC_ALPHA,
        GL_BLEND_DST_ALPHA,
        GL_BLEND_EQUATION_RGB,
        GL_BLEND_EQUATION_ALPHA
    };
    private static final int[] OVER = {
        GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD, GL_FUNC_ADD
    };

    private static final int[] CAPTURE_QUERIES = {
        GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BUFFER_START, GL_TRANSFORM_FEEDBACK_BUFFER_SIZE
    };

    private final boolean saving;
    // From 4.0 each draw buffer has its own blend function, and the plain call would overwrite them all.
    private final boolean blendsPerBuffer = GL.getCapabilities().OpenGL40;
    private final int[] blend = {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO, GL_FUNC_ADD, GL_FUNC_ADD};
    private final int[][] colorMasks = new int[glGetInteger(GL_MAX_DRAW_BUFFERS)][];
    private final int[] answer = new int[1];
    private final long[] wideAnswer = new long[1];
    private final long[] firstCapture = new long[CAPTURE_QUERIES.length];
    private final boolean pausesCapture =
            GL.getCapabilities().OpenGL40 || GL.getCapabilities().GL_ARB_transform_feedback2;
    private int captureBuffer;
    private int hostsFeedback;
    /** Stands in for a feedback object that the host has paused, or is 0. */
    private int spareFeedback;

    private boolean discards;
    private boolean blended;
    private boolean alphaToCoverage;
    private int depthFunction;
    private int program;
    private int vertexArray;
    private int arrayBuffer;
    private int activeTexture = GL_TEXTURE0;
    private boolean restartsPrimitives;
    private boolean writesDepth = true;
    private boolean culls;
    private boolean testsDepth;

    /** With {@code saving} off, nothing is queried, what was changed is left at GL's default, and depth is left alone. */
    public DrawState(boolean saving) {
        this.saving = saving;
        Arrays.setAll(colorMasks, unused -> new int[] {1, 1, 1, 1});
    }

    /** Blends over the first draw buffer, leaves the others as they are, and passes depths that a pre-pass wrote. */
    public void beginBlending(boolean reversedDepth) {
        maskColorFrom(1);
        setSwitches();
        if (saving) {
            blended = glIsEnabledi(GL_BLEND, 0);

            depthFunction = query(GL_DEPTH_FUNC);
            for (int i = 0; i < blend.length; i++) {
                blend[i] = query(BLEND_QUERIES[i]);
            }
            glDepthFunc(
                    switch (depthFunction) {
                        case GL_LESS -> GL_LEQUAL;
                        case GL_GREATER -> GL_GEQUAL;
                        case GL_EQUAL -> reversedDepth ? GL_GEQUAL : GL_LEQUAL;
                        default -> depthFunction;
                    });
        }
        setBlend(OVER);
        glEnablei(GL_BLEND, 0);
    }

    public void endBlending() {
        restoreColorFrom(1);
        setBlend(blend);
        if (!blended) {
            glDisablei(GL_BLEND, 0);
        }
        restoreSwitches();
        if (saving) {
            glDepthFunc(depthFunction);
        }
    }

    /** As {@link #beginBlending}, for the library's own two-sided geometry, which writes no depth. The program and the bindings are the caller's to set. */
    public void beginSprites(boolean reversedDepth) {
        beginBlending(reversedDepth);
        beginOwnGeometry();
        if (saving) {
            arrayBuffer = query(GL_ARRAY_BUFFER_BINDING);
            testsDepth = glIsEnabled(GL_DEPTH_TEST);
        }
        beginRibbons(false);
        glEnable(GL_DEPTH_TEST);
    }

    public void endSprites() {
        endOwnGeometry();
        glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
        endRibbons();
        if (!testsDepth) {
            glDisable(GL_DEPTH_TEST);
        }
        endBlending();
    }

    /** Before the library binds a program, a vertex array and textures of its own. */
    public void beginOwnGeometry() {
        if (saving) {
            program = query(GL_CURRENT_PROGRAM);
            vertexArray = query(GL_VERTEX_ARRAY_BINDING);
            activeTexture = query(GL_ACTIVE_TEXTURE);
            restartsPrimitives = glIsEnabled(GL_PRIMITIVE_RESTART);
        }
        glDisable(GL_PRIMITIVE_RESTART);
    }

    public void endOwnGeometry() {
        // A program that the host has deleted lived only while it was current.
        glUseProgram(program != 0 && glIsProgram(program) ? program : 0);
        glBindVertexArray(vertexArray);
        glActiveTexture(activeTexture);
        if (restartsPrimitives) {
            glEnable(GL_PRIMITIVE_RESTART);
        }
    }

    /** Two-sided, and writing depth or not. The host's depth mask is the most that is written. */
    public void beginRibbons(boolean writingDepth) {
        if (saving) {
            writesDepth = query(GL_DEPTH_WRITEMASK) != 0;
            culls = glIsEnabled(GL_CULL_FACE);
        }
        glDepthMask(writingDepth && writesDepth);
        glDisable(GL_CULL_FACE);
    }

    public void endRibbons() {
        glDepthMask(writesDepth);
        if (culls) {
            glEnable(GL_CULL_FACE);
        }
    }

    /** Until {@link #endCapture}, what the current program makes of points goes to that buffer, and nothing is drawn. */
    public void beginCapture(int buffer) {
        if (saving) {
            discards = glIsEnabled(GL_RASTERIZER_DISCARD);
            captureBuffer = query(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING);
            if (pausesCapture && query(GL40C.GL_TRANSFORM_FEEDBACK_BUFFER_PAUSED) != 0) {
                hostsFeedback = query(GL40C.GL_TRANSFORM_FEEDBACK_BINDING);
                spareFeedback = GL40C.glGenTransformFeedbacks();
                GL40C.glBindTransformFeedback(GL40C.GL_TRANSFORM_FEEDBACK, spareFeedback);
            }
            for (int i = 0; i < CAPTURE_QUERIES.length; i++) {
                glGetInteger64i_v(CAPTURE_QUERIES[i], 0, wideAnswer);
                firstCapture[i] = wideAnswer[0];
            }
        }
        glEnable(GL_RASTERIZER_DISCARD);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
        glBeginTransformFeedback(GL_POINTS);
    }

    public void endCapture() {
        glEndTransformFeedback();
        if (spareFeedback != 0) {
            GL40C.glBindTransformFeedback(GL40C.GL_TRANSFORM_FEEDBACK, hostsFeedback);
            GL40C.glDeleteTransformFeedbacks(spareFeedback);
            spareFeedback = 0;
        } else if (firstCapture[2] > 0) {
            glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, (int) firstCapture[0], firstCapture[1], firstCapture[2]);
        } else {
            glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, (int) firstCapture[0]);
        }
        glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, captureBuffer);
        if (!discards) {
            glDisable(GL_RASTERIZER_DISCARD);
        }
    }

    public void beginSkin() {
        maskColorFrom(1);
    }

    public void endSkin() {
        restoreColorFrom(1);
    }

    public void beginDepthOnly() {
        maskColorFrom(0);
        setSwitches();
    }

    public void endDepthOnly() {
        restoreColorFrom(0);
        restoreSwitches();
    }

    private void setSwitches() {
        alphaToCoverage = saving && glIsEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE);

        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }

    private void restoreSwitches() {
        if (alphaToCoverage) {
            glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        }
    }

    // A shader leaves undefined values in the buffers that it has no output for.
    private void maskColorFrom(int first) {
        for (int buffer = first; buffer < colorMasks.length; buffer++) {
            if (saving) {
                glGetIntegeri_v(GL_COLOR_WRITEMASK, buffer, colorMasks[buffer]);
            }
            glColorMaski(buffer, false, false, false, false);
        }
    }

    private void restoreColorFrom(int first) {
        for (int buffer = first; buffer < colorMasks.length; buffer++) {
            int[] mask = colorMasks[buffer];
            glColorMaski(buffer, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
        }
    }

    private void setBlend(int[] values) {
        if (blendsPerBuffer) {
            GL40C.glBlendFuncSeparatei(0, values[0], values[1], values[2], values[3]);
            GL40C.glBlendEquationSeparatei(0, values[4], values[5]);
        } else {
            glBlendFuncSeparate(values[0], values[1], values[2], values[3]);
            glBlendEquationSeparate(values[4], values[5]);
        }
    }

    private int query(int name) {
        glGetIntegerv(name, answer);
        return answer[0];
    }
}
