package org.fakefur.core.liquid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.fixtures.PaintBall;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Liquid, balls to pour it on, and ways to look at it. */
final class Spills {
    static final PaintMesh BALL = PaintBall.builder(24).build();
    static final Vector3fc UP = new Vector3f(0, 1, 0);
    static final Collider GROUND = Colliders.plane(new Vector3f(), UP);

    record Seen(Vector3f position, Vector3f velocity, float radius, float waist, Vector3f normal, Fluid fluid) {
        boolean clings() {
            return normal.lengthSquared() > 0;
        }
    }

    private Spills() {}

    static Matrix4f place(float x, float y, float z, float radius) {
        return new Matrix4f().translation(x, y, z).scale(radius);
    }

    static FurCharacter ball(float x, float y, float z, float radius) {
        return new FurCharacter(BALL).setPose(place(x, y, z, radius));
    }

    static List<Seen> drops(Liquid liquid) {
        List<Seen> seen = new ArrayList<>();
        liquid.forEach(drop -> seen.add(new Seen(
                new Vector3f(drop.position()),
                new Vector3f(drop.velocity()),
                drop.radius(),
                drop.waist(),
                new Vector3f(drop.surfaceNormal()),
                drop.fluid())));
        return seen;
    }

    static List<List<Seen>> strands(Liquid liquid) {
        List<List<Seen>> strands = new ArrayList<>();
        for (Seen drop : drops(liquid)) {
            if (drop.waist() == 0) {
                strands.add(new ArrayList<>());
            }
            strands.get(strands.size() - 1).add(drop);
        }
        return strands;
    }

    static void run(Liquid liquid, double seconds) {
        for (long step = 0; step < Math.round(seconds / Liquid.STEP); step++) {
            liquid.advance(Liquid.STEP);
        }
    }

    /** Emits exactly one drop in the next step, which it takes. */
    static void shoot(Liquid liquid, Fluid fluid, float millimeters, Vector3fc from, Vector3fc velocity) {
        Emitter emitter = liquid.addEmitter(fluid)
                .setDropMillimeters(millimeters)
                .setPosition(from)
                .setVelocity(velocity);
        emitter.burst(1.0001 * Particle.volumeOf(millimeters / 1000.0) / Liquid.MILLILITER);
        liquid.advance(Liquid.STEP);
        liquid.remove(emitter);
    }

    static void assertBalanced(Liquid liquid) {
        assertThat(liquid.aliveVolume() + liquid.depositedVolume() + liquid.retiredVolume())
                .isCloseTo(liquid.emittedVolume(), withinPercentage(1e-7));
    }
}
