package org.fakefur.core.paint.internal;

import java.util.Arrays;
import java.util.List;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's morph targets on its sample points. Capsules, levels, rain and liquid know only bones, so each target also has, for each bone, the affine
 * map that comes nearest to what it does to that bone's skin. Immutable.
 */
final class SampleMorphs {
    final List<Morph> targets;

    /** By target and bone: what a weight of 1 adds to the identity, or null for nothing. */
    private final @Nullable Matrix4f[][] fits;

    SampleMorphs(SkinSamples samples, List<Morph> targets) {
        this.targets = List.copyOf(targets);
        fits = new Matrix4f[targets.size()][samples.firstOfBone.length - 1];
        float[] changes = new float[targets.isEmpty() ? 0 : Morph.FLOATS * samples.count];
        for (Morph target : targets) {
            Arrays.fill(changes, 0);
            target.addTo(changes, 0, 1);
            Arrays.stream(target.points())
                    .map(point -> samples.joints[4 * point])
                    .distinct()
                    .forEach(bone -> fits[target.target()][bone] = fit(samples, bone, changes));
        }
    }

    /** Writes the bone's map under those weights to {@code dest}, and returns that. */
    Matrix4f affine(int bone, float[] weights, Matrix4f dest) {
        dest.identity();
        for (int target = 0; target < fits.length; target++) {
            Matrix4f fit = fits[target][bone];
            if (fit != null) {
                dest.fma4x3(fit, weights[target]);
            }
        }
        return dest;
    }

    // Least squares about the skin's centre.
    private static Matrix4f fit(SkinSamples samples, int bone, float[] changes) {
        int first = samples.firstOfBone[bone];
        int end = samples.firstOfBone[bone + 1];
        Vector3d center = new Vector3d();
        Vector3d shift = new Vector3d();
        Vector3f scratch = new Vector3f();
        for (int i = first; i < end; i++) {
            center.fma(1.0 / (end - first), Triples.get(samples.positions, i, scratch));
            shift.fma(1.0 / (end - first), Triples.get(changes, 2 * i, scratch));
        }
        // A flat piece says nothing about the way out of its plane.
        Matrix3d spread = new Matrix3d().scaling(1e-7 * samples.size * samples.size * (end - first));
        Matrix3d together = new Matrix3d().zero();
        for (int i = first; i < end; i++) {
            Vector3d place = new Vector3d(Triples.get(samples.positions, i, scratch)).sub(center);
            spread.add(outer(place, place));
            together.add(outer(new Vector3d(Triples.get(changes, 2 * i, scratch)).sub(shift), place));
        }
        Matrix3d linear = together.mul(spread.invert());
        shift.sub(linear.transform(center));
        return new Matrix4f(new Matrix4d(linear).setTranslation(shift));
    }

    private static Matrix3d outer(Vector3dc column, Vector3dc row) {
        return new Matrix3d(
                column.mul(row.x(), new Vector3d()),
                column.mul(row.y(), new Vector3d()),
                column.mul(row.z(), new Vector3d()));
    }
}
