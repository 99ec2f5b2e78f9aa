package org.fakefur.gl.internal.shader;

import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.body.internal.Touches;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.ShaderSource;

/** The one place that puts a variant's shaders together: its defines, and the order of the chunks, the hooks and the stages' own files. */
public final class Sources {
    public static final int MAX_LIGHTS = 8;

    /** In the order in which they depend on each other. */
    public static final List<String> CHUNKS = List.of(
            "chunks/coat.glsl",
            "chunks/hair.glsl",
            "chunks/goldman.glsl",
            "chunks/strands.glsl",
            "chunks/gloss.glsl",
            "chunks/physical.glsl",
            "chunks/shells.glsl",
            "chunks/fluids.glsl");

    /** Along each ribbon. */
    public static final int FEWEST_SEGMENTS = 3;

    public static final int MOST_SEGMENTS = 24;

    /** The vec4s that each guide and each chain has in its buffer. GL 3.3 promises no more. */
    public static final int GUIDE_VEC4S = 15;

    public static final int CHAIN_VEC4S = 15;

    /** {@code captures} says that the vertex stage's {@code fakefurCaptured} goes to a buffer. */
    public record Pair(ShaderSource vertex, ShaderSource fragment, boolean captures) {
        public Pair(ShaderSource vertex, ShaderSource fragment) {
            this(vertex, fragment, false);
        }

        public ShaderProgram compile() {
            return new ShaderProgram(vertex, fragment, captures);
        }
    }

    private static final String CULLING =
            "#ifdef GL_ARB_cull_distance\n#extension GL_ARB_cull_distance : enable\n#endif\n";

    private final Variant variant;
    private final StringBuilder defines = new StringBuilder();
    private final boolean perPixelShells;
    private final boolean perVertexCoat;
    private final boolean perVertexComb;
    private final boolean relief;

    private Sources(Variant variant) {
        this.variant = variant;
        perVertexComb = !variant.has(Switch.TANGENT_MAP) && !variant.has(Switch.NORMAL_MAP);
        perVertexCoat = perVertexComb
                && !variant.has(Switch.INSTANCED)
                && !variant.reads(Attribute.PAINT_UV)
                && !variant.has(Switch.WETTING_MAP)
                && !variant.has(Switch.DRYING_MAP);
        relief = variant.reads(Attribute.PAINT_UV) && variant.has(Switch.STRANDS);
        perPixelShells = variant.has(Switch.PER_PIXEL_SHELLS) || !variant.visibilityHook.isEmpty();
        variant.switches.forEach(feature -> defineIf(feature != Switch.PER_PIXEL_SHELLS, feature.name(), 1));
        variant.locations.forEach((attribute, location) -> defineIf(true, attribute.name(), location));
        defineIf(true, "MAX_LIGHTS", MAX_LIGHTS);
        defineIf(true, "HAIR_SEGMENTS", variant.segments);
        defineIf(true, "MOST_TOUCHES", Touches.MOST_MARKS);
        defineIf(true, "CHAIN_VEC4S", CHAIN_VEC4S);
        defineIf(true, "GUIDE_VEC4S", GUIDE_VEC4S);
        defineIf(true, "POINT_VEC4S", pointVec4s(variant.has(Switch.HAIR_COLORS)));
        defineIf(variant.directionalLights != Variant.ANY_LIGHTS, "DIRECTIONAL_LIGHTS", variant.directionalLights);
        defineIf(variant.cascades > 0, "CASCADES", variant.cascades);
        defineIf(!variant.has(Switch.GOLDMAN), "PHYSICAL", 1);
        defineIf(!variant.deformHook.isEmpty(), "HOOK_DEFORM", 1);
        defineIf(!variant.visibilityHook.isEmpty(), "HOOK_LIGHT_VISIBILITY", 1);
        defineIf(!variant.finalColorHook.isEmpty(), "HOOK_FINAL_COLOR", 1);
        defineIf(!variant.hostChunk.isEmpty(), "HOST_FALLOFF", 1);
        defineIf(perPixelShells, "PER_PIXEL_SHELLS", 1);
        // Only the main coat is blended to the body's wetness beforehand.
        boolean mayBeRegion = variant.stage.isHairs() && variant.reads(Attribute.REGIONS);
        defineIf(perVertexCoat && variant.stage != Stage.LIQUID && !mayBeRegion, "PER_VERTEX_COAT", 1);
        defineIf(relief, "RELIEF", 1);
        defineIf(perVertexComb, "PER_VERTEX_COMB", 1);
        defineIf(!variant.has(Switch.NORMAL_MAP), "PER_VERTEX_SKY", 1);
        defineIf(variant.stage == Stage.SKIN_UNDER_SHELLS, "UNDER_SHELLS", 1);
        defineIf(variant.stage == Stage.SKIN_UNDER_HAIRS, "UNDER_HAIRS", 1);
        defineIf(variant.stage.isGuides(), "GUIDES", 1);
        defineIf(variant.stage.isDepthOnly(), "DEPTH_ONLY", 1);
    }

