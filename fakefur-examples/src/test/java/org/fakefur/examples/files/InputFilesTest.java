package org.fakefur.examples.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputFilesTest {
    private static final List<String> FILES = List.of(
            "newmtl coat\nKd 0 0 0\nmap_Kd %s.png\n",
            "{\"asset\":{\"version\":\"2.0\"},\"images\":[{\"uri\":\"%s.png\"}]}",
            "# %s\nlength_mm\tbase_radius_mm\n10\t0.04\n",
            "v 0.125 1.5 -0.25\n".repeat(5000) + "usemtl %s\nf 1 2 3\n");

    private static void assertReadsBack(String name, String encoding, String start) {
        for (String file : FILES) {
            String text = file.formatted(name);
            byte[] saved = (start + text.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
            assertThat(InputFiles.text("file", saved)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void oneAccentAnywhereInAFileSurvives(String encoding, boolean byteOrderMark) {
        for (String name :
                List.of("a~{b~}", "dor\u00e9", "b\u00eate", "a\u00f1o", "R\u00fccken", "dog\u2019s \u2013 \u20ac")) {
            assertReadsBack(name, encoding, byteOrderMark ? "\uFEFF" : "");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void plainUtf16NeedsNoByteOrderMark(String encoding) {
        assertReadsBack("coat", encoding, "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void accentedUtf16WithNoByteOrderMarkIsRefusedWithTheFix(String encoding) {
        byte[] saved = FILES.get(0).formatted("dor\u00e9").getBytes(Charset.forName(encoding));
        assertThatThrownBy(() -> InputFiles.text("coat.mtl", saved))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("coat.mtl", "byte order mark", "save it as UTF-8");
    }
}
