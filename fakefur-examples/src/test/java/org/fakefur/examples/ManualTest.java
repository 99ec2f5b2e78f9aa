package org.fakefur.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fakefur.core.FurParameter;
import org.fakefur.gl.FurShaders;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual in step with the product. */
class ManualTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void everyParameterHasItsLimitsDefaultAndStrip() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/parameters.md"));
        for (FurParameter parameter : FurParameter.values()) {
            String value = BigDecimal.valueOf(parameter.defaultValue())
                    .stripTrailingZeros()
                    .toPlainString();
            assertThat(page)
                    .contains(
                            "| `" + parameter.key() + "` | " + value + " | " + parameter.limits() + " |",
                            "(images/" + parameter.key() + ".jpg)");
        }
    }

    @Test
    void linksLeadSomewhereAndPicturesAreUsedAndSmall() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            List<Path> files = Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.filter(Files::isRegularFile))
                    .toList();
            Set<Path> linked = new HashSet<>();
            for (Path page : files.stream()
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                Pattern.compile("]\\(([^)#:]+)[)#]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link ->
                                linked.add(page.resolveSibling(link.group(1)).normalize()));
            }
            assertThat(linked).allMatch(Files::exists).containsAll(files.subList(1, files.size()));
            assertThat(files.stream().mapToLong(file -> file.toFile().length()).sum())
                    .isLessThan(8_000_000);
        }
    }

    @Test
    void linksToSectionsFindTheirHeadings() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
                            docs.filter(Files::isRegularFile))
                    .toList()) {
                for (MatchResult link : Pattern.compile("]\\(([^)#:]*)#([^)]+)\\)")
                        .matcher(Files.readString(page))
                        .results()
                        .toList()) {
                    assertThat(
                                    Files.readAllLines(
                                                    link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)))
                                            .stream()
                                            .filter(line -> line.startsWith("#"))
                                            .map(line -> line.toLowerCase(Locale.ROOT)
                                                    .replaceAll("^#+ |[^\\w -]", "")
                                                    .replace(' ', '-')))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
            }
        }
    }

    @Test
    void theJavaSnippetsCompile(@TempDir Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path")));
        String context = new String(
                ManualTest.class.getResourceAsStream("/snippet-context.txt").readAllBytes(), UTF_8);
        try (Stream<Path> pages = Stream.concat(
                Stream.of(ROOT.resolve("README.md")),
                Files.list(ROOT.resolve("docs")).filter(Files::isRegularFile))) {
            for (Path page : pages.toList()) {
                for (MatchResult snippet : Pattern.compile("(?s)```java\\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .toList()) {
                    String name = page.getFileName().toString().replaceAll("\\W", "_") + snippet.start();
                    String model = snippet.group(1).contains("FurAppState") ? "com.jme3.scene.Spatial" : "Matrix4f";
                    String source = context.replace("NAME", name)
                            .replace("MODEL", model)
                            .replace("SNIPPET", snippet.group(1).replaceAll("(?m)^import .*", ""));
                    arguments.add(Files.writeString(folder.resolve(name + ".java"), source)
                            .toString());
                }
            }
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertThat(arguments).hasSizeGreaterThan(20);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new)))
                .as(errors.toString(UTF_8))
                .isZero();
    }

    @Test
    @NeedsGl
    void theShaderSnippetsCompile() throws IOException {
        String snippets = Pattern.compile("(?s)```glsl(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/shader-api.md")))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.joining());
        int shader = glCreateShader(GL_FRAGMENT_SHADER);
        glShaderSource(shader, "#version 330 core\n" + FurShaders.source() + snippets + "void main() {}");
        glCompileShader(shader);
        assertThat(snippets).contains("fakefurPhysicalShade", "fakefurStrands");
        assertThat(glGetShaderi(shader, GL_COMPILE_STATUS))
                .as(glGetShaderInfoLog(shader))
                .isEqualTo(GL_TRUE);
    }

    @Test
    void everyShaderSymbolIsInTheManualOrMarkedAsAHelper() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/shader-api.md"));
        assertThat(Pattern.compile("(?i)\\bfakefur\\w*[^\\W_]\\b")
                        .matcher(FurShaders.source())
                        .results()
                        .map(MatchResult::group))
                .hasSizeGreaterThan(40)
                .allMatch(symbol -> page.contains("`" + symbol + "`"));
    }
}
