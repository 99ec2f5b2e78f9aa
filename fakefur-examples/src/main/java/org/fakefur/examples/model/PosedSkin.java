package org.fakefur.examples.model;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A model's triangles in one pose, for aiming at. */
public final class PosedSkin {
    /** One place on the skin, in the pose and on the mesh at rest. */
    public record Point(Vector3f posed, Vector3f atRest) {}

    private final List<Part> parts;
    private final List<float[]> posed;

    public PosedSkin(Model model, Matrix4fc[] bones, float[] morphWeights) {
        parts = model.parts();
        posed = parts.stream()
                .map(part -> part.morphed(morphWeights).posedPositions(bones))
                .toList();
    }

    /** Where a ray first meets it, or null. */
    public @Nullable Point meet(Vector3fc origin, Vector3fc direction) {
        Point first = null;
        float nearest = Float.POSITIVE_INFINITY;
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int part = 0; part < parts.size(); part++) {
            Mesh mesh = parts.get(part).mesh();
            float[] points = posed.get(part);
            int[] indices = mesh.indices();
            for (int i = 0; i < indices.length; i += 3) {
                float distance = Intersectionf.intersectRayTriangle(
                        origin,
                        direction,
                        Vectors.get(points, indices[i], corners[0]),
                        Vectors.get(points, indices[i + 1], corners[1]),
                        Vectors.get(points, indices[i + 2], corners[2]),
                        1e-20f);
                if (distance >= 0 && distance < nearest) {
                    nearest = distance;
                    Vector3f place = origin.fma(distance, direction, new Vector3f());
                    first = new Point(place, atRest(mesh, i, corners, place));
                }
            }
        }
        return first;
    }

    // Each corner counts by the area of the triangle across from it.
    private static Vector3f atRest(Mesh mesh, int firstIndex, Vector3f[] corners, Vector3fc place) {
        Vector3f sum = new Vector3f();
        float total = 0;
        for (int corner = 0; corner < 3; corner++) {
            float area = corners[(corner + 1) % 3]
                            .sub(place, new Vector3f())
                            .cross(corners[(corner + 2) % 3].sub(place, new Vector3f()))
                            .length()
                    + 1e-20f;
            sum.fma(area, Vectors.get(mesh.positions(), mesh.indices()[firstIndex + corner], new Vector3f()));
            total += area;
        }
        return sum.div(total);
    }
}
