package org.fakefur.examples.loader;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Mesh;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;

/** Copies one Assimp mesh, without its points, lines and skin. */
final class AssimpMeshes {
    /** Which UV set a material reads, and the transform to bake into it. */
    record UvSource(int channel, Matrix3x2fc transform) {}

    private AssimpMeshes() {}

    static Mesh read(AIMesh mesh, UvSource uvSource, Path file) {
        float[] positions = floats(mesh.mVertices());
        for (float coordinate : positions) {
            if (!Float.isFinite(coordinate)) {
                throw new BadInputException(file, "a vertex has a position that is not a number; export it again");
            }
        }
        AIVector3D.Buffer normals = mesh.mNormals();
        return new Mesh(
                positions,
                normals == null ? new float[positions.length] : floats(normals),
                uvs(mesh, uvSource),
                new int[0],
                new float[0],
                triangles(mesh, file));
    }

    private static int[] triangles(AIMesh mesh, Path file) {
        IntStream.Builder indices = IntStream.builder();
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            AIFace face = mesh.mFaces().get(i);
            for (int corner = 0; corner < 3 && face.mNumIndices() == 3; corner++) {
                int vertex = face.mIndices().get(corner);
                if (vertex < 0 || vertex >= mesh.mNumVertices()) {
                    throw new BadInputException(file, "a face names a vertex that is not there; export it again");
                }
                indices.add(vertex);
            }
        }
        return indices.build().toArray();
    }

    private static float[] uvs(AIMesh mesh, UvSource source) {
        AIVector3D.Buffer chosen = mesh.mTextureCoords(source.channel());
        AIVector3D.Buffer set = chosen == null ? mesh.mTextureCoords(0) : chosen;
        if (set == null) {
            return new float[0];
        }
        float[] uvw = floats(set);
        float[] uvs = new float[2 * mesh.mNumVertices()];
        Vector2f uv = new Vector2f();
        for (int vertex = 0; vertex < mesh.mNumVertices(); vertex++) {
            source.transform().transformPosition(uvw[3 * vertex], uvw[3 * vertex + 1], uv);
            uvs[2 * vertex] = uv.x;
            uvs[2 * vertex + 1] = uv.y;
        }
        return uvs;
    }

    private static float[] floats(AIVector3D.Buffer vectors) {
        float[] floats = new float[3 * vectors.remaining()];
        MemoryUtil.memFloatBuffer(vectors.address(), floats.length).get(floats);
        return floats;
    }
}
