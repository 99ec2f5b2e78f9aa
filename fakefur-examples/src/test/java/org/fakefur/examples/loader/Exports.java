package org.fakefur.examples.loader;

import org.fakefur.examples.Fixtures;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fakefur.examples.context.Natives;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** Converts a glTF with Assimp's exporter, to "gltf2", "glb2", "fbx" or "fbxa". */
final class Exports {
    private Exports() {}

    static Path convert(Path gltf, String format, Path target) throws IOException {
        Natives.ASSIMP.load();
        // Assimp crashes on a skin with no inverse bind matrices.
        Files.writeString(gltf, Fixtures.withInverseBindMatrices(Files.readString(gltf)));
        AIScene scene = Assimp.aiImportFile(gltf.toString(), Assimp.aiProcess_JoinIdenticalVertices);
        assertThat(Assimp.aiExportScene(scene, format, target.toString(), 0)).isZero();
        Assimp.aiReleaseImport(scene);
        return target;
    }
}
