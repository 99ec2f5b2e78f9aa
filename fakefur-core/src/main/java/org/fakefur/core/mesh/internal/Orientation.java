package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;

/** Finds the triangles and the normals that face into the body, as a mirrored half's do. */
public final class Orientation {
    private static final int CROWDED = -2;
    /** Of a piece's area to the power 1.5. A ball has 0.094. */
    private static final double LEAST_VOLUME = 1e-3;
    /** Chosen: an open piece that is divided more evenly than 3 to 1, as by a mirrored half, goes by its volume too. */
    private static final double LEAST_LEAD = 0.5;

    /** The triangles that are wound the wrong way. */
    public final BitSet turned = new BitSet();
    /** The vertices whose normals point inwards. */
    public final BitSet inverted = new BitSet();

    private final Topology mesh;
    private final float[] normals;
    /** For each corner's edge, the one other that joins the same two places, whichever way it runs; or a negative number. */
    private final int[] mates;
    /** Vertices whose normals agree with a sound triangle, such as on the seam that it shares with an inverted half. */
    private final BitSet vouchedFor = new BitSet();

    /** {@code normals} may be zero. */
    public Orientation(Topology mesh, float[] normals) {
        this.mesh = mesh;
        this.normals = normals;
        mates = new int[3 * mesh.triangleCount()];
        pairEdges();
        BitSet seen = twoSided();
        int[] piece = new int[mesh.triangleCount()];
        for (int seed = seen.nextClearBit(0); seed < piece.length; seed = seen.nextClearBit(seed)) {
            faceOutwards(piece, spread(seed, seen, piece));
        }
        inverted.andNot(vouchedFor);
    }

    /** The indices with those triangles turned over. The vertices may have been split since. */
    public static int[] apply(int[] indices, BitSet turned) {
        int[] outward = indices.clone();
        turned.stream().forEach(triangle -> {
            outward[3 * triangle + 1] = indices[3 * triangle + 2];
            outward[3 * triangle + 2] = indices[3 * triangle + 1];
        });
        return outward;
    }

    // The triangles that are there once for each side, as on a card. Either way round is right for those.
    private BitSet twoSided() {
        BitSet found = new BitSet();
        IndexTable triangles = new IndexTable(mesh.triangleCount());
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            int[] places = places(triangle);
            int first = triangles.findOrAdd(
                    (places[0] * 1_000_003L + places[1]) * 1_000_003L + places[2],
                    triangle,
                    each -> Arrays.equals(places(each), places));
            if (first != triangle
                    && mesh.areaNormal(first, new Vector3d()).dot(mesh.areaNormal(triangle, new Vector3d())) < 0) {
                found.set(first);
                found.set(triangle);
            }
        }
        return found;
    }

    private int[] places(int triangle) {
        int[] places = {end(3 * triangle, 0), end(3 * triangle, 1), end(3 * triangle, 2)};
        Arrays.sort(places);
        return places;
    }

    private void pairEdges() {
        Arrays.fill(mates, Topology.NONE);
        IndexTable edges = new IndexTable(mates.length);
        for (int edge = 0; edge < mates.length; edge++) {
            int low = Math.min(end(edge, 0), end(edge, 1));
            int high = Math.max(end(edge, 0), end(edge, 1));
            if (low != high && end(edge, 2) != low && end(edge, 2) != high) {
                int first = edges.findOrAdd(
                        31L * Integer.MAX_VALUE * low + high,
                        edge,
                        each -> Math.min(end(each, 0), end(each, 1)) == low
                                && Math.max(end(each, 0), end(each, 1)) == high);
                if (first != edge && mates[first] == Topology.NONE) {
                    mates[first] = edge;
                    mates[edge] = first;
                } else if (first != edge) {
                    mates[mates[first] >= 0 ? mates[first] : first] = CROWDED;
                    mates[first] = CROWDED;
                }
            }
        }
    }

    // Winds all that is joined to a triangle as that one is. Returns how many there are.
    private int spread(int seed, BitSet seen, int[] piece) {
        int count = 0;
        piece[count++] = seed;
        seen.set(seed);
        for (int next = 0; next < count; next++) {
            for (int edge = 3 * piece[next]; edge < 3 * piece[next] + 3; edge++) {
                int mate = mates[edge];
                if (mate >= 0 && !seen.get(mate / 3)) {
                    seen.set(mate / 3);
                    turned.set(mate / 3, turned.get(piece[next]) != (end(edge, 0) == end(mate, 0)));
                    piece[count++] = mate / 3;
                }
            }
        }
        return count;
    }

    // What is closed has a volume to tell by. An open sheet, such as the inside of an ear, faces as most of its normals
    // say, or else as most of it is wound.
    private void faceOutwards(int[] piece, int count) {
        Vector3d center = new Vector3d();
        Vector3d point = new Vector3d();
        Vector3d face = new Vector3d();
        for (int i = 0; i < count; i++) {
            center.fma(1.0 / count, mesh.position(mesh.vertex(piece[i], 0), point));
        }
        double volume = 0;
        double rim = 0;
        // For the triangles that have been left, and for those that have been turned.
        double[] areas = new double[2];
        double[] agreement = new double[2];
        for (int i = 0; i < count; i++) {
            int side = turned.get(piece[i]) ? 1 : 0;
            areas[side] += mesh.areaNormal(piece[i], face).mul(0.5 - side).length();
            volume += mesh.position(mesh.vertex(piece[i], 0), point).sub(center).dot(face) / 3;
            for (int edge = 3 * piece[i]; edge < 3 * piece[i] + 3; edge++) {
                agreement[side] += along(face, mesh.vertex(piece[i], edge % 3));
                rim += mates[edge] < 0
                        ? mesh.position(end(edge, 0), point).distance(mesh.position(end(edge, 1), new Vector3d()))
                        : 0;
            }
        }
        double area = areas[0] + areas[1];
        double vote = agreement[0] + agreement[1];
        double votes = Math.abs(agreement[0]) + Math.abs(agreement[1]);
        double lead = votes > 0 ? vote / votes : (areas[0] - areas[1]) / area;
        boolean solid = (Math.abs(lead) < LEAST_LEAD || rim * rim < area)
                && Math.abs(volume) > LEAST_VOLUME * Math.pow(area, 1.5);
        boolean insideOut = (solid ? volume : lead) < 0;
        for (int i = 0; i < count; i++) {
            boolean inwards = agreement[turned.get(piece[i]) ? 1 : 0] * (insideOut ? -1 : 1) < 0;
            turned.set(piece[i], turned.get(piece[i]) != insideOut);
            mesh.areaNormal(piece[i], face).mul(turned.get(piece[i]) ? -1 : 1);
            for (int corner = 0; corner < 3; corner++) {
                int vertex = mesh.vertex(piece[i], corner);
                if (inwards) {
                    inverted.set(vertex);
                } else if (along(face, vertex) > 0) {
                    vouchedFor.set(vertex);
                }
            }
        }
    }

    private double along(Vector3d face, int vertex) {
        return face.dot(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }

    private int end(int edge, int cornersOn) {
        return mesh.welded(mesh.vertex(edge / 3, (edge + cornersOn) % 3));
    }
}
