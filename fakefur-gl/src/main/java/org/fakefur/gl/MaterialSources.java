package org.fakefur.gl;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Puts the material's two shaders together from the chunks, the host's hooks and the switches of its variant. */
final class MaterialSources {
    private final MaterialSettings settings;
    private final StringBuilder header = new StringBuilder("#version 330 core\n");

    private final boolean perVertexCoat;

    MaterialSources(MaterialSettings settings, Set<FurMap> toDecode) {
        this.settings = settings;
        Set<FurMap> maps = settings.maps.keySet();
        perVertexCoat =
                Collections.disjoint(maps, Set.of(FurMap.TANGENT, FurMap.WETTING, FurMap.DRYING, FurMap.NORMAL));
        define("MAX_LIGHTS", FurLights.MAX_LIGHTS);
        define("JOINT_TYPE", settings.integerJoints ? "uvec4" : "vec4");
        define(settings.shading.name(), 1);
        settings.attributes().forEach((attribute, location) -> define(attribute.name(), location));
        maps.forEach(map -> define(map + "_MAP", 1));
        toDecode.forEach(map -> define("DECODE_" + map + "_MAP", 1));
        settings.hooks.keySet().forEach(hook -> define("HOOK_" + hook, 1));
        if (settings.directionalLights >= 0) {
            define("DIRECTIONAL_LIGHTS", settings.directionalLights);
        }
        defineIf(settings.hasStrands(), "STRANDS");
        defineIf(settings.output == ColorEncoding.SRGB, "ENCODE_OUTPUT");
        defineIf(perVertexCoat, "PER_VERTEX_COAT");
        defineIf(!settings.twoSided && !maps.contains(FurMap.NORMAL), "PER_VERTEX_SKY");
        defineIf(settings.skinColor != null, "SKIN_COLOR");
        defineIf(settings.flipsGreen, "FLIP_GREEN");
        defineIf(settings.twoSided, "TWO_SIDED");
        defineIf(settings.alphaCutoff > 0, "ALPHA_CUTOFF");
        defineIf(settings.tangentSpace == TangentSpace.OBJECT, "OBJECT_SPACE_TANGENTS");
    }

    ShaderSource vertex() {
        ShaderSource source = start("#define FAKEFUR_VERTEX_SHADER\n#define FAKEFUR_VARYING out");
        source.addResource("material/vertex.glsl");
        if (settings.boneCount > 0) {
            source.addResource("material/skinning.glsl");
        }
        addHook(source, FurHook.DEFORM);
        return source.addResource("material/material.vert");
    }

    ShaderSource fragment() {
        ShaderSource source = start("#define FAKEFUR_VARYING in");
        String model = settings.shading.name().toLowerCase(Locale.ROOT) + "-model";
        for (String part : List.of(
                "srgb", "lights", "surface", perVertexCoat ? "vertex-coat" : "mapped-coat", model, "fragment")) {
            source.addResource("material/" + part + ".glsl");
        }
        if (settings.maps.containsKey(FurMap.SHADOW)) {
            source.addResource("material/shadow.glsl");
        }
        addHook(source, FurHook.LIGHT_VISIBILITY);
        addHook(source, FurHook.FINAL_COLOR);
        return source.addResource("material/material.frag");
    }

    private ShaderSource start(String stage) {
        return new ShaderSource()
                .add("header", header + stage)
                .addResources(FurShaders.CHUNKS)
                .addResource("material/varyings.glsl")
                .addResource("material/sky.glsl");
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
