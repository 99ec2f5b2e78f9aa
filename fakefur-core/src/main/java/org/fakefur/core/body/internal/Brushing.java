package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies one stroke to a prepared mesh: it splits the triangles that are too large for the brush, and then changes the vertices under it. */
final class Brushing {
    /** What all strokes may add to a mesh. Later ones are coarser. */
    private static final int MOST_ADDED_TRIANGLES = 200_000;

    /** Of the body's length. */
    private static final float SHORTEST_EDGE = 0.001f;

    /** All of a triangle is within this many of its longest edge from that edge's middle. */
    private static final float TRIANGLE_REACH = 0.87f;

    // Chosen by eye: how far a stroke fades to each side of its radius, in radii.
    private static final float SHARP = 0.25f;
    private static final float SOFT = 0.5f;

    /** Of the edges under a brush, in those fades. */
    private static final float LONGEST_EDGE = 1.5f;

    /** As in {@code Trim}: the share of its length that hair has beside bare skin. */
    private static final float STUBBLE = 0.06f;

    private final Stroke stroke;
    private final Dabs dabs;
    private final float fade;
    private final float margin;
    private final int region;

    private Brushing(Stroke stroke, Dabs dabs, int region) {
        this.stroke = stroke;
        this.dabs = dabs;
        this.region = region;
        fade = dabs.radius * (stroke.brush() == Stroke.Brush.BARE ? SHARP : SOFT);
        margin = stroke.brush() == Stroke.Brush.BARE ? stroke.margin() * dabs.bodyLength : 0;
    }

    static PreparedMesh apply(PreparedMesh mesh, Stroke stroke, Dabs dabs) {
        List<String> regions = regionsWith(mesh, stroke);
        Brushing brushing = new Brushing(stroke, dabs, regions.indexOf(stroke.region()));
        List<PartData> parts = brushing.refined(mesh);
        parts.forEach(brushing::brush);
        return new PreparedMesh(
                mesh.name(),
                parts,
                mesh.boneNames(),
                mesh.morphNames(),
                regions,
                mesh.paintMesh(),
                mesh.center(),
                mesh.radius(),
                mesh.skinScale(),
                mesh.mainBone(),
                mesh.triangleCount());
    }

    private static List<String> regionsWith(PreparedMesh mesh, Stroke stroke) {
        List<String> names = new ArrayList<>(mesh.regionNames());
        if (stroke.brush() == Stroke.Brush.REGION && !names.contains(stroke.region())) {
            if (names.size() == VertexData.REGIONS.width) {
                throw new IllegalArgumentException(mesh.name() + " cannot have the region \"" + stroke.region()
                        + "\": a mesh has at most " + names.size() + ", and it has " + String.join(", ", names));
            }
            names.add(stroke.region());
        }
        return List.copyOf(names);
    }

    private List<PartData> refined(PreparedMesh mesh) {
        int budget = MOST_ADDED_TRIANGLES
                + mesh.triangleCount()
                - mesh.parts().stream()
                        .mapToInt(part -> part.indices.length / 3)
                        .sum();
        for (float edge = Math.max(LONGEST_EDGE * fade, SHORTEST_EDGE * dabs.bodyLength); ; edge *= 2) {
            float longest = edge;
            List<EdgeSplits> splits = new ArrayList<>();
            int left = budget;
            for (PartData part : mesh.parts()) {
                splits.add(new EdgeSplits(part, (from, to) -> !part.leftToHost && isTooLong(from, to, longest), left));
                left -= splits.get(splits.size() - 1).gain();
            }
            if (left >= 0) {
                return splits.stream().map(EdgeSplits::result).toList();
            }
        }
    }

    private boolean isTooLong(Vector3fc from, Vector3fc to, float longest) {
        float length = from.distance(to);
        return length > longest
                && dabs.near(from.add(to, new Vector3f()).mul(0.5f), dabs.radius + fade + TRIANGLE_REACH * length)
                        != null;
    }

    private void brush(PartData part) {
        if (stroke.brush() == Stroke.Brush.REGION) {
            array(part, VertexData.REGIONS, 0);
        }
        float reach = dabs.radius + Math.max(fade, margin);
        float[] positions = part.get(VertexData.POSITIONS);
        float[] normals = part.get(VertexData.NORMALS);
        Vector3f place = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < part.vertexCount() && !part.leftToHost; vertex++) {
            Dabs.Dab dab = dabs.near(Triples.get(positions, vertex, place), reach);
            if (dab != null) {
                float strength = stroke.strength() * facing(dab, place, Triples.get(normals, vertex, normal));
                float beyond = dab.place().distance(place) - dabs.radius;
                float weight = strength * ramp(fade, -fade, beyond);
                switch (stroke.brush()) {
                    case COMB -> comb(array(part, VertexData.COMBS, 0), vertex, normal, dab.heading(), weight);
                    case LENGTH -> blend(array(part, VertexData.TRIMS, 1), 2 * vertex, stroke.amount(), weight);
                    case BARE -> bare(array(part, VertexData.TRIMS, 1), vertex, weight, strength, beyond);
                    case REGION -> paintRegion(part, vertex, weight);
                }
            }
        }
    }

    /** 0 on the far side of something thin, such as an ear. The back of a card, which has no thickness, cannot be aimed at by itself. */
    private float facing(Dabs.Dab dab, Vector3fc place, Vector3fc normal) {
        float depth = dab.place().dot(dab.normal()) - place.dot(dab.normal());
        return depth < SHORTEST_EDGE * dabs.bodyLength / 2
                ? 1
                : ramp(-0.4f, 0, dab.normal().dot(normal));
    }

    private static void comb(float[] combs, int vertex, Vector3fc normal, Vector3fc heading, float weight) {
        if (weight > 0 && heading.lengthSquared() > 0) {
            Vector3f comb = Triples.unit(Triples.get(combs, vertex, new Vector3f()))
                    .lerp(alongSkin(new Vector3f(heading), normal), weight);
            Triples.put(alongSkin(comb, normal), combs, vertex);
        }
    }

    private void bare(float[] trims, int vertex, float weight, float strength, float beyond) {
        blend(trims, 2 * vertex + 1, 1 - stroke.amount(), weight);
        if (stroke.amount() == 0) {
            blend(trims, 2 * vertex, 1, weight);
        }
        if (margin > 0) {
            float regrown = STUBBLE + (1 - STUBBLE) * ramp(0, margin, beyond);
            blend(trims, 2 * vertex, Math.min(trims[2 * vertex], regrown), strength * stroke.amount());
        }
    }

    private void paintRegion(PartData part, int vertex, float weight) {
        blend(part.get(VertexData.REGIONS), VertexData.REGIONS.width * vertex + region, stroke.amount(), weight);
        if (part.has(VertexData.TRIMS)) {
            blend(part.get(VertexData.TRIMS), 2 * vertex + 1, 1, weight * stroke.amount());
        }
    }

    /** Made if the part has none. */
    private static float[] array(PartData part, VertexData data, float plain) {
        if (!part.has(data)) {
            part.arrays.put(data, new float[data.width * part.vertexCount()]);
            Arrays.fill(part.get(data), plain);
        }
        return part.get(data);
    }

    private static Vector3f alongSkin(Vector3f direction, Vector3fc normal) {
        return Triples.unit(direction.fma(-direction.dot(normal), normal));
    }

    private static void blend(float[] values, int at, float target, float weight) {
        values[at] = values[at] * (1 - weight) + target * weight;
    }

    private static float ramp(float from, float to, float value) {
        float t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }
}
