package org.fakefur.examples.animals;

import java.util.EnumMap;
import java.util.Map;
import org.fakefur.examples.sculpt.Blend;
import org.fakefur.examples.sculpt.Ellipsoid;
import org.fakefur.examples.sculpt.Loft;
import org.fakefur.examples.sculpt.Shape;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A breed's solids: the body, ears and eyes that get meshed, and the regions that own the skin. */
final class Anatomy {
    final Map<Region, Shape> regions = new EnumMap<>(Region.class);
    final Shape body;
    final Shape ears;
    final Shape eyes;

    Anatomy(Build build, Head head) {
        double unit = build.unit();
        Shape torso = new Loft(build.torso(), 6.5 * unit, 6.3 * unit, 0.16, 0);
        Shape neck = Loft.tube(build.neck());
        Shape skull = head.whole().placed(head.frame());
        Shape front = leg(build.front(), unit);
        Shape hind = leg(build.hind(), unit);
        Shape tail = Loft.tube(build.tail());
        regions.putAll(Map.of(
                Region.TORSO,
                torso,
                Region.NECK,
                neck,
                Region.HEAD,
                skull,
                Region.FRONT_LEG,
                front,
                Region.HIND_LEG,
                hind,
                Region.TAIL,
                tail));
        body = new Blend()
                .add(torso, 0.1)
                .add(neck, 5 * unit)
                .add(front, 4.2 * unit)
                .add(hind, 5.5 * unit)
                .add(tail, 3 * unit)
                .add(skull, 2.6 * head.scale());
        ears = new Blend().add(head.ear().placed(head.frame()), 0.1).inflate(0.2 * head.scale());
        eyes = new Blend().add(head.eye().ball().placed(head.frame()), 0.1);
    }

    private static Shape leg(Build.Leg leg, double unit) {
        Blend paw = new Blend()
                .add(new Ellipsoid(0, 0.58, 0.22, 0.88, 0.6, 0.98), 0.1)
                .add(new Ellipsoid(0.66, 0.33, 0.62, 0.32, 0.36, 0.52), 0.2)
                .add(new Ellipsoid(0.28, 0.36, 1.02, 0.3, 0.39, 0.52), 0.2);
        Vector3f foot = leg.foot();
        return new Blend()
                .add(Loft.hanging(leg.outline(), 5 * unit, 0.6 * foot.y, 0), 0.1)
                .add(
                        paw.placed(new Matrix4f().translation(foot.x, 0, foot.z).scale((float) (1.1 * leg.paw()))),
                        0.6 * leg.paw());
    }
}
