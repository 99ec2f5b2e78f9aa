package org.fakefur.core.paint.internal;

import java.util.Arrays;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Which triangle each texel of a paint atlas shows. Texels in a gutter show the nearest one, carried on past its edge. */
final class AtlasRaster {
    static final int NONE = -1;

    /** In a square of three by three, sides before corners. */
    private static final int[] NEIGHBORS = {1, 3, 5, 7, 0, 2, 6, 8};

    final int size;
    final int[] triangles;
    /** Of the skin, under texels that two places share. */
    final double sharedArea;

    private final SkinMesh mesh;
    private final Vector2f shares = new Vector2f();
    private final Vector3f edge = new Vector3f();
    private final float longestReach;

    AtlasRaster(SkinMesh mesh, int size, int gutter) {
        this.mesh = mesh;
        this.size = size;
        triangles = new int[size * size];
        Arrays.fill(triangles, NONE);
        longestReach = 0.04f * mesh.diagonal();
        double shared = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            shared += draw(triangle);
        }
        sharedArea = shared;
        // A chart can be too small to hold the middle of any texel.
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int texel = cell(mesh.uv(corner / 3, corner % 3, 1)) * size + cell(mesh.uv(corner / 3, corner % 3, 0));
            triangles[texel] = triangles[texel] == NONE && mesh.uvArea(corner / 3) != 0 ? corner / 3 : triangles[texel];
        }
        spread(gutter);
    }

    /** Moves the point to what a texel shows, which must be something. */
    void locate(int texel, SkinPoint point) {
        int triangle = triangles[texel];
        sharesAt(triangle, texel % size, texel / size);
        float second = Math.max(shares.x, 0);
        float third = Math.max(shares.y, 0);
        float sum = second + third + Math.max(1 - shares.x - shares.y, 0);
        point.moveTo(triangle, second / sum, third / sum);
        edge.set(point.position);
        // A sliver's plane is not to be trusted far.
        if (!(point.placeIn(triangle, shares.x, shares.y).distance(edge) < longestReach)) {
            point.position.set(edge);
        }
    }

    private double draw(int triangle) {
        if (mesh.uvArea(triangle) == 0) {
            return 0;
        }
        int shared = 0;
        int right = cell(Math.max(mesh.uv(triangle, 0, 0), Math.max(mesh.uv(triangle, 1, 0), mesh.uv(triangle, 2, 0))));
        int top = cell(Math.max(mesh.uv(triangle, 0, 1), Math.max(mesh.uv(triangle, 1, 1), mesh.uv(triangle, 2, 1))));
        int left = cell(Math.min(mesh.uv(triangle, 0, 0), Math.min(mesh.uv(triangle, 1, 0), mesh.uv(triangle, 2, 0))));
        for (int y = cell(
                        Math.min(mesh.uv(triangle, 0, 1), Math.min(mesh.uv(triangle, 1, 1), mesh.uv(triangle, 2, 1))));
                y <= top;
                y++) {
            for (int x = left; x <= right; x++) {
                sharesAt(triangle, x, y);
                float inside = Math.min(Math.min(shares.x, shares.y), 1 - shares.x - shares.y);
                if (inside >= 0) {
                    // Not on an edge, which neighbours share rightly.
                    shared += inside > 1e-3f && triangles[y * size + x] != NONE ? 1 : 0;
                    triangles[y * size + x] = triangle;
                }
            }
        }
        return shared == 0
                ? 0
                : Math.min(1, 2.0 * shared / size / size / Math.abs(mesh.uvArea(triangle))) * mesh.area(triangle);
    }

    private void sharesAt(int triangle, int x, int y) {
        float u = (x + 0.5f) / size - mesh.uv(triangle, 0, 0);
        float v = (y + 0.5f) / size - mesh.uv(triangle, 0, 1);
        shares.set(
                        u * (mesh.uv(triangle, 2, 1) - mesh.uv(triangle, 0, 1))
                                - v * (mesh.uv(triangle, 2, 0) - mesh.uv(triangle, 0, 0)),
                        v * (mesh.uv(triangle, 1, 0) - mesh.uv(triangle, 0, 0))
                                - u * (mesh.uv(triangle, 1, 1) - mesh.uv(triangle, 0, 1)))
                .div(mesh.uvArea(triangle));
    }

    // Breadth first, so that the space between two charts is split down the middle.
    private void spread(int gutter) {
        int[] queue = new int[triangles.length];
        int end = 0;
        for (int texel = 0; texel < triangles.length; texel++) {
            if (triangles[texel] != NONE) {
                queue[end++] = texel;
            }
        }
        int next = 0;
        for (int ring = 0; ring < gutter; ring++) {
            for (int last = end; next < last; next++) {
                for (int step : NEIGHBORS) {
                    int x = queue[next] % size + step % 3 - 1;
                    int y = queue[next] / size + step / 3 - 1;
                    if (x >= 0 && y >= 0 && x < size && y < size && triangles[y * size + x] == NONE) {
                        triangles[y * size + x] = triangles[queue[next]];
                        queue[end++] = y * size + x;
                    }
                }
            }
        }
    }

    private int cell(float coordinate) {
        return Math.max(0, Math.min(size - 1, (int) (coordinate * size)));
    }
}
