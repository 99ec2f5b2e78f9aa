package org.fakefur.gl;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Puts the material's two shaders together from the chunks, the host's hooks and the switches of its variant. */
final class MaterialSources {
    private final MaterialSettings settings;
    private final StringBuilder header = new StringBuilder("#version 330 core\n");

    MaterialSources(MaterialSettings settings, boolean decodesColorMap) {
        this.settings = settings;
        define("MAX_LIGHTS", FurLights.MAX_LIGHTS);
        define("JOINT_TYPE", settings.integerJoints ? "uvec4" : "vec4");
        settings.attributes().forEach((attribute, location) -> define(attribute.name(), location));
        settings.maps.keySet().forEach(map -> define(map + "_MAP", 1));
        settings.hooks.keySet().forEach(hook -> define("HOOK_" + hook, 1));
        if (settings.directionalLights >= 0) {
            define("DIRECTIONAL_LIGHTS", settings.directionalLights);
        }
        defineIf(decodesColorMap, "DECODE_COLOR_MAP");
        defineIf(settings.output == ColorEncoding.SRGB, "ENCODE_OUTPUT");
        defineIf(
                Collections.disjoint(settings.maps.keySet(), Set.of(FurMap.TANGENT, FurMap.WETTING, FurMap.DRYING)),
                "PER_VERTEX_COAT");
        defineIf(settings.skinColor != null, "SKIN_COLOR");
        defineIf(settings.twoSided, "TWO_SIDED");
        defineIf(settings.alphaCutoff > 0, "ALPHA_CUTOFF");
        defineIf(
                settings.maps.containsKey(FurMap.TANGENT) && settings.tangentSpace == TangentSpace.OBJECT,
                "OBJECT_SPACE_TANGENTS");
    }

    ShaderSource vertex() {
        ShaderSource source = start("out").addResource("material/vertex.glsl");
        if (settings.boneCount > 0) {
            source.addResource("material/skinning.glsl");
        }
        addHook(source, FurHook.DEFORM);
        return source.addResource("material/material.vert");
    }

    ShaderSource fragment() {
        ShaderSource source = start("in");

        for (String part : List.of("srgb", "lights", "surface", "bare", "fragment")) {
            source.addResource("material/" + part + ".glsl");
        }
        addHook(source, FurHook.LIGHT_VISIBILITY);
        addHook(source, FurHook.FINAL_COLOR);
        return source.addResource("material/material.frag");
    }

    private ShaderSource start(String varying) {
        return new ShaderSource()
                .add("header", header + "#define FAKEFUR_VARYING " + varying)
                .addResources(FurShaders.CHUNKS)
                .addResource("material/varyings.glsl");
    }

    private void addHook(ShaderSource source, FurHook hook) {
        String glsl = settings.hooks.get(hook);
        if (glsl != null) {
            source.add(hook + " hook", glsl);
        }
    }

    private void defineIf(boolean condition, String name) {
        if (condition) {
            define(name, 1);
        }
    }

    private void define(String name, Object value) {
        header.append("#define FAKEFUR_").append(name).append(' ').append(value).append('\n');
    }
}
