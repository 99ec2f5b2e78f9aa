package org.fakefur.core.liquid;

import org.fakefur.core.internal.Checks;
import org.fakefur.core.paint.internal.Body;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A {@link Collider} as an obstacle, with the prop that shows its paint. */
final class Solid extends Obstacle {
    /** Chosen: a drop shoots off an edge that would take more acceleration than this to follow. */
    private static final double SHARPEST_TURN = 12;

    final Collider collider;
    private final World world;
    private final @Nullable Prop prop;
    private final Vector3f start = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3d lifted = new Vector3d();
    private final Vector3d target = new Vector3d();
    private final Impact under = new Impact();

    Solid(World world, Collider collider, @Nullable Body painted) {
        this.world = world;
        this.collider = collider;
        prop = painted == null ? null : new Prop(painted);
    }

    boolean paints(Body body) {
        return prop != null && prop.body.equals(body);
    }

    @Override
    void sweep(Vector3dc from, Vector3dc to, double radius, Impact impact) {
        double units = world.unitsPerMeter;
        start.set(from.x() * units, from.y() * units, from.z() * units);
        end.set(to.x() * units, to.y() * units, to.z() * units);
        float share = collider.sweep(start, end, (float) (radius * units), normal.zero());
        if (share > 1) {
            return;
        }
        Checks.inRange("the share of the way that a collider returns", share, 0, 1);
        double length = Checks.direction("the normal that a collider sets", normal.x, normal.y, normal.z);
        if (share < impact.share) {
            impact.obstacle = this;
            impact.share = share;
            impact.footing.normal.set(normal).div(length);
            from.lerp(to, share, impact.position);
        }
    }

    // Forwards, a little above the surface, and then down onto it.
    @Override
    boolean carry(Particle particle) {
        Footing footing = particle.footing;
        double lift = particle.radius / 2;
        particle.position.fma(lift, footing.normal, lifted).fma(Liquid.STEP, footing.run, target);
        under.clear();
        if (footing.run.lengthSquared() > 1e-8) {
            sweep(lifted, target, particle.radius, under);
        }
        if (under.obstacle == null) {
            target.fma(-3 * lift - footing.run.length() * Liquid.STEP / 2, footing.normal, lifted);
            sweep(target, lifted, particle.radius, under);
        }
        if (under.obstacle == null || footing.run.dot(under.footing.normal) > SHARPEST_TURN * Liquid.STEP) {
            particle.position.fma(Liquid.STEP, footing.run);
            return false;
        }
        particle.position.set(under.position);
        footing.normal.set(under.footing.normal);
        return true;
    }

    @Override
    Vector3d velocity(Footing footing, Vector3d dest) {
        return dest.zero();
    }

    @Override
    Vector3d acceleration(Footing footing, Vector3d dest) {
        return dest.zero();
    }

    @Override
    void paint(Particle particle) {
        if (prop != null) {
            prop.paint(particle);
        }
    }

    private final class Prop {
        private final Body body;
        private final Brush brush;
        private final Matrix4x3d restFromWorld = new Matrix4x3d();
        private final Matrix4x3d pose = new Matrix4x3d();
        private final Matrix4x3d transposed = new Matrix4x3d();
        private double scale;
        private long posedAt = -1;

        Prop(Body body) {
            this.body = body;
            brush = new Brush(world, body);
        }

        void paint(Particle particle) {
            if (posedAt != world.step) {
                posedAt = world.step;
                synchronized (body) {
                    body.pose.bone(0, pose);
                }
                pose.scaleLocal(1 / world.unitsPerMeter, 1 / world.unitsPerMeter, 1 / world.unitsPerMeter)
                        .invert(restFromWorld);
                scale = body.isClosed() ? 0 : Bone.scaleOf(pose);
            }
            if (scale > 0) {
                Vector3dc out = particle.footing.normal;
                start.set(restFromWorld.transformPosition(particle.position.fma(-particle.radius, out, target)));
                normal.set(pose.transpose3x3(transposed)
                        .transformDirection(out, target)
                        .normalize());
                brush.paint(particle, start, normal, scale, scale);
            }
        }
    }
}
