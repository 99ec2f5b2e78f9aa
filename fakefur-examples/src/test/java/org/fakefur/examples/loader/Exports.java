package org.fakefur.examples.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import org.fakefur.examples.context.Natives;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** Converts a glTF with Assimp's exporter, to "gltf2", "glb2", "fbx" or "fbxa". */
final class Exports {
    private Exports() {}

    static Path convert(Path gltf, String format, Path target) throws IOException {
        Natives.ASSIMP.load();
        // Assimp crashes on a skin with no inverse bind matrices.
        Files.writeString(gltf, withInverseBindMatrices(Files.readString(gltf)));
        AIScene scene = Assimp.aiImportFile(gltf.toString(), Assimp.aiProcess_JoinIdenticalVertices);
        assertThat(Assimp.aiExportScene(scene, format, target.toString(), 0)).isZero();
        Assimp.aiReleaseImport(scene);
        return target;
    }

    /** Gives the skin of the fixtures' glTF identity matrices. */
    private static String withInverseBindMatrices(String gltf) {
        ByteBuffer matrices = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 32).forEach(i -> matrices.putFloat(i % 16 % 5 == 0 ? 1 : 0));
        return gltf.replace("[2, 3]}],\n \"meshes\"", "[2, 3], \"inverseBindMatrices\": 6}],\n \"meshes\"")
                .replace(
                        "\"VEC4\"}],",
                        "\"VEC4\"}, {\"bufferView\": 1, \"componentType\": 5126, \"count\": 2, \"type\": \"MAT4\"}],")
                .replace("152}],", "152}, {\"buffer\": 1, \"byteLength\": 128}],")
                .replaceFirst(
                        "]}\\s*$",
                        ", {\"byteLength\": 128, \"uri\": \"data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(matrices.array()) + "\"}]}");
    }
}
