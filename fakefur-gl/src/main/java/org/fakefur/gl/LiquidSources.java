package org.fakefur.gl;

import java.util.List;
import java.util.Map;
import org.fakefur.gl.internal.ShaderSource;

/** Puts the liquid's shaders together from the material's pieces and the host's hooks. */
final class LiquidSources {
    private LiquidSources() {}

    static MaterialSources.Stages of(ColorEncoding output, Map<FurHook, String> hooks) {
        StringBuilder defines = new StringBuilder("#define FAKEFUR_VARYING in\n");
        defines.append(output == ColorEncoding.SRGB ? "#define FAKEFUR_ENCODE_OUTPUT\n" : "");
        hooks.keySet()
                .forEach(hook ->
                        defines.append("#define FAKEFUR_HOOK_").append(hook).append('\n'));
        ShaderSource fragment = start(defines.toString())
                .addResources(List.of(
                        "material/sky.glsl",
                        "material/srgb.glsl",
                        "material/fluid-colors.glsl",
                        "material/fragment.glsl"));
        hooks.forEach((hook, glsl) -> fragment.add(hook + " hook", glsl));
        return new MaterialSources.Stages(
                start("#define FAKEFUR_VERTEX_SHADER\n#define FAKEFUR_VARYING out\n")
                        .addResource("liquid/liquid.vert"),
                fragment.addResources(List.of("material/lights.glsl", "material/output.glsl", "liquid/liquid.frag")));
    }

    private static ShaderSource start(String defines) {
        return new ShaderSource()
                .add("header", "#version 330 core\n#define FAKEFUR_MAX_LIGHTS " + FurLights.MAX_LIGHTS + "\n" + defines)
                .addResources(FurShaders.CHUNKS)
                .addResources(List.of("material/common.glsl", "liquid/varyings.glsl"));
    }
}
