package org.fakefur.core.body.internal;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.fakefur.core.internal.Triples;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** How far each point of a grid is outside a mesh at rest, and the way out, for long hair to lie on. Parts thinner than a cell may be missed. */
public final class DistanceField {
    private static final int CELLS = 120_000;
    private static final int SAMPLES = 40_000;

    /** Cells round the mesh. */
    private static final int MARGIN = 4;

    /** The first point, and the distance between two. */
    public final Vector3fc corner;

    public final float spacing;
    public final Vector3ic size;

    /** For each point, with x running fastest: the outward direction, and the distance, which is below 0 inside. After all those, if the mesh has bones: the
     * two strongest joints of the nearest skin, and their weights. */
    public final float[] texels;

    public DistanceField(PreparedMesh mesh) {
        List<Scatter> scatters = mesh.parts().stream()
                .map(part -> new Scatter(part, vertex -> 1))
                .toList();
        FloatBuffer positions = FloatBuffer.allocate(3 * (SAMPLES + scatters.size()));
        FloatBuffer normals = FloatBuffer.allocate(positions.capacity());
        FloatBuffer skins = FloatBuffer.allocate(4 * (SAMPLES + scatters.size()));
        for (int i = 0; i < scatters.size(); i++) {
            Scatter.Points points =
                    scatters.get(i).points((int) (SAMPLES * scatters.get(i).area() / Scatter.area(scatters)));
            PartData part = mesh.parts().get(i);
            if (points.triangles().length > 0) {
                positions.put(part.interpolated(part.get(VertexData.POSITIONS), points.triangles(), points.shares()));
                normals.put(part.interpolated(part.get(VertexData.NORMALS), points.triangles(), points.shares()));
                putSkins(part, points, skins);
            }
        }
        int count = Math.max(positions.position() / 3, 1);
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int sample = 0; sample < count; sample++) {
            least.min(Triples.get(positions.array(), sample, point));
            most.max(point);
        }
        // The floor is for a rug, which has no volume.
        Vector3f sides = most.sub(least).max(point.set(Math.max(mesh.radius(), 1e-9f) / 8));
        spacing = (float) Math.cbrt((double) sides.x * sides.y * sides.z / CELLS);
        corner = least.sub(point.set(MARGIN * spacing));
        size = new Vector3i(sides.div(spacing), RoundingMode.CEILING)
                .add(2 * MARGIN + 1, 2 * MARGIN + 1, 2 * MARGIN + 1);
        int[] nearest = nearestSamples(positions.array(), count);
        texels = new float[(mesh.boneNames().isEmpty() ? 4 : 8) * nearest.length];
        measure(nearest, positions.array(), normals.array());
        for (int cell = nearest.length; 4 * cell < texels.length; cell++) {
            System.arraycopy(skins.array(), 4 * nearest[cell - nearest.length], texels, 4 * cell, 4);
        }
    }

    private static void putSkins(PartData part, Scatter.Points points, FloatBuffer skins) {
        PartData skin = new PartData(part.get(VertexData.POSITIONS), part.indices);
        Stream.of(VertexData.JOINTS, VertexData.WEIGHTS).forEach(data -> skin.arrays.put(data, part.get(data)));
        PartData blended = skin.atPoints(points.triangles(), points.shares());
        for (int point = 0; point < points.triangles().length; point++) {
            if (part.has(VertexData.WEIGHTS)) {
                skins.put(blended.get(VertexData.JOINTS), 4 * point, 2)
                        .put(blended.get(VertexData.WEIGHTS), 4 * point, 2);
            } else {
                skins.put(new float[4]);
            }
        }
    }

    /** Each sample is offered to its own cell, and then handed from neighbour to neighbour (Danielsson's transform). */
    private int[] nearestSamples(float[] positions, int count) {
        int[] nearest = new int[size.x() * size.y() * size.z()];
        float[] distances = new float[nearest.length];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        Vector3f place = new Vector3f();
        IntBinaryOperator offer = (cell, sample) -> {
            float distance = placeOf(cell, place)
                    .distanceSquared(positions[3 * sample], positions[3 * sample + 1], positions[3 * sample + 2]);
            boolean nearer = distance < distances[cell];
            distances[cell] = Math.min(distances[cell], distance);
            return nearer ? sample : nearest[cell];
        };
        for (int sample = 0; sample < count; sample++) {
            Triples.get(positions, sample, place).sub(corner).div(spacing).round();
            int cell = (int) place.x + size.x() * ((int) place.y + size.y() * (int) place.z);
            nearest[cell] = offer.applyAsInt(cell, sample);
        }
        int[] strides = {1, size.x(), size.x() * size.y()};
        for (int sweep = 0; sweep < 4; sweep++) {
            int way = sweep % 2 == 0 ? 1 : -1;
            for (int step = strides[2]; step < nearest.length; step++) {
                int cell = way > 0 ? step : nearest.length - 1 - step;
                for (int stride : strides) {
                    nearest[cell] = offer.applyAsInt(cell, nearest[cell - way * stride]);
                }
            }
        }
        return nearest;
    }

    private void measure(int[] nearest, float[] positions, float[] normals) {
        Vector3f offset = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int cell = 0; cell < nearest.length; cell++) {
            placeOf(cell, offset).sub(Triples.get(positions, nearest[cell], normal));
            float abovePlane =
                    Triples.unit(Triples.get(normals, nearest[cell], normal)).dot(offset);
            // Near the skin, the gaps between samples would show in the distance to one.
            float far = Math.max(0, Math.min(offset.length() / spacing / 2 - 2, 1));
            texels[4 * cell + 3] = abovePlane + far * (Math.copySign(offset.length(), abovePlane) - abovePlane);
            Triples.unit(normal.lerp(Triples.unit(offset), abovePlane > 0 ? far : 0));
            texels[4 * cell] = normal.x;
            texels[4 * cell + 1] = normal.y;
            texels[4 * cell + 2] = normal.z;
        }
    }

    private Vector3f placeOf(int cell, Vector3f dest) {
        int row = cell / size.x();
        int slice = row / size.y();
        return dest.set((float) (cell - row * size.x()), (float) (row - slice * size.y()), (float) slice)
                .mul(spacing)
                .add(corner);
    }
}
