package org.fakefur.examples.loader;

import static org.lwjgl.assimp.Assimp.*;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.model.Model;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;

/** Loads glTF, GLB, OBJ and FBX. The model keeps the file's units and axes until a {@link Placement} is applied. */
public final class ModelFiles {
    public static final int MAX_TRIANGLES = 2_000_000;
    public static final int MAX_VERTICES = 2_000_000;

    private static final Set<String> EXTENSIONS = Set.of("gltf", "glb", "obj", "fbx");
    private static final int STEPS = aiProcess_Triangulate
            | aiProcess_JoinIdenticalVertices
            | aiProcess_GenSmoothNormals
            | aiProcess_LimitBoneWeights;

    private ModelFiles() {}

    /**
     * Reads a model. {@code warnings} hears about what it had to do without, such as a missing texture.
     *
     * @throws BadInputException if the file is not a whole model within the limits
     */
    public static Model load(Path file, Consumer<String> warnings) {
        String name = String.valueOf(file.getFileName());
        byte[] bytes = AssimpFiles.normalized(name, InputFiles.bytes(file));
        if (!EXTENSIONS.contains(InputFiles.extension(name))) {
            throw notAModel(file);
        }
        byte[] checked = Preflight.check(file, bytes);
        Natives.ASSIMP.load();
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        AIPropertyStore options = Objects.requireNonNull(aiCreatePropertyStore());
        aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
        try (AssimpFiles files = new AssimpFiles(folder, name, checked)) {
            AIScene scene = aiImportFileExWithProperties(name, STEPS, files.io(), options);
            if (scene == null) {
                throw new BadInputException(
                        file,
                        files.firstFailure()
                                .orElseGet(() ->
                                        "the model is damaged or cut short (" + lastError() + "); export it again"));
            }
            try {
                Model model = new SceneReader(scene, file, new SurfaceReader(scene, file, folder, warnings)).read();
                files.firstFailure().ifPresent(failure -> warnings.accept(file + ": " + failure));
                return model;
            } finally {
                aiReleaseImport(scene);
            }
        } finally {
            aiReleasePropertyStore(options);
        }
    }

    static BadInputException notAModel(Path file) {
        return new BadInputException(file, "not a model with triangles; give a whole .gltf, .glb, .obj or .fbx file");
    }

    private static String lastError() {
        return String.valueOf(aiGetErrorString())
                .replaceAll("[\\s\\p{Cntrl}]+", " ")
                .strip();
    }
}
