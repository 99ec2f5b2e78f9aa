package org.fakefur.core.liquid;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All within a distance of a convex core. */
abstract class ConvexCollider implements Collider {
    private static final int MOST_ROUNDS = 24;

    private final float rounding;

    ConvexCollider(float rounding) {
        this.rounding = rounding;
    }

    /** Moves a point to the nearest of the core, and returns it. */
    abstract Vector3f moveToCore(Vector3f point);

    // The distance along a line is convex, so Newton's steps never pass the first contact, at any speed.
    @Override
    public float sweep(Vector3fc from, Vector3fc to, float radius, Vector3f normal) {
        float reach = rounding + radius;
        float share = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            from.lerp(to, share, normal);
            float x = normal.x;
            float y = normal.y;
            float z = normal.z;
            float distance = moveToCore(normal).sub(x, y, z).negate().length();
            float closing = -normal.dot(to.x() - from.x(), to.y() - from.y(), to.z() - from.z()) / distance;
            // Within the core, what is left of the distance is rounding, and points nowhere.
            if (!(closing > 0 && distance > 0.02f * rounding)) {
                return MISS;
            }
            if (distance - reach < 0.01f * radius) {
                break;
            }
            share += (distance - reach) / closing;
            if (share > 1) {
                return MISS;
            }
        }
        normal.normalize();
        return share;
    }
}
