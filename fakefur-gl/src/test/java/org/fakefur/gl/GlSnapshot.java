package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.opengl.ARBImaging;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45;

/** The context's state, after the state tables of the OpenGL 3.3 core specification. */
final class GlSnapshot {
    private static final int UNITS = 48;

    private static final String GLOBAL = """
            VERTEX_ARRAY_BINDING ARRAY_BUFFER_BINDING ELEMENT_ARRAY_BUFFER_BINDING PRIMITIVE_RESTART PRIMITIVE_RESTART_INDEX
            VIEWPORT DEPTH_RANGE CLIP_DISTANCE0 CLIP_DISTANCE1 CLIP_DISTANCE7 DEPTH_CLAMP TRANSFORM_FEEDBACK_BUFFER_BINDING
            CLAMP_READ_COLOR PROVOKING_VERTEX RASTERIZER_DISCARD POINT_SIZE POINT_FADE_THRESHOLD_SIZE
            POINT_SPRITE_COORD_ORIGIN LINE_WIDTH LINE_SMOOTH CULL_FACE CULL_FACE_MODE FRONT_FACE POLYGON_SMOOTH POLYGON_MODE
            POLYGON_OFFSET_FACTOR POLYGON_OFFSET_UNITS POLYGON_OFFSET_POINT POLYGON_OFFSET_LINE POLYGON_OFFSET_FILL
            MULTISAMPLE SAMPLE_ALPHA_TO_COVERAGE SAMPLE_ALPHA_TO_ONE SAMPLE_COVERAGE SAMPLE_COVERAGE_VALUE
            SAMPLE_COVERAGE_INVERT SAMPLE_MASK ACTIVE_TEXTURE TEXTURE_CUBE_MAP_SEAMLESS SCISSOR_TEST SCISSOR_BOX STENCIL_TEST
            STENCIL_FUNC STENCIL_VALUE_MASK STENCIL_REF STENCIL_FAIL STENCIL_PASS_DEPTH_FAIL STENCIL_PASS_DEPTH_PASS
            STENCIL_BACK_FUNC STENCIL_BACK_VALUE_MASK STENCIL_BACK_REF STENCIL_BACK_FAIL STENCIL_BACK_PASS_DEPTH_FAIL
            STENCIL_BACK_PASS_DEPTH_PASS DEPTH_TEST DEPTH_FUNC BLEND_SRC_RGB BLEND_SRC_ALPHA BLEND_DST_RGB BLEND_DST_ALPHA
            BLEND_EQUATION_RGB BLEND_EQUATION_ALPHA FRAMEBUFFER_SRGB DITHER COLOR_LOGIC_OP LOGIC_OP_MODE
            DEPTH_WRITEMASK STENCIL_WRITEMASK STENCIL_BACK_WRITEMASK COLOR_CLEAR_VALUE DEPTH_CLEAR_VALUE STENCIL_CLEAR_VALUE
            DRAW_FRAMEBUFFER_BINDING READ_FRAMEBUFFER_BINDING DRAW_BUFFER0 DRAW_BUFFER1 READ_BUFFER RENDERBUFFER_BINDING
            UNPACK_SWAP_BYTES UNPACK_LSB_FIRST UNPACK_IMAGE_HEIGHT UNPACK_SKIP_IMAGES UNPACK_ROW_LENGTH UNPACK_SKIP_ROWS
            UNPACK_SKIP_PIXELS UNPACK_ALIGNMENT PACK_SWAP_BYTES PACK_LSB_FIRST PACK_IMAGE_HEIGHT PACK_SKIP_IMAGES
            PACK_ROW_LENGTH PACK_SKIP_ROWS PACK_SKIP_PIXELS PACK_ALIGNMENT PIXEL_PACK_BUFFER_BINDING
            PIXEL_UNPACK_BUFFER_BINDING CURRENT_PROGRAM UNIFORM_BUFFER_BINDING PROGRAM_POINT_SIZE TEXTURE_BUFFER
            COPY_READ_BUFFER COPY_WRITE_BUFFER LINE_SMOOTH_HINT POLYGON_SMOOTH_HINT TEXTURE_COMPRESSION_HINT
            FRAGMENT_SHADER_DERIVATIVE_HINT
            """;
    private static final String PER_UNIT = """
            TEXTURE_BINDING_1D TEXTURE_BINDING_2D TEXTURE_BINDING_3D TEXTURE_BINDING_1D_ARRAY TEXTURE_BINDING_2D_ARRAY
            TEXTURE_BINDING_RECTANGLE TEXTURE_BINDING_BUFFER TEXTURE_BINDING_CUBE_MAP TEXTURE_BINDING_2D_MULTISAMPLE
            TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY SAMPLER_BINDING
            """;
    private static final String INDEXED =
            "BLEND COLOR_WRITEMASK UNIFORM_BUFFER_BINDING UNIFORM_BUFFER_START UNIFORM_BUFFER_SIZE TRANSFORM_FEEDBACK_BUFFER_BINDING"
                    + " TRANSFORM_FEEDBACK_BUFFER_START TRANSFORM_FEEDBACK_BUFFER_SIZE";
    private static final String PER_ATTRIBUTE =
            "VERTEX_ATTRIB_ARRAY_ENABLED VERTEX_ATTRIB_ARRAY_BUFFER_BINDING VERTEX_ATTRIB_ARRAY_DIVISOR";

