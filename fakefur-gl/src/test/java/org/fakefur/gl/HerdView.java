package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.GL_PRIMITIVES_GENERATED;
import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.glBeginQuery;
import static org.lwjgl.opengl.GL33C.glEndQuery;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjecti;

import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.paint.PaintQueue;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Balls of 10 cm radius in front of a perspective camera at the origin. At 1 m one is 100 pixels across, and at 0.5 m twice that. */
final class HerdView {
    static final Matrix4fc PROJECTION = new Matrix4f().perspective(0.5f, 1, 0.05f, 100);

    final Globe globe = new Globe();
    final FurScene scene = FurScene.create(new PaintQueue(), 256)
            .setCamera(new Matrix4f(), PROJECTION)
            .setViewportHeight(Globe.SIZE)
            .setLights(Canvas.lightFrom(new Vector3f(1, 1, 1)).setAmbient(new Vector3f(0.3f)));

    /** {@code x} and {@code y} run from -1 to 1 across the picture. */
    static Matrix4f place(float x, float y, float distance) {
        return new Matrix4f().translation(0.255f * x * distance, 0.255f * y * distance, -distance);
    }

    /** Five by five, from that distance to half as far again. */
    List<FurBody> grid(FurMesh mesh, float distance) {
        return IntStream.range(0, 25)
                .mapToObj(i -> scene.add(mesh)
                        .setPose(place(
                                0.38f * (i % 5 - 2), 0.38f * (Math.floorDiv(i, 5) - 2), distance * (1 + i / 50f))))
                .toList();
    }

    float[] see(FurMaterial fur, Runnable draws) {
        globe.clear();
        fur.bind(0);
        draws.run();
        return globe.colors();
    }

    float[] see(FurMaterial fur, List<FurBody> bodies) {
        return see(fur, () -> fur.draw(bodies));
    }

    int triangles(FurMaterial fur, Runnable draws) {
        int query = glGenQueries();
        glBeginQuery(GL_PRIMITIVES_GENERATED, query);
        see(fur, draws);
        glEndQuery(GL_PRIMITIVES_GENERATED);
        return glGetQueryObjecti(query, GL_QUERY_RESULT);
    }
}
