package org.fakefur.examples.tools.patch;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Path-traces explicit matte hairs: the truth that the shading model is held to. */
public final class HairTracer {
    // After this many, an albedo of 0.95 has 4% of its light left, in the few paths that have not escaped.
    private static final int BOUNCES = 64;

    private HairTracer() {}

    /** Traces each case on all cores. The result depends only on the arguments. */
    public static List<TracedPatch> trace(List<PatchCase> cases, int paths, long seed) {
        return IntStream.range(0, cases.size())
                .parallel()
                .mapToObj(i -> trace(cases.get(i), paths, new SplittableRandom(seed * 1_000_003 + i)))
                .toList();
    }

    private static TracedPatch trace(PatchCase patch, int paths, SplittableRandom random) {
        HairField field = new HairField(patch, random);
        Vector3d toLight = new Vector3d(patch.toLight()).normalize();
        Vector3d fromEye = new Vector3d(patch.toEye()).normalize(-1);
        double[] underSun = new double[BOUNCES];
        double[] underSky = new double[BOUNCES];
        double coverage = 0;
        double hairSeenLit = 0;
        double skinSeenLit = 0;
        Vector3d normal = new Vector3d();
        Vector3d direction = new Vector3d();
        Vector3d shadowPoint = new Vector3d();
        Vector3d unused = new Vector3d();
        for (int path = 0; path < paths; path++) {
            Vector3d point = field.above(random);
            HairField.Hit hit = field.trace(point, fromEye, normal);
            for (int bounce = 0; bounce < BOUNCES && hit != HairField.Hit.SKY; bounce++) {
                double facing = normal.dot(toLight);
                double lit = facing > 0 && field.trace(shadowPoint.set(point), toLight, unused) == HairField.Hit.SKY
                        ? 1.0 / paths
                        : 0;
                underSun[bounce] += lit * facing;
                if (bounce == 0 && hit == HairField.Hit.HAIR) {
                    coverage += 1.0 / paths;
                    hairSeenLit += lit;
                } else if (bounce == 0) {
                    skinSeenLit += lit;
                }
                hit = field.trace(point, cosineWeighted(normal, random, direction), normal);
                underSky[bounce] += hit == HairField.Hit.SKY ? 1.0 / paths : 0;
            }
        }
        return new TracedPatch(patch, coverage, hairSeenLit, skinSeenLit, underSun, underSky);
    }

    // A uniform point on the unit sphere that touches the surface is cosine-distributed as seen from the contact.
    private static Vector3d cosineWeighted(Vector3dc normal, SplittableRandom random, Vector3d dest) {
        double z = random.nextDouble(-1, 1);
        double angle = random.nextDouble(2 * Math.PI);
        double girth = Math.sqrt(1 - z * z);
        return dest.set(girth * Math.cos(angle), girth * Math.sin(angle), z)
                .add(normal)
                .normalize();
    }
}