    private final Map<String, String> values = new TreeMap<>();

    GlSnapshot() {
        each(GLOBAL, "", GlSnapshot::floats);
        values.put("BLEND_COLOR", floats(ARBImaging.GL_BLEND_COLOR));
        if (GL.getCapabilities().OpenGL45) {
            each("CLIP_ORIGIN CLIP_DEPTH_MODE", "", GlSnapshot::floats);
        }
        if ((glGetInteger(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0) {
            each("ALPHA_TEST ALPHA_TEST_FUNC ALPHA_TEST_REF", "", GlSnapshot::floats);
        }
        int active = glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit : units()) {
            glActiveTexture(GL_TEXTURE0 + unit);
            each(PER_UNIT, " " + unit, GlSnapshot::floats);
        }
        glActiveTexture(active);
        IntStream.range(0, 4)
                .forEach(index -> each(
                        INDEXED
                                + (GL.getCapabilities().OpenGL40
                                        ? " BLEND_SRC_RGB BLEND_DST_ALPHA BLEND_EQUATION_RGB"
                                        : ""),
                        " " + index,
                        name -> {
                            int[] value = new int[4];
                            glGetIntegeri_v(name, index, value);
                            return Arrays.toString(value);
                        }));
        if (glGetInteger(GL_VERTEX_ARRAY_BINDING) != 0) {
            IntStream.range(0, 16)
                    .forEach(index -> each(PER_ATTRIBUTE, " " + index, name -> "" + glGetVertexAttribi(index, name)));
        }
        assertThat(glGetError()).as("GL error").isZero();
    }

    /** Those that GL 3.3 guarantees, and the driver's last few. */
    static int[] units() {
        int limit = glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        return IntStream.range(0, limit)
                .filter(unit -> unit < UNITS || unit >= limit - 4)
                .toArray();
    }

    /** The names of what differs now. */
    Set<String> changes() {
        Map<String, String> now = new GlSnapshot().values;
        return values.keySet().stream()
                .filter(name -> !values.get(name).equals(now.get(name)))
                .collect(Collectors.toSet());
    }

    private void each(String names, String suffix, IntFunction<String> read) {
        Pattern.compile("\\s+")
                .splitAsStream(names)
                .forEach(name -> values.put(name + suffix, read.apply(constant(name))));
    }

    private static String floats(int name) {
        float[] value = new float[16];
        glGetFloatv(name, value);
        return Arrays.toString(value);
    }

    private static int constant(String name) {
        try {
            return GL45.class.getField("GL_" + name).getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
