package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.Cli;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.loader.ModelFiles;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.examples.tools.patch.PatchTable;
import org.fakefur.testing.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parsers that the project wrote, on damaged files and at their limits. */
class HostileFilesTest {
    private static final String OBJ =
            "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nusemtl fur\nf 1/1 2/1 3/1\nf 1/1 3/1 4/1\n";
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}""";
    private static final List<String> SCRAPS = List.of(
            "",
            "\"",
            ",",
            ";",
            "\t",
            "\n",
            "\r",
            "-1",
            "1e999",
            "99999999999",
            "NaN",
            "null",
            "[",
            "{}",
            "/",
            "#",
            "\0",
            "\uFEFF",
            "\u00e9",
            "0,5");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tsv", "obj", "gltf"})
    void damageGivesAResultOrOneLine(String kind) throws IOException {
        String whole = kind.equals("tsv")
                ? String.join("\t", PatchCase.COLUMNS) + "\n10\t0.03\t0.01\t5\t40\t20\t0\t30\t90\t0.5\n"
                : kind.equals("obj") ? OBJ : GLTF;
        Path file = folder.resolve("a." + kind);
        Files.writeString(folder.resolve("a.mtl"), "newmtl fur\nKd 0.5 0.4 0.3\n");
        Random random = new Random(1);
        int refused = 0;
        for (int attempt = 0; attempt < 400; attempt++) {
            StringBuilder text = new StringBuilder(whole);
            for (int change = 0; change < attempt % 3; change++) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(4), SCRAPS.get(random.nextInt(SCRAPS.size())));
            }
            Files.writeString(file, text);
            try {
                assertThat(kind.equals("tsv") ? PatchTable.read(file) : ModelFiles.load(file, warning -> {}))
                        .isNotNull();
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage())
                        .as(text.toString())
                        .contains("a.")
                        .doesNotContain("\n")
                        .doesNotContain("Exception");
                assertThat(attempt % 3).as("the whole file loads").isPositive();
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(30);
    }

    @Test
    void everyLimitIsRefusedInASmallHeap() throws Exception {
        for (String name : List.of("huge.glb", "huge.json", "huge.tsv", "huge.png", "huge.fur")) {
            try (RandomAccessFile sparse =
                    new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
                sparse.setLength(300_000_000);
            }
        }
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("large.groom").toFile(), "rw")) {
            sparse.setLength(250_000_000);
        }
        Files.writeString(folder.resolve("vertices.obj"), "v 0.123456 0.123456 0.123456\n".repeat(2_000_001));
        Files.writeString(folder.resolve("faces.obj"), OBJ + "f 1 2 3\n".repeat(2_000_001));
        Files.writeString(folder.resolve("many.gltf"), GLTF.replace("\"count\": 3", "\"count\": 900000000"));
        writeGltfsJustPastTheLimits();
        ImageFiles.writePng(new Image(16_385, 1), folder.resolve("wide.png"));
        List<String> calls = List.of(
                "render @huge.glb",
                "render sphere --preset @huge.json",
                "shade @huge.tsv",
                "render sphere --color-map @huge.png",
                "render sphere --load @huge.fur",
                "render sphere --groom @large.groom",
                "render @vertices.obj",
                "render @faces.obj",
                "render @many.gltf",
                "render @triangles.gltf",
                "render @instances.glb",
                "render @vertices.glb",
                "render @morphs.glb",
                "render @bones.glb",
                "render sphere --color-map @wide.png",
                "render sphere --size 8193x8",
                "render sphere --size 8000x8000");
        String[] arguments = Stream.concat(
                        Stream.of("-Xmx256m", SmallHeap.class.getName(), folder.toString()), calls.stream())
                .toArray(String[]::new);
        try (ChildJvm child = new ChildJvm(Map.of(), arguments)) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
            assertThat(child.output().lines())
                    .hasSameSizeAs(calls)
                    .allMatch(line -> line.matches("2 fakefur: .*(limit|at most|MB|not a fakefur).*"));
        }
    }

    private void writeGltfsJustPastTheLimits() throws IOException {
        Gltf dense = Gltf.of(new float[3_000_000]);
        dense.set(Gltf.PRIMITIVE + "/indices", "%d", dense.accessor("SCALAR", Gltf.Stored.INT, new float[6_000_000]));
        dense.show(dense.add(
                "nodes", "{'mesh': %d}", dense.add("meshes", "{'primitives': [{'attributes': {'POSITION': 0}}]}")));
        dense.write(folder.resolve("triangles.gltf"));

        Gltf shared = Gltf.of(new float[9000]);
        IntStream.range(0, 2000).forEach(unused -> shared.show(shared.add("nodes", "{'mesh': 0}")));
        shared.write(folder.resolve("instances.glb"));
        shared.set("/scenes/0/nodes", "[0]")
                .set(Gltf.PRIMITIVE + "/targets", "%s", Collections.nCopies(7000, "{'POSITION': 0}"))
                .write(folder.resolve("morphs.glb"));

        float[] apart = new float[3 * 2_000_001];
        IntStream.range(0, apart.length).forEach(i -> apart[i] = (float) i);
        Gltf.of(apart).write(folder.resolve("vertices.glb"));

        Gltf moving = Gltf.triangle();
        int still = moving.floats("VEC3", new float[6]);
        IntStream.range(0, 1025)
                .forEach(unused ->
                        moving.animate(moving.show(moving.add("nodes", "{'mesh': 0}")), "translation", "STEP", still));
        moving.write(folder.resolve("bones.glb"));
    }

    /** Runs each call, and prints its status and what it said. */
    public static final class SmallHeap {
        public static void main(String[] args) {
            for (String call : List.of(args).subList(1, args.length)) {
                Stream<String> words =
                        Pattern.compile(" ").splitAsStream(call + (call.startsWith("render") ? " --out @a.png" : ""));
                Cli result = Cli.run(
                        words.map(word -> word.replace("@", args[0] + "/")).toArray());
                System.out.print(result.status() + " " + result.err());
            }
        }
    }
}
