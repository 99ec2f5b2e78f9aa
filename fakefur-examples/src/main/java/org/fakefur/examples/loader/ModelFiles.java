package org.fakefur.examples.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.model.Model;

/** Loads glTF, GLB, OBJ and FBX. The model keeps the file's units and axes until a {@link Placement} is applied. */
public final class ModelFiles {
    public static final int MAX_TRIANGLES = 2_000_000;
    public static final int MAX_VERTICES = 2_000_000;

    /** Vertices times morph targets. */
    static final int MAX_MORPH_OFFSETS = 20_000_000;

    private static final Set<String> EXTENSIONS = Set.of("gltf", "glb", "obj", "fbx");
    private static final Set<String> TEXT_EXTENSIONS = Set.of("obj", "mtl", "gltf");

    private ModelFiles() {}

    /**
     * Reads a model. {@code warnings} hears about what it had to do without, such as a missing texture.
     *
     * @throws BadInputException if the file is not a whole model within the limits
     */
    public static Model load(Path file, Consumer<String> warnings) {
        String extension = InputFiles.extension(file.toString());
        byte[] bytes = bytes(file);
        if (!EXTENSIONS.contains(extension)) {
            throw notAModel(file);
        }
        Omissions omissions = new Omissions(file, warnings);
        Model model = extension.startsWith("gl")
                ? new GltfReader(file, bytes, omissions).read()
                : AssimpReader.read(file, bytes, omissions, warnings);
        omissions.report();
        return model;
    }

    /** Text comes as plain UTF-8. */
    static byte[] bytes(Path file) {
        return TEXT_EXTENSIONS.contains(InputFiles.extension(file.toString()))
                ? InputFiles.text(file, InputFiles.bytes(file)).getBytes(UTF_8)
                : InputFiles.bytes(file);
    }

    static String clipName(String given, int index) {
        return given.isBlank() ? Integer.toString(index) : given;
    }

    static String partName(String material, String object) {
        return material.isBlank() || material.equals(object)
                ? object
                : object.isBlank() ? material : material + " on " + object;
    }

    static BadInputException notAModel(Path file) {
        return new BadInputException(file, "not a model with triangles; give a whole .gltf, .glb, .obj or .fbx file");
    }
}
