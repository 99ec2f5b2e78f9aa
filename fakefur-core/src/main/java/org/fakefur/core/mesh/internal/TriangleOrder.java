package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Orders triangles so that a GPU reuses the vertices that it has just shaded, which shells do many times over. It fans round one vertex after
 * another (Sander, Nehab and Barczak, "Fast Triangle Reordering for Vertex Locality and Reduced Overdraw").
 */
public final class TriangleOrder {
    private static final int CACHE = 16;

    private TriangleOrder() {}

    public static int[] forVertexCache(int[] indices, int vertexCount) {
        int[] waiting = new int[vertexCount];
        Arrays.stream(indices).forEach(vertex -> waiting[vertex]++);
        int[] firsts = Arrays.copyOf(waiting, vertexCount + 1);
        Arrays.parallelPrefix(firsts, Integer::sum);
        int[] triangles = new int[indices.length];
        for (int corner = indices.length - 1; corner >= 0; corner--) {
            triangles[--firsts[indices[corner]]] = corner / 3;
        }
        int[] ordered = new int[indices.length];
        int[] recent = new int[indices.length];
        int[] cachedAt = new int[vertexCount];
        BitSet done = new BitSet();
        int count = 0;
        int stacked = 0;
        int time = CACHE + 1;
        int unvisited = 0;
        for (int center = 0; count < ordered.length; ) {
            int start = count;
            for (int slot = firsts[center]; slot < firsts[center + 1]; slot++) {
                for (int corner = 0; corner < 3 && !done.get(triangles[slot]); corner++) {
                    int vertex = indices[3 * triangles[slot] + corner];
                    ordered[count++] = vertex;
                    recent[stacked++] = vertex;
                    waiting[vertex]--;
                    cachedAt[vertex] = time - cachedAt[vertex] > CACHE ? time++ : cachedAt[vertex];
                }
                done.set(triangles[slot]);
            }
            // Next is the oldest neighbour that will still be cached at the end of its own fan.
            int best = -1;
            center = -1;
            for (int at = start; at < count; at++) {
                int age = time - cachedAt[ordered[at]];
                int worth = age + 2 * waiting[ordered[at]] <= CACHE ? age : 0;
                if (waiting[ordered[at]] > 0 && worth > best) {
                    best = worth;
                    center = ordered[at];
                }
            }
            while (count < ordered.length && (center < 0 || waiting[center] == 0)) {
                center = stacked > 0 ? recent[--stacked] : unvisited++;
            }
        }
        return ordered;
    }
}