    /** That each point of a ribbon has in its buffer. */
    public static int pointVec4s(boolean hasColors) {
        return hasColors ? 5 : 4;
    }

    public static Pair of(Variant variant) {
        Sources sources = new Sources(variant);
        return switch (variant.stage) {
            case SKIN, SKIN_UNDER_SHELLS, SKIN_UNDER_HAIRS, SKIN_DEPTH -> sources.skin();
            case SHELLS, SHELLS_DEPTH -> sources.shells();
            case CHAINS -> capturing(hair(sources.bentGuide(), "chain.vert"));
            case GUIDES, GUIDES_DEPTH -> sources.guides();
            case HAIR_POINTS, HAIR_POINTS_DEPTH -> sources.hairPoints();
            case RIBBONS, RIBBONS_DEPTH -> sources.ribbons();
            case LIQUID -> sources.liquid();
        };
    }

    private Pair skin() {
        ShaderSource vertex = posedVertex();
        if (variant.stage == Stage.SKIN_UNDER_HAIRS) {
            hair(vertex, "style.glsl", "cover.glsl");
        }
        add(vertex, "under-coat.glsl");
        if (variant.has(Switch.VERTEX_LIT)) {
            return new Pair(
                    add(shading(vertex), "shell-light.glsl", "vertex-lit-varyings.glsl", "vertex-lit.vert.glsl"),
                    add(output(coat(start(false))), "vertex-lit-varyings.glsl", "vertex-lit.frag.glsl"));
        }
        add(vertex, "mean-color.glsl", "varyings.glsl", "material.vert.glsl");
        ShaderSource fragment = add(coat(start(false)), "mean-color.glsl", "varyings.glsl");
        if (variant.stage.isDepthOnly()) {
            return new Pair(vertex, add(fragment, "skin-depth.frag"));
        }
        add(
                fragment,
                "surface.glsl",
                perVertexCoat ? "vertex-coat.glsl" : "fragment-coat.glsl",
                perVertexComb ? "vertex-comb.glsl" : "mapped-comb.glsl");
        if (relief) {
            add(fragment, "relief.glsl");
        }
        return new Pair(vertex, add(output(shading(fragment)), "material.frag.glsl"));
    }

    private Pair shells() {
        ShaderSource vertex = posedVertex();
        ShaderSource fragment = coat(start(false));
        if (!variant.stage.isDepthOnly()) {
            add(shading(perPixelShells ? fragment : vertex), "shell-light.glsl");
            output(fragment);
        }
        return new Pair(
                add(vertex, "mean-color.glsl", "shell-varyings.glsl", "shell.vert.glsl"),
                add(fragment, "mean-color.glsl", "shell-varyings.glsl", "shell.frag.glsl"));
    }

    private ShaderSource bentGuide() {
        return hair(posedVertex(), "style.glsl", "records.glsl", "chain.glsl", "cover.glsl", "curve.glsl", "lock.glsl");
    }

