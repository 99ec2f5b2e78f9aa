package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.Arrays;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The point of skin under a texel, and the paint that is on it so far. One is reused for many texels. */
final class SkinPoint {
    private static final float[] LINEAR = new float[256];

    static {
        for (int i = 0; i < LINEAR.length; i++) {
            LINEAR[i] = Srgb.toLinear(i / 255f);
        }
    }

    final Vector3f position = new Vector3f();
    final Vector3f normal = new Vector3f();
    final Vector3f comb = new Vector3f();

    /** In the head's own space, mirrored to the left side. */
    final Vector3f onHead = new Vector3f();

    /** Linear. */
    final Vector3f color = new Vector3f();

    double mask;
    double occlusion;

    private final float[] regions = new float[Skin.REGIONS];
    private final AnimalMesh animal;
    private final Matrix4f headFromBody;

    SkinPoint(AnimalMesh animal, Head head) {
        this.animal = animal;
        headFromBody = head.frame().invert(new Matrix4f());
    }

    /** Moves to the point of a triangle with the given shares of its second and third corner, and wipes the paint. */
    void moveTo(int triangle, float second, float third) {
        position.zero();
        normal.zero();
        comb.zero();
        occlusion = 0;
        Arrays.fill(regions, 0);
        for (int corner = 0; corner < 3; corner++) {
            int vertex = animal.mesh().indices()[3 * triangle + corner];
            float share = corner == 0 ? 1 - second - third : corner == 1 ? second : third;
            position.fma(share, Vectors.get(animal.mesh().positions(), vertex, onHead));
            normal.fma(share, Vectors.get(animal.mesh().normals(), vertex, onHead));
            comb.fma(share, Vectors.get(animal.comb(), vertex, onHead));
            occlusion += share * animal.occlusion()[vertex];
            for (int region = 0; region < regions.length; region++) {
                regions[region] += share * animal.regions()[regions.length * vertex + region];
            }
        }
        onHead.set(Math.abs(position.x), position.y, position.z).mulPosition(headFromBody);
        color.zero();
        mask = 1;
    }

    /** Slides to the root of the hair that lies over this point, which gives markings their ragged edges. */
    void followHair(double hairLength) {
        position.fma((float) (0.2 * hairLength * (1 - 0.5 * in(Region.HEAD)) * noise(0.16 * hairLength)), comb);
    }

    /** How much of this point belongs to a region, from 0 to 1. */
    double in(Region region) {
        return regions[region.slot()];
    }

    double inLegs() {
        return in(Region.FRONT_LEG) + in(Region.HIND_LEG);
    }

    /** The normal's part that points away from the middle plane. */
    double outwards() {
        return position.x < 0 ? -normal.x : normal.x;
    }

    /** Noise with features {@code size} centimetres apart. */
    double noise(double size) {
        return Ramps.noise(position.x / size, position.y / size, position.z / size);
    }

    /** 1 inside an ellipsoid in the head's space and 0 outside, with an edge that is {@code soft} of its radius wide. */
    double headPatch(double x, double y, double z, double radiusX, double radiusY, double radiusZ, double soft) {
        double radius = Vector3d.length((onHead.x - x) / radiusX, (onHead.y - y) / radiusY, (onHead.z - z) / radiusZ);
        return ramp(1 + soft, 1 - soft, radius);
    }

    /** Lays a display colour, 0xRRGGBB, over the paint. */
    void paint(int rgb, double opacity) {
        float share = (float) Math.max(0, Math.min(1, opacity));
        color.mul(1 - share)
                .add(share * LINEAR[rgb >> 16 & 255], share * LINEAR[rgb >> 8 & 255], share * LINEAR[rgb & 255]);
    }
}
