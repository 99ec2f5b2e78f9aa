package org.fakefur.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.paint.PaintProgram;
import org.fakefur.gl.internal.shader.Attribute;
import org.fakefur.gl.internal.shader.Sources;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Khronos's reference compiler on the shaders, and their declarations against GL 3.3's least limits. There are millions of variants, so
 * these are chosen to hold every pair of switches in all four of their states.
 */
@Tag("slow")
class ShaderValidationTest {
    private static final int ROWS = 10;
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

    /** Each switch is on in another five of the last nine rows, so any two are both on, both off, and apart either way. */
    private static boolean isOn(int option, int row) {
        int rows = IntStream.range(0, 1 << (ROWS - 1))
                .filter(bits -> Integer.bitCount(bits) == ROWS / 2)
                .skip(option)
                .findFirst()
                .orElseThrow();
        return (rows << 1 >> row & 1) == 1;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void theCoat(int row) throws Exception {
        Variant variant = new Variant();
        List<Runnable> options = new ArrayList<>();
        EnumSet.complementOf(EnumSet.of(Switch.VERTEX_LIT, Switch.INSTANCED))
                .forEach(feature -> options.add(() -> variant.set(feature, true)));
        read(variant, Attribute.POSITION, Attribute.NORMAL);
        Stream.of(
                        Attribute.UV,
                        Attribute.TANGENT,
                        Attribute.COMB,
                        Attribute.TRIM,
                        Attribute.PAINT_UV,
                        Attribute.VERTEX_COLOR,
                        Attribute.SKY_SEEN,
                        Attribute.REGIONS)
                .forEach(attribute -> options.add(() -> read(variant, attribute)));
        options.addAll(List.of(
                () -> read(variant, Attribute.JOINTS, Attribute.WEIGHTS),
                () -> read(variant, Attribute.MORPH_POSITION, Attribute.MORPH_NORMAL),
                () -> variant.deformHook = "void fakefurDeform(inout FakeFurVertex vertex) {}",
                () -> variant.visibilityHook = VISIBILITY,
                () -> variant.finalColorHook = FINAL_COLOR,
                () -> variant.directionalLights = 2,
                () -> variant.cascades = 6,
                () -> variant.hostChunk = ShaderSource.read("gdx/host.glsl")));
        // Spread over all the choices of rows, since neighbouring ones are much alike.
        IntStream.range(0, options.size())
                .filter(option -> isOn(option * 53 % 126, row))
                .forEach(option -> options.get(option).run());
        if (variant.has(Switch.HOST_MIRROR)) {
            variant.hostChunk =
                    ShaderSource.read(variant.has(Switch.PACKED_SHADOW) ? "gdx/gltf.glsl" : "jme/host.glsl");
        }
        validateEveryStage(variant);
        // With these gone, the coat is worked out for each vertex, which takes the most varyings.
        variant.switches.removeAll(
                Set.of(Switch.TANGENT_MAP, Switch.WETTING_MAP, Switch.DRYING_MAP, Switch.NORMAL_MAP));
        variant.locations.remove(Attribute.PAINT_UV);
        validateEveryStage(variant);
    }

    @Test
    void aBodyWithAllThatItCanHave() throws Exception {
        Variant variant = new Variant().set(Switch.TWO_SIDED, true).set(Switch.ENVIRONMENT_MAP, true);
        read(variant, Attribute.values());
        variant.locations.remove(Attribute.SAMPLES);
        validateEveryStage(variant);
        variant.locations.remove(Attribute.PAINT_UV);
        variant.directionalLights = 2;
        validateEveryStage(variant);
    }

    private static void read(Variant variant, Attribute... attributes) {
        Stream.of(attributes)
                .forEach(attribute ->
                        variant.locations.put(attribute, attribute == Attribute.REGIONS ? 15 : attribute.ordinal()));
    }

    private void validateEveryStage(Variant variant) throws Exception {
        validate(Sources.of(variant.set(Switch.STRANDS, false).at(Stage.SKIN)));
        for (Stage stage : EnumSet.complementOf(EnumSet.of(Stage.LIQUID))) {
            validate(Sources.of(variant.set(Switch.STRANDS, true).at(stage)));
        }
        Variant far =
                new Variant().copyFrom(variant).set(Switch.VERTEX_LIT, true).set(Switch.COLORED_FLUIDS, false);
        far.locations.remove(Attribute.PAINT_UV);
        validate(Sources.of(far.at(Stage.SKIN_UNDER_SHELLS)));
        validate(Sources.of(
                far.set(Switch.INSTANCED, true).set(Switch.VERTEX_LIT, false).at(Stage.SKIN_DEPTH)));
        far.locations.put(Attribute.SAMPLES, 13);
        validate(Sources.of(far.set(Switch.VERTEX_LIT, true)
                .set(Switch.COLORED_FLUIDS, variant.has(Switch.COLORED_FLUIDS))
                .at(Stage.SKIN)));
    }

    @Test
    void paintAndLiquid() throws Exception {
        for (boolean forColors : new boolean[] {false, true}) {
            for (PaintProgram program : PaintProgram.all(forColors)) {
                validate(program.stages(forColors));
            }
        }
        for (int choice = 0; choice < 8; choice++) {
            Variant variant = new Variant().at(Stage.LIQUID).set(Switch.ENCODE_OUTPUT, choice % 2 == 0);
            variant.finalColorHook =
                    (choice & 2) == 0 ? "" : choice == 2 ? ShaderSource.read("gdx/fog.glsl") : FINAL_COLOR;
            variant.visibilityHook = (choice & 4) == 0 ? "" : VISIBILITY;
            variant.hostChunk = choice < 3 ? ShaderSource.read(choice < 2 ? "jme/host.glsl" : "gdx/host.glsl") : "";
            validate(Sources.of(variant));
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

    private void validate(Sources.Pair stages) throws Exception {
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
