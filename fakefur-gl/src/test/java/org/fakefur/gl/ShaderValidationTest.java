package org.fakefur.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.gl.internal.ShaderSource;
import org.fakefur.testing.Requirements;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Khronos's reference compiler on the shaders, and their declarations against GL 3.3's least limits. There are millions of variants, so
 * these are chosen to hold every pair of switches in all four of their states.
 */
class ShaderValidationTest {
    private static final int ROWS = 8;
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^[ \\t]*(?:flat |centroid )?(out|uniform) (\\w+) \\w+\\s*(?:\\[([^\\]]*)\\])?\\s*;");

    private static final String VISIBILITY =
            "float fakefurLightVisibility(int light, FakeFurFragment fragment) { return 1.0; }";
    private static final String FINAL_COLOR = Canvas.finalColor("color");

    /** Several details give the same text, and each run of the compiler is a process. */
    private final Set<List<String>> validated = new HashSet<>();

    @TempDir
    Path folder;

    @BeforeEach
    void needsTheCompiler() {
        Requirements.program("glslangValidator");
    }

    /** Each switch is on in another four of the last seven rows, so any two are both on, both off, and apart either way. */
    private static boolean isOn(int option, int row) {
        int rows = IntStream.range(0, 1 << (ROWS - 1))
                .filter(bits -> Integer.bitCount(bits) == ROWS / 2)
                .skip(option)
                .findFirst()
                .orElseThrow();
        return (rows << 1 >> row & 1) == 1;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void theMaterial(int row) throws Exception {
        MaterialSettings settings = new MaterialSettings();
        List<Runnable> options = new ArrayList<>();
        Set<FurMap> toDecode = new HashSet<>();
        EnumSet.allOf(FurMap.class).forEach(map -> options.add(() -> settings.maps.put(map, 1)));
        List.of(FurMap.COLOR, FurMap.ENVIRONMENT).forEach(map -> options.add(() -> toDecode.add(map)));
        List<FurAttribute> optional =
                List.of(FurAttribute.TANGENT, FurAttribute.COMB, FurAttribute.TRIM, FurAttribute.PAINT_UV);
        optional.forEach(
                attribute -> options.add(() -> settings.locations.put(attribute, 6 + optional.indexOf(attribute))));
        options.addAll(List.of(
                () -> settings.hooks.put(FurHook.DEFORM, "void fakefurDeform(inout FakeFurVertex vertex) {}"),
                () -> settings.hooks.put(FurHook.LIGHT_VISIBILITY, VISIBILITY),
                () -> settings.hooks.put(FurHook.FINAL_COLOR, FINAL_COLOR),
                () -> settings.shading = FurShading.GOLDMAN,
                () -> settings.output = ColorEncoding.LINEAR,
                () -> settings.tangentSpace = TangentSpace.OBJECT,
                () -> settings.skinColor = new Vector3f(),
                () -> settings.boneCount = 1024,
                () -> settings.integerJoints = true,
                () -> settings.directionalLights = 2,
                () -> settings.twoSided = true,
                () -> settings.perPixelShells = true,
                () -> settings.flipsGreen = true,
                () -> settings.alphaCutoff = 0.5f));
        IntStream.range(0, options.size())
                .filter(option -> isOn(option, row))
                .forEach(option -> options.get(option).run());
        validateEveryDetail(settings, toDecode);
        // With these gone, the coat is worked out for each vertex, which takes the most varyings.
        settings.maps.keySet().removeAll(Set.of(FurMap.TANGENT, FurMap.WETTING, FurMap.DRYING, FurMap.NORMAL));
        settings.locations.remove(FurAttribute.PAINT_UV);
        validateEveryDetail(settings, toDecode);
    }

    private void validateEveryDetail(MaterialSettings settings, Set<FurMap> toDecode) throws Exception {
        for (FurDetail detail : FurDetail.values()) {
            settings.detail = detail;
            MaterialSources sources = new MaterialSources(settings, toDecode);
            validate(sources.skin(false));
            validate(sources.skinDepth());
            if (settings.hasShells()) {
                validate(sources.skin(true));
                validate(sources.shells());
                validate(sources.shellsDepth());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void theEngines(int row) throws Exception {
        List<String> common = List.of(
                "FAKEFUR_STRANDS",
                "FAKEFUR_PAINT_UV",
                "FAKEFUR_COLOR_MAP",
                "FAKEFUR_NORMAL_MAP",
                "FAKEFUR_ALPHA_CUTOFF",
                "FAKEFUR_TWO_SIDED",
                "FAKEFUR_PER_PIXEL_SHELLS",
                "FAKEFUR_DIRECTIONAL_LIGHTS 2");
        List<String> jme = List.of(
                "SRGB",
                "FAKEFUR_MASK_MAP",
                "FAKEFUR_LENGTH_MAP",
                "FAKEFUR_HOST_MIRROR",
                "FAKEFUR_CASCADES 6",
                "NUM_BONES 30",
                "NUM_MORPH_TARGETS 2\n#define NUM_TARGETS_BUFFERS 2");
        // With the most bones that the adapter accepts on such a driver.
        List<String> gdx = List.of(
                "FAKEFUR_SHADOW_MAP",
                "FAKEFUR_HOOK_FINAL_COLOR",
                "FAKEFUR_BONE_COUNT 34\n#define FAKEFUR_EACH_WEIGHT(DO) DO(a_boneWeight0) DO(a_boneWeight1)");

        for (String pass : List.of("FAKEFUR_SKIN", "FAKEFUR_UNDER_SHELLS", "FAKEFUR_SHELLS")) {
            Function<List<String>, String> header = own -> {
                List<String> all = Stream.concat(common.stream(), own.stream()).toList();
                return IntStream.range(0, all.size())
                        .filter(option -> isOn(option, row))
                        .mapToObj(option -> "#define " + all.get(option) + "\n")
                        .collect(Collectors.joining(
                                "", "#version 330 core\n#define FAKEFUR_DRESSED\n#define " + pass + "\n", ""));
            };
            validate(
                    header.apply(jme) + withJmesLibraries("jme/fur.vert"),
                    header.apply(jme) + withJmesLibraries("jme/fur.frag"));
            validate(
                    header.apply(gdx)
                            + new ShaderSource().addResource("gdx/fur.vert").text(),
                    header.apply(gdx)
                            + new ShaderSource().addResource("gdx/fur.frag").text());
        }
    }

    @Test
    void paintAndLiquid() throws Exception {
        for (PaintProgram program : PaintProgram.values()) {
            validate(program.stages());
        }
        for (ColorEncoding output : List.of(ColorEncoding.SRGB, ColorEncoding.LINEAR)) {
            validate(LiquidSources.of(output, Map.of()));
            validate(LiquidSources.of(output, Map.of(FurHook.FINAL_COLOR, FINAL_COLOR)));
            validate(LiquidSources.of(output, Map.of(FurHook.LIGHT_VISIBILITY, VISIBILITY)));
            validate(LiquidSources.of(
                    output, Map.of(FurHook.FINAL_COLOR, FINAL_COLOR, FurHook.LIGHT_VISIBILITY, VISIBILITY)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"330 core", "300 es\nprecision highp float;"})
    void theChunks(String version) throws Exception {
        String rest = FurShaders.source() + "void main() {}";
        validate(
                "#version " + version + "\n#define FAKEFUR_VERTEX_SHADER\n" + rest,
                "#version " + version + "\n" + rest);
    }

    @Test
    void aFaultOrAnExcessIsCaught() {
        String empty = "#version 330 core\nvoid main() {}";
        assertThatThrownBy(() -> validate("#version 330 core\nvoid main() { int i = 1.5; }", empty))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> validate("#version 330 core\nout vec4 many[2 * 8];\nvoid main() {}", empty))
                .hasMessageContaining("varyings");
    }

    private static String withJmesLibraries(String path) throws IOException {
        String text = new ShaderSource().addResource(path).text();
        for (String library : List.of("Common/ShaderLib/Skinning.glsllib", "Common/ShaderLib/MorphAnim.glsllib")) {
            text = text.replace(
                    "#import \"" + library + "\"",
                    new String(ClassLoader.getSystemResourceAsStream(library).readAllBytes(), UTF_8));
        }
        return text;
    }

    private void validate(MaterialSources.Stages stages) throws Exception {
        validate(stages.vertex().text(), stages.fragment().text());
    }

    private void validate(String vertex, String fragment) throws Exception {
        if (!validated.add(List.of(vertex, fragment))) {
            return;
        }
        Files.writeString(folder.resolve("a.vert"), vertex);
        Files.writeString(folder.resolve("a.frag"), fragment);
        glslang("-l", "a.vert", "a.frag");
        for (String stage : List.of("a.vert", "a.frag")) {
            Map<String, Integer> totals = new HashMap<>();
            DECLARATION.matcher(glslang("-E", stage)).results().forEach(found -> {
                String type = found.group(2);
                int[] sizes = type.chars()
                        .filter(Character::isDigit)
                        .map(digit -> digit - '0')
                        .toArray();
                int count = found.group(3) == null
                        ? 1
                        : Pattern.compile("\\d+")
                                .matcher(found.group(3))
                                .results()
                                .mapToInt(factor -> Integer.parseInt(factor.group()))
                                .reduce(1, (a, b) -> a * b);
                int columns = type.startsWith("mat") ? sizes[0] : 1;
                // A driver may give every uniform vector four components.
                totals.merge(
                        type.contains("sampler") ? "samplers" : found.group(1),
                        count
                                * (type.contains("sampler")
                                        ? 1
                                        : columns
                                                * (found.group(1).equals("uniform")
                                                        ? 4
                                                        : sizes.length == 0 ? 1 : sizes[sizes.length - 1])),
                        Integer::sum);
            });
            assertThat(totals.getOrDefault("out", 0)).as("varyings").isLessThanOrEqualTo(60);
            assertThat(totals.getOrDefault("uniform", 0)).as("uniforms").isLessThanOrEqualTo(1024);
            assertThat(totals.getOrDefault("samplers", 0)).as("samplers").isLessThanOrEqualTo(16);
        }
    }

    private String glslang(String... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("glslangValidator"), Stream.of(arguments))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
