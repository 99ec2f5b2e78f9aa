package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Weighted points that stand for the skin on the CPU, in runs by their dominant bone. Saves hold a value for each, so a change to
 * how they are chosen needs a new {@link PaintSurface#LAYOUT_VERSION}.
 */
public final class SkinSamples {
    // Chosen: with these, a bone's mean stays within 0.05 of the map's.
    private static final int BY_AREA = 6000;
    private static final int LEAST_PER_BONE = 160;
    private static final int CANDIDATES = 120_000;

    private record Candidate(int triangle, float second, float third, float area, long order) {}

    public final int count;
    final float size;
    public final float[] positions;
    public final float[] normals;
    /** Four for each point, the strongest first. */
    public final int[] joints;

    public final float[] weights;
    public final float[] areas;

    /** {@link Grain#at} each point. */
    final float[] grain;
    /** Between neighbours, where they are furthest apart. */
    final float spacing;

    final SampleGrid grid;
    /** For each point, its triangle, and the shares of that one's second and third corner. */
    final int[] triangles;

    final float[] shares;
    /** Where each bone's run starts, and then the count. */
    final int[] firstOfBone;

    SkinSamples(SkinMesh mesh) {
        size = mesh.diagonal();
        List<Candidate> chosen = new ArrayList<>();
        firstOfBone = new int[mesh.boneCount() + 1];
        double totalArea = mesh.totalArea();
        List<List<Candidate>> byBone = candidates(mesh, totalArea);
        for (int bone = 0; bone < byBone.size(); bone++) {
            thin(byBone.get(bone), totalArea, chosen);
            firstOfBone[bone + 1] = chosen.size();
        }
        count = chosen.size();
        positions = new float[3 * count];
        normals = new float[3 * count];
        joints = new int[4 * count];
        weights = new float[4 * count];
        areas = new float[count];
        grain = new float[count];
        triangles = new int[count];
        shares = new float[2 * count];
        SkinPoint point = new SkinPoint(mesh);
        for (int i = 0; i < count; i++) {
            Candidate candidate = chosen.get(i);
            point.moveTo(candidate.triangle(), candidate.second(), candidate.third());
            Triples.put(point.position, positions, i);
            Triples.put(point.normal, normals, i);
            System.arraycopy(point.joints, 0, joints, 4 * i, 4);
            System.arraycopy(point.weights, 0, weights, 4 * i, 4);
            areas[i] = candidate.area();
            grain[i] = Grain.at(point.position, size);
            triangles[i] = candidate.triangle();
            shares[2 * i] = candidate.second();
            shares[2 * i + 1] = candidate.third();
        }
        spacing = (float) Math.sqrt(
                IntStream.range(0, count).mapToDouble(i -> areas[i]).max().orElse(0));
        grid = new SampleGrid(positions, mesh.extreme(-1), mesh.extreme(1));
    }

    /** The bone after the last is the whole body. */
    boolean hasSkin(int bone) {
        return first(bone) < end(bone);
    }

    int first(int bone) {
        return bone == firstOfBone.length - 1 ? 0 : firstOfBone[bone];
    }

    int end(int bone) {
        return bone == firstOfBone.length - 1 ? count : firstOfBone[bone + 1];
    }

    /** Over a bone's skin, of how far each value is above {@code less}; or 0 if it has no skin. */
    double mean(double[] values, double less, int bone) {
        double sum = 0;
        double area = 0;
        for (int i = first(bone); i < end(bone); i++) {
            sum += areas[i] * Math.max(0, values[i] - less);
            area += areas[i];
        }
        return area == 0 ? 0 : sum / area;
    }

    /** The nearest point to the first three floats, among those in the cells around them; or 0 if there is none. */
    int near(float[] place) {
        int best = 0;
        float least = Float.POSITIVE_INFINITY;
        float reach = 2 * spacing;
        int left = grid.cell(0, place[0] - reach);
        int right = grid.cell(0, place[0] + reach);
        for (int z = grid.cell(2, place[2] - reach); z <= grid.cell(2, place[2] + reach); z++) {
            for (int y = grid.cell(1, place[1] - reach); y <= grid.cell(1, place[1] + reach); y++) {
                for (int slot = grid.first(left, y, z); slot < grid.first(right + 1, y, z); slot++) {
                    int at = 3 * grid.points[slot];
                    float distance = Vector3f.distanceSquared(
                            positions[at], positions[at + 1], positions[at + 2], place[0], place[1], place[2]);
                    best = distance < least ? at / 3 : best;
                    least = Math.min(least, distance);
                }
            }
        }
        return best;
    }

    /** For each vertex, the four nearest points that face its way. */
    public float[] nearestTo(float[] vertexPositions, float[] vertexNormals) {
        PointTree tree = new PointTree(positions);
        float[] nearest = new float[vertexPositions.length / 3 * 4];
        Vector3f place = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f other = new Vector3f();
        for (int vertex = 0; vertex < nearest.length / 4; vertex++) {
            Triples.get(vertexNormals, vertex, normal);
            int[] found = tree.nearest(
                    Triples.get(vertexPositions, vertex, place),
                    4,
                    i -> Triples.get(normals, i, other).dot(normal) >= 0);
            for (int slot = 0; slot < 4 && found.length > 0; slot++) {
                nearest[4 * vertex + slot] = (float) found[slot % found.length];
            }
        }
        return nearest;
    }

    /** The middles of each triangle's equal parts. */
    private static List<List<Candidate>> candidates(SkinMesh mesh, double totalArea) {
        List<List<Candidate>> byBone = Stream.<List<Candidate>>generate(ArrayList::new)
                .limit(mesh.boneCount())
                .toList();
        SkinPoint point = new SkinPoint(mesh);
        Vector3f least = mesh.extreme(-1);
        float size = mesh.diagonal();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            float area = mesh.area(triangle);
            int steps = (int) Math.ceil(Math.sqrt(CANDIDATES * area / totalArea));
            for (int part = 0; part < steps * steps; part++) {
                // A square of parts, folded over the diagonal.
                int i = part % steps;
                int j = part / steps;
                float second = (i + j < steps ? i + 1 / 3f : steps - i - 1 / 3f) / steps;
                float third = (i + j < steps ? j + 1 / 3f : steps - j - 1 / 3f) / steps;
                point.moveTo(triangle, second, third);
                byBone.get(point.joints[0])
                        .add(new Candidate(
                                triangle,
                                second,
                                third,
                                area / (steps * steps),
                                morton(point.position.sub(least).div(size))));
            }
        }
        return byBone;
    }

    /** Takes one from each equal share of area along a curve that fills space, which spreads them evenly. */
    private static void thin(List<Candidate> candidates, double totalArea, List<Candidate> chosen) {
        candidates.sort(Comparator.comparingLong(Candidate::order));
        double area = candidates.stream().mapToDouble(Candidate::area).sum();
        double share = area / Math.max(LEAST_PER_BONE, Math.round(BY_AREA * area / totalArea));
        double passed = 0;
        long taken = 0;
        for (Candidate candidate : candidates) {
            passed += candidate.area();
            long due = Math.round(passed / share);
            if (due > taken) {
                chosen.add(new Candidate(
                        candidate.triangle(),
                        candidate.second(),
                        candidate.third(),
                        (float) (share * (due - taken)),
                        0));
                taken = due;
            }
        }
    }

    private static long morton(Vector3fc unit) {
        long code = 0;
        for (int bit = 35; bit >= 0; bit--) {
            code = (code << 1) | (((int) (4095 * unit.get(bit % 3)) >> (bit / 3)) & 1);
        }
        return code;
    }
}