    private Pair guides() {
        ShaderSource vertex = bentGuide();
        if (!variant.stage.isDepthOnly()) {
            hair(add(shading(vertex), "shell-light.glsl"), "balance.glsl", "guide-light.glsl");
        }
        return capturing(hair(vertex, "guide.vert"));
    }

    private Pair hairPoints() {
        return capturing(hair(
                add(start(true), "maps.glsl"),
                "style.glsl",
                "records.glsl",
                "chain.glsl",
                "curls.glsl",
                "point-light.glsl",
                "point.vert"));
    }

    private Pair ribbons() {
        ShaderSource fragment = variant.stage.isDepthOnly() ? start(false) : output(start(false));
        return new Pair(
                hair(start(true), "style.glsl", "records.glsl", "varyings.glsl", "ribbon.vert"),
                hair(fragment, "style.glsl", "varyings.glsl", "ribbon.frag"));
    }

    private static Pair capturing(ShaderSource vertex) {
        return new Pair(vertex, hair(new ShaderSource().add("header", "#version 330 core"), "nothing.frag"), true);
    }

    private static ShaderSource hair(ShaderSource source, String... files) {
        return source.addResources(Stream.of(files).map(file -> "hair/" + file).toList());
    }

    private Pair liquid() {
        ShaderSource fragment =
                hook(start(false).addResource("liquid/varyings.glsl"), "LIGHT_VISIBILITY", variant.visibilityHook);
        return new Pair(
                start(true).addResource("liquid/varyings.glsl").addResource("liquid/liquid.vert"),
                output(add(fragment, "lights.glsl")).addResource("liquid/liquid.frag"));
    }

    private ShaderSource start(boolean vertex) {
        String header = "#version 330 core\n" + (vertex && variant.stage.isShells() ? CULLING : "") + defines
                + (vertex
                        ? "#define FAKEFUR_VERTEX_SHADER\n#define FAKEFUR_VARYING out"
                        : "#define FAKEFUR_VARYING in");
        return add(
                        new ShaderSource().add("header", header).addResources(CHUNKS),
                        "common.glsl",
                        "sky.glsl",
                        "srgb.glsl",
                        "fluid-colors.glsl",
                        "fragment.glsl")
                .add("the engine's chunk", variant.hostChunk);
    }

    private static ShaderSource coat(ShaderSource source) {
        return add(source, "maps.glsl", "soil.glsl");
    }

    private ShaderSource posedVertex() {
        ShaderSource source = start(true);
        if (variant.has(Switch.INSTANCED)) {
            add(source, "instances.glsl");
        }
        add(coat(source), "vertex.glsl");
        if (variant.reads(Attribute.JOINTS)) {
            add(source, "skinning.glsl");
        }
        return add(
                hook(source, "DEFORM", variant.deformHook),
                "attributes.glsl",
                "pose.glsl",
                "regions.glsl",
                "root.glsl",
                "touch.glsl");
    }

    private ShaderSource shading(ShaderSource source) {
        return add(
                hook(source, "LIGHT_VISIBILITY", variant.visibilityHook),
                "shadow.glsl",
                "lights.glsl",
                variant.has(Switch.GOLDMAN) ? "goldman-model.glsl" : "physical-model.glsl");
    }

    private ShaderSource output(ShaderSource source) {
        return add(hook(source, "FINAL_COLOR", variant.finalColorHook), "output.glsl");
    }

    private static ShaderSource hook(ShaderSource source, String name, String glsl) {
        return source.add(name + " hook", glsl);
    }

    private static ShaderSource add(ShaderSource source, String... files) {
        for (String file : files) {
            source.addResource("material/" + file);
        }
        return source;
    }

    private void defineIf(boolean condition, String name, int value) {
        if (condition) {
            defines.append("#define FAKEFUR_")
                    .append(name)
                    .append(' ')
                    .append(value)
                    .append('\n');
        }
    }
}
