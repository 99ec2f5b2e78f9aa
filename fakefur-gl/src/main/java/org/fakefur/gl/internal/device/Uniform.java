package org.fakefur.gl.internal.device;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The uniforms of the library's programs. {@code SKIN_COLOR} is {@code fakefurSkinColor} in GLSL. */
public enum Uniform {
    OFFSET_FROM_MODEL,
    NORMAL_MATRIX,
    CLIP_FROM_OFFSET,
    VIEWER,
    CLIP_PLANE,
    EYE_POSITION,
    REST_SCALE,
    COAT,
    EVEN_COAT,
    COLOR,
    SKIN_COLOR,
    COMB_DIRECTION,
    WETNESS,
    LIGHT_COUNT,
    LIGHTS,
    SKY,
    SHADOW_FROM_OFFSET,
    SHADOW_LIGHT,
    SHADOW_SETTINGS,
    BONES,
    LAST_BONE,
    SWAYING_JOINTS,
    SHELLS,
    LEAST_ALPHA,
    HAIRS,
    HAIR_PRESENCE,
    STYLE_DATA,
    MEAN_COLOR,
    REGION_DATA,
    TOUCHES,
    TOUCH_SETTINGS,
    FIELD_BOX,
    FIELD_BUFFER,
    CHAIN_BUFFER,
    PIVOT_BUFFER,
    CHAIN_SECONDS,
    GUIDE_BUFFER,
    POINT_BUFFER,
    WEIGHT,
    GUST,
    SWAY,
    COLOR_MAP,
    MASK_MAP,
    LENGTH_MAP,
    TANGENT_MAP,
    WETTING_MAP,
    DRYING_MAP,
    NORMAL_MAP,
    ENVIRONMENT_MAP,
    SHADOW_MAP,
    STRAND_MAP,
    TUFT_MAP,
    FLUID_MAP,
    FLUID_COLOR_MAP,
    FLUID_STATE,
    FAR_FLUID_MAP,
    FAR_BOX,
    SAMPLE_BUFFER,
    SAMPLE_COUNT,
    FLUID_COLORS,

    HOST_SETTINGS,
    PROBE_MAP,

    UV_TRANSFORM,
    NORMAL_SCALE,
    PIXEL_SIZE,
    PIECES,
    POSITION_MAP,
    JOINT_MAP,
    SPLASH_MAP,
    BACKLOG_MAP,
    JOBS,
    FIRST_TILE,
    BOX,
    FOLDED,
    ROUNDING,
    SHRINKING;

    public String glslName() {
        return Pattern.compile("_")
                .splitAsStream(name())
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("", "fakefur", ""));
    }
}
