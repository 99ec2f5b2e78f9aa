package org.fakefur.examples.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFilesTest {
    private static final List<String> FILES = List.of(
            "newmtl coat\nKd 0 0 0\nmap_Kd %s.png\n",
            "{\"asset\":{\"version\":\"2.0\"},\"images\":[{\"uri\":\"%s.png\"}]}",
            "# %s\nlength_mm\tbase_radius_mm\n10\t0.04\n",
            "# This is the material that the artist made for the coat of the dog\nnewmtl %s\n",
            "o %s",
            "v 0.125 1.5 -0.25\n".repeat(5000) + "usemtl %s\nf 1 2 3\n");

    private static void assertReadsBack(String name, String encoding, String start) {
        for (String file : FILES) {
            String text = file.formatted(name);
            byte[] saved = (start + text.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
            assertThat(InputFiles.text("file", saved)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-16BE, true",
        "windows-1252, false"
    })
    void aNameAnywhereInAFileSurvives(String encoding, boolean byteOrderMark) {
        for (String name : List.of(
                "coat",
                "a~{b~}",
                "dor\u00e9",
                "b\u00eate",
                "a\u00f1o",
                "R\u00fccken",
                "Gr\u00f6\u00dfe",
                "F\u00fc\u00dfe",
                "\u00c5\u00c4\u00d6",
                "dog\u2019s \u2013 \u20ac",
                "\u0448\u0435\u0440\u0441\u0442\u044c",
                "\u6bdb\u76ae")) {
            if (Charset.forName(encoding).newEncoder().canEncode(name)) {
                assertReadsBack(name, encoding, byteOrderMark ? "\uFEFF" : "");
            }
        }
    }

    @Test
    void aStrayByteAfterAByteOrderMarkLeavesTheFirstLineWhole() {
        byte[] saved = "\u00ef\u00bb\u00bfnewmtl coat\n# dor\u00e9\n".getBytes(Charset.forName("windows-1252"));
        assertThat(InputFiles.text("coat.mtl", saved)).startsWith("newmtl coat\n");
    }

    @Test
    void zerosAreRefusedWithTheFix() {
        assertThatThrownBy(() -> InputFiles.text("coat.mtl", new byte[64]))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("coat.mtl", "not text", "save it as UTF-8");
    }
}
