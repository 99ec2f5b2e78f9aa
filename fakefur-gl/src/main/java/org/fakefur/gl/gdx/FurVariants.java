package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.ShaderSource;

/** Compiles each variant of the fur's program once, as the engine's own kind of program. */
final class FurVariants {
    /** Each is a switch in the shaders. */
    enum Feature {
        SHELLS,
        UNDER_SHELLS,
        PER_PIXEL_SHELLS,
        STRANDS,
        PAINT_UV,
        COLOR_MAP,
        NORMAL_MAP,
        ALPHA_CUTOFF,
        TWO_SIDED,
        SHADOW_MAP,
        HOOK_FINAL_COLOR
    }

    record Variant(Set<Feature> features, int bones, int weights, ShaderProgram program, Locations locations) {}

    private final List<Variant> variants = new ArrayList<>();

    Variant get(Set<Feature> features, int bones, int weights) {
        for (int i = 0; i < variants.size(); i++) {
            Variant variant = variants.get(i);
            if (variant.bones() == bones
                    && variant.weights() == weights
                    && variant.features().equals(features)) {
                return variant;
            }
        }
        ShaderProgram program = compile(
                source("gdx/fur.vert", features, bones, weights), source("gdx/fur.frag", features, bones, weights));
        Locations locations = new Locations();
        locations.find(program.getHandle());
        variants.add(new Variant(
                features.isEmpty() ? Set.of() : EnumSet.copyOf(features), bones, weights, program, locations));
        return variants.get(variants.size() - 1);
    }

    void dispose() {
        variants.forEach(variant -> variant.program().dispose());
        variants.clear();
    }

    static ShaderSource source(String file, Set<Feature> features, int bones, int weights) {
        StringBuilder header = new StringBuilder("#version 330 core\n");
        features.forEach(
                feature -> header.append("#define FAKEFUR_").append(feature).append('\n'));
        if (bones > 0) {
            header.append("#define FAKEFUR_BONE_COUNT ").append(bones).append("\n#define FAKEFUR_EACH_WEIGHT(DO)");
            IntStream.range(0, weights)
                    .forEach(unit ->
                            header.append(" DO(a_boneWeight").append(unit).append(')'));
        }
        return new ShaderSource().add("header", header.toString()).addResource(file);
    }

    // What the application puts before its own shaders would come before the version here.
    private static ShaderProgram compile(ShaderSource vertex, ShaderSource fragment) {
        String vertexPrefix = ShaderProgram.prependVertexCode;
        String fragmentPrefix = ShaderProgram.prependFragmentCode;
        ShaderProgram.prependVertexCode = "";
        ShaderProgram.prependFragmentCode = "";
        try {
            ShaderProgram program = new ShaderProgram(vertex.text(), fragment.text());
            if (!program.isCompiled()) {
                String log = program.getLog();
                program.dispose();
                throw new GdxRuntimeException("the fur's shader does not compile:\n" + log);
            }
            return program;
        } finally {
            ShaderProgram.prependVertexCode = vertexPrefix;
            ShaderProgram.prependFragmentCode = fragmentPrefix;
        }
    }
}
