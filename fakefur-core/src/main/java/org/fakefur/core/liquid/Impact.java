package org.fakefur.core.liquid;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The first thing that a particle meets along a step. */
final class Impact {
    final Footing footing = new Footing();
    /** Of the particle's centre. */
    final Vector3d position = new Vector3d();

    /** Around the whole way. */
    final Box swept = new Box();

    @Nullable
    Obstacle obstacle;
    /** Of the way. */
    double share;

    /** Finds the first of the obstacles but {@code ignored} that a ball meets, and returns it or null. */
    @Nullable
    Obstacle find(List<Obstacle> obstacles, @Nullable Obstacle ignored, Vector3dc from, Vector3dc to, double radius) {
        clear();
        swept.clear();
        swept.add(from, radius);
        swept.add(to, radius);
        for (int i = 0; i < obstacles.size(); i++) {
            Obstacle each = obstacles.get(i);
            if (each != ignored) {
                each.sweep(from, to, radius, this);
            }
        }
        return obstacle;
    }

    void clear() {
        obstacle = null;
        share = Double.POSITIVE_INFINITY;
    }
}
