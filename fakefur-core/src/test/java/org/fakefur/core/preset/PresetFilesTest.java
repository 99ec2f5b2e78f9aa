package org.fakefur.core.preset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurParametersBuilder;
import org.fakefur.core.FurPresets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetFilesTest {
    private static FurParameters read(String json, Charset encoding) throws IOException {
        return PresetFiles.read(new ByteArrayInputStream(json.getBytes(encoding)), "fox.json");
    }

    @Property(seed = "1")
    void anyCoatComesBackEqual(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        FurParametersBuilder builder = FurParameters.builder();
        EnumSet.allOf(FurParameter.class)
                .forEach(each -> builder.set(each, random.nextDouble(each.typicalMin(), each.typicalMax())));
        assertThat(read(PresetFiles.toJson(builder.build()), UTF_8)).isEqualTo(builder.build());
    }

    @Test
    void savingReplacesTheFileAndLeavesNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("coat.json"), "old");
        PresetFiles.save(FurPresets.PAPER_TIGER, file);
        assertThat(PresetFiles.load(file)).isEqualTo(FurPresets.PAPER_TIGER);
        assertThat(folder.toFile().list()).containsExactly("coat.json");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false"})
    void absentFieldsTakeDefaultsHoweverTheFileWasSaved(String encoding, boolean byteOrderMark) throws IOException {
        String json = (byteOrderMark ? "\uFEFF" : "") + "{\r\n  // long\r\n  \"overcoat\": {\"length\": 25,},\r\n}\r\n";
        assertThat(read(json, Charset.forName(encoding)))
                .isEqualTo(FurParameters.builder()
                        .set(FurParameter.HAIR_LENGTH, 25)
                        .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {~"overcoat": {~"lenght": 3}}                | line 3: unknown key "lenght"; did you mean "length"?
            {~"Wet": {}}                                 | line 2: unknown key "Wet"; did you mean "wet"?
            {"whisker": 1}                               | line 1: unknown key "whisker"; the keys here are version, overcoat
            {"overcoat": {~~"length": -1}}               | line 3: overcoat.length must be above 0 and at most 1000 mm, was -1
            {"dry": {~"diffuse": "0.5"}}                 | line 2: dry.diffuse must be a number with no quotes, was "0.5"
            {"dry": {"diffuse": 1e999}}                  | line 1: dry.diffuse must be from 0 to 1, was 1e999
            {"dry": {"diffuse": 1,~"diffuse": 0}}        | line 2: dry.diffuse is given twice
            {"dry": {"diffuse": NaN}}                    | line 1: dry.diffuse must be from 0 to 1, was NaN
            {"dry": 1}                                   | line 1: dry must be an object
            {"dry": {~"diffuse": 0,5}}                   | line 2: not valid JSON: a number has a comma in it; write 25.5
            {"dry": {~diffuse: 0}}                       | line 2: not valid JSON: a key must be in double quotes
            {"dry": {~'diffuse': 0}}                     | line 2: not valid JSON: a key must be in double quotes
            {"dry": {"diffuse": 0~"specular": 0}}        | line 2: not valid JSON: a comma is missing
            {"overcoat": {"length": 25 mm}}              | line 1: not valid JSON: something follows a value
            {"overcoat": {"length" = 25}}                | line 1: not valid JSON: a key must be followed by a colon
            {"dry": {~"diffuse": 0                       | line 2: the file ends too early
            {"future": 1,~"version": 2}                  | line 2: version 2 is newer than this fakefur
            {}~{}                                        | line 2: there is more after
            ``                                           | line 1: a preset is a JSON object
            """)
    void aMistakeIsNamedWithItsLine(String json, String message) {
        assertThatThrownBy(() -> read(json.replace("~", "\r\n"), StandardCharsets.UTF_16))
                .isInstanceOf(PresetFormatException.class)
                .hasMessageStartingWith("fox.json, " + message);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252", "ISO-8859-15", "UTF-8", "UTF-16"})
    void commentsMayHaveAccentsInAnyEncoding(String encoding) throws IOException {
        String json = "// Renard \u00e9t\u00e9, 80 \u00b5m\n{\"overcoat\": {/* \u20ac */ \"length\": 25}}";
        assertThat(read(json, Charset.forName(encoding)).get(FurParameter.HAIR_LENGTH))
                .isEqualTo(25);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252", "UTF-8", "UTF-16"})
    void aWordProcessorsCharactersAreNamedInAnyEncoding(String encoding) {
        for (String field : List.of("\u201cdiffuse\u201d: 1", "\"diffuse\":\u00a01", "\"diffuse\": \u20131")) {
            assertThatThrownBy(() -> read("{\"dry\":\n{" + field + "}}", Charset.forName(encoding)))
                    .hasMessageContainingAll("line 2", "retype any curly quote");
        }
    }

    @Property(seed = "1")
    void damageGivesACoatOrAMessage(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = PresetFiles.toJson(FurPresets.DOG).getBytes(UTF_8);
        IntStream.range(0, 3)
                .forEach(i -> bytes[random.nextInt(i == 0 ? 4 : bytes.length)] =
                        (byte) (random.nextBoolean() ? 0 : random.nextInt()));
        try {
            assertThat(PresetFiles.read(new ByteArrayInputStream(bytes), "fox.json"))
                    .isNotNull();
        } catch (PresetFormatException e) {
            assertThat(e).hasMessageMatching("(?s)fox.json, line \\d+: .+");
        }
    }
}
