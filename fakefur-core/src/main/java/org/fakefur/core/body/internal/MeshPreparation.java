package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.mesh.internal.Normals;
import org.fakefur.core.mesh.internal.Orientation;
import org.fakefur.core.mesh.internal.SkyVisibility;
import org.fakefur.core.mesh.internal.Tangents;
import org.fakefur.core.mesh.internal.Topology;
import org.fakefur.core.mesh.internal.TriangleOrder;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintMeshBuilder;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns the host's arrays into a mesh that is ready for fur. */
public final class MeshPreparation {
    private final MeshSettings settings;
    private final JoinedParts body;
    private final Topology topology;
    private final Orientation orientation;
    private final int[] outward;
    private final Map<VertexData, float[]> made = new EnumMap<>(VertexData.class);

    private MeshPreparation(MeshSettings settings) {
        this.settings = settings;
        body = new JoinedParts(settings.parts);
        topology = new Topology(body.positions, body.indices);
        orientation = new Orientation(topology, body.join(VertexData.NORMALS));
        outward = Orientation.apply(body.indices, orientation.turned);
    }

    public static PreparedMesh prepare(MeshSettings settings) {
        return new MeshPreparation(settings).prepare();
    }

    private PreparedMesh prepare() {
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int vertex : body.indices) {
            least.min(Triples.get(body.positions, vertex, point));
            most.max(point);
        }
        Vector3f center = least.lerp(most, 0.5f, new Vector3f());
        float radius = least.distance(most) / 2;
        int mainBone = mainBone();
        Matrix4fc standing = standing(mainBone);
        Styling styling = new Styling(settings, body, outward, standing);
        float[] trims = styling.trims();
        float[] normals = normals(trims);
        made.put(VertexData.NORMALS, normals);
        made.put(VertexData.TRIMS, trims);
        made.put(VertexData.COMBS, styling.combs());
        if (settings.bakesSky) {
            made.put(VertexData.SKY, SkyVisibility.of(topology, body.positions, normals, outward, center, radius));
        }
        PaintMesh paintMesh = settings.paintable ? paintMesh(normals) : null;
        List<PartData> parts = new ArrayList<>();
        for (int part = 0, triangle = 0; part < settings.parts.size(); part++) {
            int end = triangle + settings.parts.get(part).indices.length / 3;
            parts.add(finished(
                    part, orientation.turned.get(triangle, end), paintMesh == null ? null : paintMesh.layout(part)));
            triangle = end;
        }
        addMorphs(parts, paintMesh);
        return new PreparedMesh(
                settings.name,
                List.copyOf(parts),
                settings.boneNames,
                List.copyOf(settings.morphNames),
                List.copyOf(settings.regionNames),
                paintMesh,
                center,
                radius,
                (float) Math.cbrt(Math.abs(standing.determinant3x3())),
                mainBone,
                body.indices.length / 3);
    }

    private int mainBone() {
        float[] weights = body.join(VertexData.WEIGHTS);
        int[] joints = body.joints();
        float[] sums = new float[Math.max(1, settings.boneNames.size())];
        IntStream.range(0, joints.length).forEach(slot -> sums[joints[slot]] += weights[slot]);
        return IntStream.range(0, sums.length).reduce(0, (best, bone) -> sums[bone] > sums[best] ? bone : best);
    }

    // Files turn and scale a whole mesh through its bones, so the bone with most skin says how the body stands.
    private Matrix4fc standing(int mainBone) {
        Matrix4fc standing = settings.standingBones.isEmpty() ? new Matrix4f() : settings.standingBones.get(mainBone);
        if (!standing.invert(new Matrix4f()).isFinite()) {
            throw new IllegalArgumentException(
                    settings.name + ": bone " + mainBone + " of the standing pose is scaled to nothing");
        }
        return standing;
    }

    // Bare skin keeps its hard edges. A coat would split along them.
    private float[] normals(float[] trims) {
        float[] given = body.join(VertexData.NORMALS);
        float[] weighted = Normals.ofFaces(body.positions, outward);
        Vector3f normal = new Vector3f();
        Vector3f faces = new Vector3f();
        for (int vertex = 0; vertex < body.vertexCount(); vertex++) {
            Triples.unit(Triples.get(given, vertex, normal)).mul(orientation.inverted.get(vertex) ? -1f : 1);
            Triples.put(normal, given, vertex);
            if (normal.lengthSquared() > 0) {
                Triples.put(
                        normal.mul(Math.max(Triples.get(weighted, vertex, faces).length(), 1e-6f)), weighted, vertex);
            }
        }
        float[] smooth = Normals.smoothed(topology, weighted);
        for (int vertex = 0; vertex < body.vertexCount(); vertex++) {
            if (trims[2 * vertex + 1] == 0 && Triples.get(given, vertex, normal).lengthSquared() > 0) {
                Triples.put(normal, smooth, vertex);
            }
        }
        return smooth;
    }

    // From the triangles as they were given, which saves name.
    private PaintMesh paintMesh(float[] normals) {
        PaintMeshBuilder builder = PaintMesh.builder(settings.name);
        for (int i = 0; i < settings.parts.size(); i++) {
            PartData part = settings.parts.get(i);
            builder.addPart(part.get(VertexData.POSITIONS), body.slice(normals, i, 3), part.indices);
            float[] uvs = part.get(part.has(VertexData.PAINT_UVS) ? VertexData.PAINT_UVS : VertexData.UVS);
            if (uvs.length > 0) {
                builder.uvs(uvs);
            }
            if (part.has(VertexData.WEIGHTS)) {
                builder.skin(part.joints(), part.get(VertexData.WEIGHTS));
            }
        }
        return (settings.boneNames.isEmpty() ? builder : builder.bones(settings.boneNames)).build();
    }

    private PartData finished(int index, BitSet turned, @Nullable UvAtlas layout) {
        PartData given = settings.parts.get(index);
        int[] sources = layout == null ? IntStream.range(0, given.vertexCount()).toArray() : layout.sourceVertices();
        int[] indices = Orientation.apply(layout == null ? given.indices : layout.indices(), turned);
        Map<VertexData, float[]> arrays = new EnumMap<>(given.arrays);
        made.forEach((data, all) -> arrays.put(data, body.slice(all, index, data.width)));
        // What changes nothing is left out, since it would cost each frame.
        Map.of(VertexData.COMBS, 0f, VertexData.TRIMS, 1f, VertexData.SKY, 1f, VertexData.COLORS, 1f)
                .forEach((data, plain) -> arrays.computeIfPresent(
                        data,
                        (unused, values) ->
                                IntStream.range(0, values.length).allMatch(i -> values[i] == plain) ? null : values));
        arrays.computeIfAbsent(
                VertexData.TANGENTS,
                unused -> Tangents.of(
                        given.get(VertexData.POSITIONS),
                        given.get(VertexData.UVS),
                        Orientation.apply(given.indices, turned)));
        arrays.remove(VertexData.PAINT_UVS);
        PartData part = new PartData(new float[0], TriangleOrder.forVertexCache(indices, sources.length));
        arrays.forEach((data, values) -> part.arrays.put(data, Remapping.apply(values, given.vertexCount(), sources)));
        if (layout != null) {
            part.arrays.put(VertexData.PAINT_UVS, layout.uvs());
        }
        given.coarser.forEach(list ->
                part.coarser.add(new IndexList(facingAs(list.indices(), given.indices, turned), list.error())
                        .onCopies(sources, given.vertexCount())));
        part.sources = sources;
        part.name = given.name;
        part.leftToHost = given.leftToHost;
        part.hasOwnTangents = given.has(VertexData.TANGENTS);
        return part;
    }

    // A coarse triangle is turned over if the fine ones at its first corner were.
    private static int[] facingAs(int[] coarse, int[] fine, BitSet turned) {
        BitSet vertices = new BitSet();
        turned.stream()
                .forEach(triangle ->
                        IntStream.range(0, 3).forEach(corner -> vertices.set(fine[3 * triangle + corner])));
        BitSet own = new BitSet();
        IntStream.range(0, coarse.length / 3)
                .forEach(triangle -> own.set(triangle, vertices.get(coarse[3 * triangle])));
        return Orientation.apply(coarse, own);
    }

    private void addMorphs(List<PartData> parts, @Nullable PaintMesh paintMesh) {
        float[] restNormals = settings.morphNames.isEmpty()
                ? new float[0]
                : Normals.smoothed(topology, Normals.ofFaces(body.positions, outward));
        int vertices = parts.stream().mapToInt(PartData::vertexCount).sum();
        List<Morph> ofSamples = new ArrayList<>();
        for (int target = 0; target < settings.morphNames.size(); target++) {
            float[] changes = changes(target, restNormals);
            float[] split = new float[Morph.FLOATS * vertices];
            for (int i = 0, first = 0; i < parts.size(); first += parts.get(i++).vertexCount()) {
                Morph morph = Morph.of(
                        target,
                        Remapping.apply(
                                body.slice(changes, i, Morph.FLOATS),
                                settings.parts.get(i).vertexCount(),
                                parts.get(i).sources));
                morph.addTo(split, first, 1);
                if (morph.points().length > 0) {
                    parts.get(i).morphs.add(morph);
                }
            }
            if (paintMesh != null) {
                ofSamples.add(Morph.of(target, Opener.open(paintMesh).atSamples(split, Morph.FLOATS)));
            }
        }
        if (paintMesh != null) {
            Opener.open(paintMesh).setMorphs(ofSamples);
        }
    }

    private float[] changes(int target, float[] restNormals) {
        float[] offsets = body.join(3, part -> part.offsets.getOrDefault(target, new float[0]));
        float[] moved = new float[offsets.length];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = body.positions[i] + offsets[i];
        }
        float[] normals = Normals.smoothed(topology, Normals.ofFaces(moved, outward));
        float[] changes = new float[2 * offsets.length];
        for (int i = 0; i < offsets.length; i++) {
            changes[Morph.FLOATS * (i / 3) + i % 3] = offsets[i];
            changes[Morph.FLOATS * (i / 3) + 3 + i % 3] = normals[i] - restNormals[i];
        }
        return changes;
    }
}
