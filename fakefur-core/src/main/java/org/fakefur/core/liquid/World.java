package org.fakefur.core.liquid;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/** What every part of one simulation shares. */
final class World {
    final Particles particles;
    final List<Obstacle> obstacles = new ArrayList<>();
    final Vector3d gravity = new Vector3d(0, -9.81, 0);
    final SplittableRandom random;
    double unitsPerMeter = 1;
    /** The number of steps begun. */
    long step;

    World(int capacity, long seed) {
        particles = new Particles(capacity);
        random = new SplittableRandom(seed);
    }

    /** A point from anywhere within the unit ball. */
    Vector3d inBall(Vector3d dest) {
        do {
            dest.set(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .mul(2)
                    .sub(1, 1, 1);
        } while (dest.lengthSquared() > 1);
        return dest;
    }
}
