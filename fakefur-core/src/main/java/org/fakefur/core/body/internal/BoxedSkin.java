package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A mesh's triangles with x left, y up and z forward, in a box around the origin whose longest side is 1. It finds the nearest skin. Immutable. */
final class BoxedSkin {
    /** A place on the skin, and its triangle's unit normal. */
    record Nearest(Vector3fc place, Vector3fc normal, float distance) {}

    /** A prepared part's triangles follow their neighbours, so a run of them fits in a small ball. */
    private static final int RUN = 32;

    final Matrix4fc boxFromMesh;
    /** Of the mesh as it stands. */
    final float longestSide;

    final float[] positions;
    final int[] indices;

    private final float[] centers;
    private final float[] radii;

    BoxedSkin(String name, List<PartData> parts, Matrix4fc bodyFromMesh) {
        JoinedParts body = new JoinedParts(parts);
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int vertex : body.indices) {
            least.min(Triples.get(body.positions, vertex, point).mulPosition(bodyFromMesh));
            most.max(point);
        }
        longestSide = most.sub(least, point).get(point.maxComponent());
        boxFromMesh = new Matrix4f()
                .scale(1 / longestSide)
                .translate(least.lerp(most, 0.5f).negate())
                .mul(bodyFromMesh);
        positions = Triples.changed(body.positions, boxFromMesh::transformPosition);
        indices = IntStream.range(0, body.indices.length / 3)
                .filter(triangle -> normal(body.indices, 3 * triangle).lengthSquared() > 0)
                .flatMap(triangle -> Arrays.stream(body.indices, 3 * triangle, 3 * triangle + 3))
                .toArray();
        if (indices.length == 0) {
            throw new IllegalArgumentException(name + " has no area to groom");
        }
        radii = new float[(indices.length / 3 + RUN - 1) / RUN];
        centers = new float[3 * radii.length];
        IntStream.range(0, radii.length).forEach(this::enclose);
    }

    /** Points that cover it evenly, of three floats each. */
    float[] spread(int count) {
        PartData whole = new PartData(positions, indices);
        Scatter.Points points = new Scatter(whole, vertex -> 1).points(count);
        return whole.interpolated(positions, points.triangles(), points.shares());
    }

    Nearest nearest(Vector3fc place) {
        Vector3f center = new Vector3f();
        float[] gaps = new float[radii.length];
        int first = 0;
        for (int run = 0; run < radii.length; run++) {
            gaps[run] = Triples.get(centers, run, center).distance(place) - radii[run];
            first = gaps[run] < gaps[first] ? run : first;
        }
        Nearest best = nearest(place, first, new Nearest(place, new Vector3f(), Float.POSITIVE_INFINITY));
        for (int run = 0; run < radii.length; run++) {
            best = gaps[run] < best.distance ? nearest(place, run, best) : best;
        }
        return best;
    }

    private Nearest nearest(Vector3fc place, int run, Nearest soFar) {
        Nearest best = soFar;
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        Vector3f found = new Vector3f();
        for (int at = 3 * RUN * run; at < end(run); at += 3) {
            Intersectionf.findClosestPointOnTriangle(
                    Triples.get(positions, indices[at], a),
                    Triples.get(positions, indices[at + 1], b),
                    Triples.get(positions, indices[at + 2], c),
                    place,
                    found);
            if (found.distance(place) < best.distance) {
                best = new Nearest(new Vector3f(found), normal(indices, at), found.distance(place));
            }
        }
        return best;
    }

    private void enclose(int run) {
        int start = 3 * RUN * run;
        Vector3f center = new Vector3f();
        Vector3f point = new Vector3f();
        for (int at = start; at < end(run); at++) {
            center.fma(1f / (end(run) - start), Triples.get(positions, indices[at], point));
        }
        for (int at = start; at < end(run); at++) {
            radii[run] = Math.max(
                    radii[run], Triples.get(positions, indices[at], point).distance(center));
        }
        Triples.put(center, centers, run);
    }

    private int end(int run) {
        return Math.min(3 * RUN * (run + 1), indices.length);
    }

    /** Zero for a triangle that is thinner than rounding. */
    private Vector3f normal(int[] corners, int first) {
        Vector3f origin = Triples.get(positions, corners[first], new Vector3f());
        Vector3f one =
                Triples.get(positions, corners[first + 1], new Vector3f()).sub(origin);
        Vector3f other =
                Triples.get(positions, corners[first + 2], new Vector3f()).sub(origin);
        Vector3f normal = Triples.unit(one).cross(Triples.unit(other));
        return normal.length() > 1e-4f ? normal.normalize() : normal.zero();
    }
}
