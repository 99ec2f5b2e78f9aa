package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Opener;
import org.fakefur.fixtures.TestMesh;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A small animal to brush, a metre long and facing +z, and what a mesh of it holds at a place. */
final class Pup {
    static final Vector3fc FLANK = new Vector3f(0.2f, 0, 0);
    static final Vector3fc OTHER_FLANK = new Vector3f(-0.2f, 0, 0);
    static final Vector3fc BACK = new Vector3f(0, 0.2f, 0);
    static final Vector3fc BELLY = new Vector3f(0, -0.2f, 0);
    static final Vector3fc CROWN = new Vector3f(0, 0.35f, 0.45f);

    private Pup() {}

    /** Its body and head are balls with that many rings. */
    static TestMesh of(int rings) {
        return TestMesh.ball(rings, 0.2f)
                .moved(new Matrix4f().scale(1, 1, 2))
                .plus(TestMesh.ball(rings, 0.15f).moved(0, 0.2f, 0.45f));
    }

    /** One of each brush. The stored file was made with them. */
    static List<FurStroke> strokes() {
        return List.of(
                FurStroke.bare(points(FLANK), 0.04f, 1, 0.08f).withMirror(true),
                FurStroke.length(points(BELLY), 0.08f, 0.2f).withStrength(0.5f),
                FurStroke.comb(new float[] {-0.03f, 0.2f, 0, 0, 0.2f, 0, 0.03f, 0.2f, 0}, 0.08f),
                FurStroke.region(points(CROWN), 0.06f, 1, "crête", FurPresets.MANE));
    }

    /** Asserts what {@link #strokes} do, on a mesh that has been moved so. */
    static void assertGroomed(FurMesh mesh, Matrix4fc moved) {
        Function<Vector3fc, Vector3f> at = place -> place.mulPosition(moved, new Vector3f());
        for (float side : new float[] {-1, 1}) {
            assertThat(hairShare(mesh, at.apply(new Vector3f(0.2f * side, 0, 0.015f))))
                    .isLessThan(0.02f);
            assertThat(hairShare(mesh, at.apply(new Vector3f(0.2f * side, 0, 0.07f))))
                    .isGreaterThan(0.98f);
            assertThat(read(mesh, VertexData.TRIMS, at.apply(new Vector3f(0.2f * side, 0, 0.06f)))[0])
                    .isLessThan(0.4f);
        }
        assertThat(read(mesh, VertexData.TRIMS, at.apply(BELLY))[0]).isCloseTo(0.6f, within(0.01f));
        assertThat(new Vector3f(read(mesh, VertexData.COMBS, at.apply(BACK)))
                        .dot(moved.transformDirection(new Vector3f(1, 0, 0)).normalize()))
                .isGreaterThan(0.95f);
        assertThat(mesh.regionNames()).containsExactly("crête");
        assertThat(read(mesh, VertexData.REGIONS, at.apply(CROWN))[0]).isGreaterThan(0.98f);
        assertThat(read(mesh, VertexData.REGIONS, at.apply(BACK))[0]).isZero();
    }

    static float[] points(Vector3fc place) {
        return new float[] {place.x(), place.y(), place.z()};
    }

    static float hairShare(FurMesh mesh, Vector3fc place) {
        return read(mesh, VertexData.TRIMS, place)[1];
    }

    /** As the GPU would, between the corners of the first part's nearest triangle. */
    static float[] read(FurMesh mesh, VertexData data, Vector3fc place) {
        PartData part = Opener.open(mesh).parts().get(0);
        float[] value = new float[data.width];
        float least = Float.POSITIVE_INFINITY;
        for (int first = 0; first < part.indices.length; first += 3) {
            Vector3f[] corners = Arrays.stream(part.indices, first, first + 3)
                    .mapToObj(vertex -> TestMesh.at(part.get(VertexData.POSITIONS), vertex))
                    .toArray(Vector3f[]::new);
            Vector3f nearest = new Vector3f();
            Intersectionf.findClosestPointOnTriangle(corners[0], corners[1], corners[2], place, nearest);
            float whole = area(corners[0], corners[1], corners[2]);
            if (whole > 0 && nearest.distance(place) < least) {
                least = nearest.distance(place);
                Arrays.fill(value, 0);
                for (int corner = 0; corner < 3; corner++) {
                    float share = area(nearest, corners[(corner + 1) % 3], corners[(corner + 2) % 3]) / whole;
                    for (int i = 0; i < data.width; i++) {
                        value[i] += share * part.get(data)[data.width * part.indices[first + corner] + i];
                    }
                }
            }
        }
        return value;
    }

    private static float area(Vector3fc a, Vector3fc b, Vector3fc c) {
        return b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).length();
    }
}
