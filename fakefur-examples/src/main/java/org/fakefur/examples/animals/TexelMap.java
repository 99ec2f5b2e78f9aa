package org.fakefur.examples.animals;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Mesh;
import org.joml.Vector2f;

/** Which triangle each texel of a square texture shows. Texels between charts go to the nearest chart. */
final class TexelMap {
    /** Texels this near a chart continue its surface; the rest only repeat a neighbour, for the mipmaps' sake. */
    private static final int RINGS_PAINTED = 2;

    private final Mesh mesh;
    private final int size;
    private final int[] triangleAt;
    private final int[] floodOrder;
    private final int[] floodedFrom;
    private int flooded;

    TexelMap(Mesh mesh, int size) {
        this.mesh = mesh;
        this.size = size;
        triangleAt = new int[size * size];
        floodOrder = new int[size * size];
        floodedFrom = new int[size * size];
        Arrays.fill(triangleAt, -1);
        Arrays.fill(floodedFrom, -1);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            rasterize(triangle);
        }
        flood();
    }

    /** Calls {@code painter} with each texel's index and {@code point} moved to it, for one row from the top. */
    void visitRow(int y, SkinPoint point, IntConsumer painter) {
        Vector2f shares = new Vector2f();
        for (int x = 0; x < size; x++) {
            int triangle = triangleAt[y * size + x];
            if (triangle >= 0) {
                shares(triangle, x, y, shares);
                // A sliver's plane is no guide far outside it.
                float excess = Math.max(1, (Math.abs(shares.x - 0.33f) + Math.abs(shares.y - 0.33f)) / 2);
                point.moveTo(triangle, 0.33f + (shares.x - 0.33f) / excess, 0.33f + (shares.y - 0.33f) / excess);
                painter.accept(y * size + x);
            }
        }
    }

    /** Fills the texels that no visit reached. */
    void fillGaps(Image image) {
        int[] pixels = image.pixels();
        for (int i = 0; i < flooded; i++) {
            int texel = floodOrder[i];
            if (triangleAt[texel] < 0) {
                pixels[texel] = pixels[floodedFrom[texel]];
            }
        }
    }

    private void rasterize(int triangle) {
        Vector2f shares = new Vector2f();
        int left = (int) Math.min(x(triangle, 0), Math.min(x(triangle, 1), x(triangle, 2)));
        int right = (int) Math.max(x(triangle, 0), Math.max(x(triangle, 1), x(triangle, 2)));
        int top = (int) Math.min(y(triangle, 0), Math.min(y(triangle, 1), y(triangle, 2)));
        int bottom = (int) Math.max(y(triangle, 0), Math.max(y(triangle, 1), y(triangle, 2)));
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                shares(triangle, x, y, shares);
                boolean inside = shares.x >= 0 && shares.y >= 0 && shares.x + shares.y <= 1;
                // A chart smaller than a texel still gets one.
                if (inside || (x == left && y == top && triangleAt[y * size + x] < 0 && shares.isFinite())) {
                    triangleAt[y * size + x] = triangle;
                }
            }
        }
    }

    private void flood() {
        for (int texel = 0; texel < triangleAt.length; texel++) {
            if (triangleAt[texel] >= 0) {
                floodedFrom[texel] = texel;
                floodOrder[flooded++] = texel;
            }
        }
        int next = 0;
        for (int ring = 1; next < flooded; ring++) {
            for (int end = flooded; next < end; next++) {
                floodFrom(floodOrder[next], ring <= RINGS_PAINTED);
            }
        }
    }

    private void floodFrom(int texel, boolean painted) {
        for (int side = 0; side < 4; side++) {
            int x = texel % size + (side < 2 ? 2 * side - 1 : 0);
            int y = texel / size + (side < 2 ? 0 : 2 * side - 5);
            if (x >= 0 && y >= 0 && x < size && y < size && floodedFrom[y * size + x] < 0) {
                floodedFrom[y * size + x] = texel;
                floodOrder[flooded++] = y * size + x;
                triangleAt[y * size + x] = painted ? triangleAt[texel] : -1;
            }
        }
    }

    private void shares(int triangle, int x, int y, Vector2f dest) {
        float originX = x(triangle, 0);
        float originY = y(triangle, 0);
        float secondX = x(triangle, 1) - originX;
        float secondY = y(triangle, 1) - originY;
        float thirdX = x(triangle, 2) - originX;
        float thirdY = y(triangle, 2) - originY;
        float pointX = x + 0.5f - originX;
        float pointY = y + 0.5f - originY;
        dest.set(pointX * thirdY - pointY * thirdX, secondX * pointY - secondY * pointX)
                .div(secondX * thirdY - secondY * thirdX);
    }

    private float x(int triangle, int corner) {
        return size * mesh.uvs()[2 * mesh.indices()[3 * triangle + corner]];
    }

    private float y(int triangle, int corner) {
        return size * (1 - mesh.uvs()[2 * mesh.indices()[3 * triangle + corner] + 1]);
    }
}
