package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;

/** Finds the triangles and the normals that face into the body, as a mirrored half's do. */
public final class Orientation {
    private static final int CROWDED = -2;
    /** Of a piece's area to the power 1.5. A ball has 0.094. */
    private static final double LEAST_VOLUME = 1e-3;

    /** The triangles that are wound the wrong way. */
    public final BitSet turned = new BitSet();
    /** The vertices whose normals point inwards. */
    public final BitSet inverted = new BitSet();

    private final Topology mesh;
    private final float[] normals;
    /** For each corner's edge, the one other that joins the same two places, whichever way it runs; or a negative number. */
    private final int[] mates;

    /** {@code normals} may be zero. */
    public Orientation(Topology mesh, float[] normals) {
        this.mesh = mesh;
        this.normals = normals;
        mates = new int[3 * mesh.triangleCount()];
        pairEdges();
        BitSet seen = new BitSet();
        int[] piece = new int[mesh.triangleCount()];
        for (int seed = 0; seed < piece.length; seed = seen.nextClearBit(seed)) {
            faceOutwards(piece, spread(seed, seen, piece));
        }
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

    // What is closed has a volume to tell by. An open sheet, such as the inside of an ear, faces as its normals say.
    private void faceOutwards(int[] piece, int count) {
        Vector3d center = new Vector3d();
        Vector3d point = new Vector3d();
        Vector3d face = new Vector3d();
        for (int i = 0; i < count; i++) {
            center.fma(1.0 / count, mesh.position(mesh.vertex(piece[i], 0), point));
        }
        double area = 0;
        double volume = 0;
        double rim = 0;
        // How far the normals agree with the winding, for the triangles that have been left and for those that have
        // been turned.
        double[] agreement = new double[2];
        boolean mixed = false;
        for (int i = 0; i < count; i++) {
            int side = turned.get(piece[i]) ? 1 : 0;
            mixed |= side == 1;
            area += mesh.areaNormal(piece[i], face).mul(0.5 - side).length();
            volume += mesh.position(mesh.vertex(piece[i], 0), point).sub(center).dot(face) / 3;
            for (int edge = 3 * piece[i]; edge < 3 * piece[i] + 3; edge++) {
                int at = 3 * mesh.vertex(piece[i], edge % 3);
                agreement[side] += face.dot(normals[at], normals[at + 1], normals[at + 2]);
                rim += mates[edge] < 0
                        ? mesh.position(end(edge, 0), point).distance(mesh.position(end(edge, 1), new Vector3d()))
                        : 0;
            }
        }
        boolean solid = (mixed || rim * rim < area) && Math.abs(volume) > LEAST_VOLUME * Math.pow(area, 1.5);
        boolean insideOut = solid ? volume < 0 : agreement[0] + agreement[1] < 0;
        for (int i = 0; i < count; i++) {
            boolean inwards = agreement[turned.get(piece[i]) ? 1 : 0] * (insideOut ? -1 : 1) < 0;
            for (int corner = 0; corner < 3 && inwards; corner++) {
                inverted.set(mesh.vertex(piece[i], corner));
            }
            turned.set(piece[i], turned.get(piece[i]) != insideOut);
        }
    }

    private int end(int edge, int cornersOn) {
        return mesh.welded(mesh.vertex(edge / 3, (edge + cornersOn) % 3));
    }
}
