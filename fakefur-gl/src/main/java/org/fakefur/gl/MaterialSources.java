package org.fakefur.gl;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import org.fakefur.gl.internal.ShaderSource;

/** Puts the material's shaders together from the chunks, the host's hooks and the switches of its variant. */
final class MaterialSources {
    record Stages(ShaderSource vertex, ShaderSource fragment) {}

    private static final String CULLING =
            "#ifdef GL_ARB_cull_distance\n#extension GL_ARB_cull_distance : enable\n#endif\n";

    private final MaterialSettings settings;
    private final boolean perPixelShells;
    private final StringBuilder header = new StringBuilder("#version 330 core\n");

    private final boolean perVertexCoat;

    MaterialSources(MaterialSettings settings, Set<FurMap> toDecode) {
        this.settings = settings;
        Set<FurMap> maps = settings.maps.keySet();
        perVertexCoat = !settings.hasFluids()
                && Collections.disjoint(maps, Set.of(FurMap.TANGENT, FurMap.WETTING, FurMap.DRYING, FurMap.NORMAL));
        perPixelShells = settings.perPixelShells || settings.hooks.containsKey(FurHook.LIGHT_VISIBILITY);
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

        defineIf(perPixelShells, "PER_PIXEL_SHELLS");
        defineIf(perVertexCoat, "PER_VERTEX_COAT");
        defineIf(!maps.contains(FurMap.NORMAL), "PER_VERTEX_SKY");
        defineIf(settings.skinColor != null, "SKIN_COLOR");
        defineIf(settings.flipsGreen, "FLIP_GREEN");
        defineIf(settings.twoSided, "TWO_SIDED");
        defineIf(settings.alphaCutoff > 0, "ALPHA_CUTOFF");
        defineIf(settings.tangentSpace == TangentSpace.OBJECT, "OBJECT_SPACE_TANGENTS");
    }

    /** Under shells, each vertex also works out how much of it they hide. */
    Stages skin(boolean underShells) {
        String defines = underShells ? "#define FAKEFUR_UNDER_SHELLS\n" : "";
        ShaderSource fragment = add(
                startFragment(defines),
                "varyings.glsl",
                "surface.glsl",
                perVertexCoat ? "vertex-coat.glsl" : "mapped-coat.glsl");
        return new Stages(
                skinVertex(defines), add(addOutput(addLighting(addFragment(fragment))), "material.frag.glsl"));
    }

    Stages skinDepth() {
        return new Stages(skinVertex(""), add(startFragment(""), "varyings.glsl", "skin-depth.frag"));
    }

    Stages shells() {
        ShaderSource vertex = startVertex(CULLING);
        ShaderSource fragment = addFragment(startFragment(""));
        add(addLighting(perPixelShells ? fragment : addFragment(vertex)), "shell-light.glsl");
        return new Stages(
                add(vertex, "shell-varyings.glsl", "shell.vert.glsl"),
                add(addOutput(fragment), "shell-varyings.glsl", "shell.frag.glsl"));
    }

    Stages shellsDepth() {
        String depthOnly = "#define FAKEFUR_DEPTH_ONLY\n";
        return new Stages(
                add(startVertex(CULLING + depthOnly), "shell-varyings.glsl", "shell.vert.glsl"),
                add(startFragment(depthOnly), "shell-varyings.glsl", "shell.frag.glsl"));
    }

    private ShaderSource skinVertex(String defines) {
        return add(startVertex(defines), "varyings.glsl", "material.vert.glsl");
    }

    private ShaderSource startVertex(String defines) {
        ShaderSource source =
                add(start(defines + "#define FAKEFUR_VERTEX_SHADER\n#define FAKEFUR_VARYING out"), "vertex.glsl");
        if (settings.boneCount > 0) {
            add(source, "skinning.glsl");
        }
        addHook(source, FurHook.DEFORM);
        return add(source, "attributes.glsl", "pose.glsl", "root.glsl");
    }

    private ShaderSource startFragment(String defines) {
        return start(defines + "#define FAKEFUR_VARYING in");
    }

    private ShaderSource start(String defines) {
        return add(
                new ShaderSource().add("header", header + defines).addResources(FurShaders.CHUNKS),
                "common.glsl",
                "sky.glsl",
                "srgb.glsl",
                "maps.glsl",
                "fluid-colors.glsl",
                "soil.glsl");
    }

    private static ShaderSource addFragment(ShaderSource source) {
        return add(source, "fragment.glsl");
    }

    private ShaderSource addLighting(ShaderSource source) {
        addHook(source, FurHook.LIGHT_VISIBILITY);
        return add(
                source, "shadow.glsl", "lights.glsl", settings.shading.name().toLowerCase(Locale.ROOT) + "-model.glsl");
    }

    private ShaderSource addOutput(ShaderSource source) {
        addHook(source, FurHook.FINAL_COLOR);
        return add(source, "output.glsl");
    }

    private static ShaderSource add(ShaderSource source, String... files) {
        for (String file : files) {
            source.addResource("material/" + file);
        }
        return source;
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
