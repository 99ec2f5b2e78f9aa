package org.fakefur.core.paint.internal;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** One character's pose, and the questions that need it. Its caller keeps it to one thread at a time. */
public final class Pose {
    // Chosen: how much a step along a ray counts beside one across it, and what facing away from it costs, as a share
    // of the body.
    private static final float ALONG_RAY = 0.15f;
    private static final float FACING_AWAY = 0.1f;
    /** Capsules this much wider hold the skin that stands out of them. */
    private static final float CAPSULE_SLACK = 1.6f;

    /** A bone that is scaled to less than this share of the largest is hidden. */
    private static final float HIDDEN_BELOW = 0.02f;
    /** A mark on shrunken skin grows at most this much on the mesh at rest, or it would spread over the parts that are not. */
    private static final float MOST_GROWTH = 1.5f;

    /** For what a morph stretches beyond its affine map. */
    private static final float MORPH_SLACK = 1.3f;

    private final PaintSurface surface;
    private final SkinSamples samples;
    /** From the mesh at rest to the world, less {@link #origin}, which keeps its precision far from the world's own. */
    private final Matrix4f[] bones;

    /** The same with no morphs, for the sample points, which are morphed exactly. */
    private final Matrix4f[] unmorphed;

    private final SampleMorphs morphs;
    private final float[] morphWeights;
    private final Matrix4f scratch = new Matrix4f();
    private boolean morphed;

    private final Vector3f origin = new Vector3f();
    private final Matrix4f turned = new Matrix4f();
    private float[] posedPositions = new float[0];
    private float[] posedNormals = new float[0];
    private boolean skinned;
    private final float[] boneAreas;
    /** Each is 0 for a hidden bone. */
    private final float[] scales;
    /** The mean over the skin that shows, or 0 if none does. NaN until it is needed. */
    private float bodyScale = Float.NaN;

    public Pose(PaintSurface surface) {
        this.surface = surface;
        samples = surface.samples;
        bones = Stream.generate(Matrix4f::new).limit(surface.mesh.boneCount()).toArray(Matrix4f[]::new);
        morphs = surface.morphs;
        morphWeights = new float[morphs.targets.size()];
        unmorphed = morphWeights.length == 0
                ? bones
                : Stream.generate(Matrix4f::new).limit(bones.length).toArray(Matrix4f[]::new);
        scales = new float[bones.length];
        boneAreas = new float[bones.length];
        for (int i = 0; i < samples.count; i++) {
            boneAreas[samples.joints[4 * i]] += samples.areas[i];
        }
    }

    /** With no skinning matrices or weights, the mesh is at rest. */
    public void set(Matrix4fc model, Matrix4fc[] skinning, float[] weights) {
        Checks.morphWeights(surface.name, weights, morphWeights.length);
        Checks.finite("the model matrix", model);
        boolean lacksOnlyUnskinned = skinning.length == bones.length - 1
                && surface.boneNames.get(skinning.length).equals(PaintSurface.UNSKINNED);
        if (skinning.length != 0 && skinning.length != bones.length && !lacksOnlyUnskinned) {
            throw new IllegalArgumentException(
                    surface.name + " has " + bones.length + " bones, but was given " + skinning.length + " matrices");
        }
        for (int bone = 0; bone < skinning.length; bone++) {
            if (!skinning[bone].isFinite()) {
                Checks.finite("the matrix of bone " + bone + " (" + surface.boneNames.get(bone) + ")", skinning[bone]);
            }
        }
        Arrays.fill(morphWeights, 0);
        System.arraycopy(weights, 0, morphWeights, 0, weights.length);
        morphed = false;
        for (float weight : weights) {
            morphed |= weight != 0;
        }
        model.getTranslation(origin);
        turned.set(model).setTranslation(0, 0, 0);
        for (int bone = 0; bone < bones.length; bone++) {
            if (bone >= skinning.length) {
                bones[bone].set(turned);
            } else {
                turned.mul0(skinning[bone], bones[bone]);
            }
            if (morphed) {
                unmorphed[bone].set(bones[bone]).mul0(morphs.affine(bone, morphWeights, scratch), bones[bone]);
            }
        }
        skinned = false;
        bodyScale = Float.NaN;
    }

    /** Whether it is scaled to nothing, or nearly. */
    public boolean isHidden(int bone) {
        return bodyScale() == 0 || scales[bone] == 0;
    }

    /** From the mesh at rest to the world. */
    public Matrix4x3d bone(int bone, Matrix4x3d dest) {
        Matrix4f own = bones[bone];
        return dest.set(
                own.m00(),
                own.m01(),
                own.m02(),
                own.m10(),
                own.m11(),
                own.m12(),
                own.m20(),
                own.m21(),
                own.m22(),
                (double) own.m30() + origin.x,
                (double) own.m31() + origin.y,
                (double) own.m32() + origin.z);
    }

    /** Writes the matrix that poses the skin at a sample point. Returns its scale, or 0 if it is hidden. */
    float around(int sample, Matrix4f dest) {
        blend(bones, sample, dest);
        return isHidden(samples.joints[4 * sample]) ? 0 : Math.max(scale(dest), bodyScale() / MOST_GROWTH);
    }

    public Vector3f center() {
        Vector3f sum = new Vector3f();
        surface.capsules.forEach(capsule -> sum.add(
                bones[capsule.bone()].transformPosition(capsule.from().lerp(capsule.to(), 0.5f, new Vector3f()))));
        return sum.div((float) surface.capsules.size()).add(origin);
    }

    /** {@code direction} is unit. */
    public @Nullable Contact raycast(Vector3fc start, Vector3fc direction, float reach) {
        Vector3f local = start.sub(origin, new Vector3f());
        float within = Math.min(reach, Float.MAX_VALUE);
        if (!morphed && toCapsules(local, direction, CAPSULE_SLACK) > within) {
            return null;
        }
        Contact crossing = crossing(local, direction, within);
        if (crossing != null) {
            return crossing;
        }
        double distance = toCapsules(local, direction, 1);
        return distance <= within ? onSkin(local.fma((float) distance, direction), direction, -1) : null;
    }

    public @Nullable Contact touch(Vector3fc center, float radius) {
        Vector3f local = center.sub(origin, new Vector3f());
        for (Capsule capsule : surface.capsules) {
            if (radius(capsule) > 0
                    && Capsule.nearestOnAxis(
                                            end(capsule, capsule.from()),
                                            end(capsule, capsule.to()),
                                            local,
                                            new Vector3f())
                                    .distance(local)
                            <= radius + radius(capsule)) {
                return onSkin(local, new Vector3f(), -1);
            }
        }
        return null;
    }

    /** {@code direction} is unit or zero, and {@code bone} is -1 for any. */
    public Contact locate(Vector3fc point, Vector3fc direction, int bone) {
        return onSkin(point.sub(origin, new Vector3f()), direction, bone);
    }

    /** For each bone, the row that gives a rest position's depth under a level, in widths of the level's edge. */
    public float[] depthsUnder(Vector3fc point, Vector3fc up, float edgeShare) {
        float edge = Math.max(edgeShare * size(), 1e-20f);
        Vector4f plane = new Vector4f(up, -up.dot(point.sub(origin, new Vector3f()))).div(-edge);
        return rows(-1000, bone -> new Vector4f(plane).mulTranspose(bone));
    }

    /** For each bone, the row that gives how squarely a rest normal faces a unit direction, times {@code gain} and plus {@code offset}. */
    public float[] facings(Vector3fc direction, float gain, float offset) {
        return rows(-3, bone -> {
            Vector3f turnedBack = direction.mulTransposeDirection(bone, new Vector3f());
            return new Vector4f(
                    turnedBack.div(Math.max(turnedBack.length(), 1e-20f)).mul(gain), offset);
        });
    }

    // A hidden bone gets a constant that is well out of the fluid.
    private float[] rows(float hidden, Function<Matrix4fc, Vector4f> rowOfBone) {
        float[] rows = new float[4 * bones.length];
        for (int bone = 0; bone < bones.length; bone++) {
            Vector4f row = rowOfBone.apply(bones[bone]);
            if (isHidden(bone) || !row.isFinite()) {
                row.set(0, 0, 0, hidden);
            }
            for (int i = 0; i < 4; i++) {
                rows[4 * bone + i] = Math.max(-1e20f, Math.min(1e20f, row.get(i)));
            }
        }
        return rows;
    }

    private double toCapsules(Vector3fc start, Vector3fc direction, float widening) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Capsule capsule : surface.capsules) {
            float radius = widening * radius(capsule);
            if (radius > 0) {
                nearest = Math.min(
                        nearest,
                        Capsule.entry(
                                end(capsule, capsule.from()), end(capsule, capsule.to()), radius, start, direction));
            }
        }
        return nearest;
    }

    // Each sample is a disc that overlaps its neighbours.
    private @Nullable Contact crossing(Vector3fc start, Vector3fc direction, float reach) {
        skin();
        float nearest = reach;
        int best = -1;
        Vector3f offset = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int i = 0; i < samples.count; i++) {
            float facing = Triples.get(posedNormals, i, normal).dot(direction);
            float distance = Triples.get(posedPositions, i, offset).sub(start).dot(normal) / facing;
            // A posed normal is as long as its bones' scale.
            if (facing < 0
                    && !isHidden(samples.joints[4 * i])
                    && distance >= 0
                    && distance < nearest
                    && offset.fma(-distance, direction).lengthSquared() < samples.areas[i] * normal.lengthSquared()) {
                nearest = distance;
                best = i;
            }
        }
        if (best < 0) {
            return null;
        }
        start.fma(nearest, direction, offset);
        // A morph's wider discs stand off curved skin, so the first to be met is seldom the nearest.
        return morphed ? onSkin(offset, direction, -1) : slidFrom(best, offset, new Vector3f());
    }

    // The nearest sample, then along its tangent plane: exact where bones blend, which one bone's inverse is not.
    private Contact onSkin(Vector3fc point, Vector3fc direction, int bone) {
        skin();
        boolean restricted = bone >= 0 && !isHidden(bone) && samples.firstOfBone[bone] < samples.firstOfBone[bone + 1];
        int best = restricted ? samples.firstOfBone[bone] : 0;
        int end = restricted ? samples.firstOfBone[bone + 1] : samples.count;
        float penalty = FACING_AWAY * size();
        float least = Float.POSITIVE_INFINITY;
        Vector3f offset = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int i = best; i < end; i++) {
            float along = Triples.get(posedPositions, i, offset).sub(point).dot(direction);
            float cost = offset.fma(-along, direction).length()
                    + ALONG_RAY * Math.abs(along)
                    + (Triples.get(posedNormals, i, normal).dot(direction) > 0 ? penalty : 0);
            if (cost < least && !isHidden(samples.joints[4 * i])) {
                least = cost;
                best = i;
            }
        }
        return slidFrom(best, point, direction);
    }

    private Contact slidFrom(int best, Vector3fc point, Vector3fc direction) {
        Vector3f found = Triples.get(posedPositions, best, new Vector3f());
        Vector3f normal = Triples.get(posedNormals, best, new Vector3f());
        normal.div(Math.max(normal.length(), 1e-20f));
        Vector3f offset = point.sub(found, new Vector3f());
        if (normal.dot(direction) < -0.2f) {
            offset.fma(-offset.dot(normal) / normal.dot(direction), direction);
        } else {
            offset.fma(-offset.dot(direction), direction).fma(-offset.dot(normal), normal);
        }
        Matrix4f worldFromRest = blend(bones, best, new Matrix4f());
        Matrix3f restFromWorld = new Matrix3f(worldFromRest).invert();
        if (!restFromWorld.isFinite() || bodyScale() == 0) {
            restFromWorld.zero();
        }
        float slide = offset.mul(restFromWorld, new Vector3f()).length();
        offset.mul(Math.min(1, 1.5f * (float) Math.sqrt(samples.areas[best]) / Math.max(slide, 1e-30f)));
        return new Contact(
                surface,
                samples.joints[4 * best],
                best,
                Triples.get(samples.positions, best, new Vector3f()).add(offset.mul(restFromWorld, new Vector3f())),
                Triples.get(samples.normals, best, new Vector3f()),
                restFromWorld,
                bodyScale() == 0 ? 0 : 1 / Math.max(scale(worldFromRest), bodyScale() / MOST_GROWTH),
                found.add(offset).add(origin));
    }

    private void skin() {
        if (skinned) {
            return;
        }
        if (posedPositions.length == 0) {
            posedPositions = new float[3 * samples.count];
            posedNormals = new float[3 * samples.count];
        }
        Matrix4f blend = new Matrix4f();
        Vector3f vector = new Vector3f();
        Vector3f change = new Vector3f();
        float[] changes = new float[morphed ? Morph.FLOATS * samples.count : 0];
        if (morphed) {
            Morph.blend(morphs.targets, morphWeights, changes);
        }
        for (int i = 0; i < samples.count; i++) {
            blend(morphed ? unmorphed : bones, i, blend);
            Triples.get(samples.positions, i, vector).add(morphed ? Triples.get(changes, 2 * i, change) : change);
            Triples.put(vector.mulPosition(blend), posedPositions, i);
            Triples.get(samples.normals, i, vector).add(morphed ? Triples.get(changes, 2 * i + 1, change) : change);
            // Where a morph has stretched the skin, a point stands for more of it.
            Triples.put(
                    Triples.unit(vector)
                            .mul(morphed ? stretch(samples.joints[4 * i]) : 1)
                            .mulDirection(blend),
                    posedNormals,
                    i);
        }
        skinned = true;
    }

    private float stretch(int bone) {
        Vector3f sizes = morphs.affine(bone, morphWeights, scratch).getScale(new Vector3f());
        return MORPH_SLACK * sizes.get(sizes.maxComponent());
    }

    private Matrix4f blend(Matrix4f[] matrices, int sample, Matrix4f dest) {
        dest.zero();
        for (int slot = 4 * sample; slot < 4 * sample + 4 && samples.weights[slot] > 0; slot++) {
            dest.fma4x3(matrices[samples.joints[slot]], samples.weights[slot]);
        }
        return dest;
    }

    private Vector3f end(Capsule capsule, Vector3fc rest) {
        return bones[capsule.bone()].transformPosition(rest, new Vector3f());
    }

    private float radius(Capsule capsule) {
        return isHidden(capsule.bone()) ? 0 : capsule.radius() * scales[capsule.bone()];
    }

    /** The diagonal of the mesh at rest, in the world. */
    public float size() {
        return Math.max(surface.size * bodyScale(), 1e-20f);
    }

    public float bodyScale() {
        if (Float.isNaN(bodyScale)) {
            float largest = 0;
            for (int bone = 0; bone < bones.length; bone++) {
                scales[bone] = scale(bones[bone]);
                largest = boneAreas[bone] > 0 ? Math.max(largest, scales[bone]) : largest;
            }
            double sum = 0;
            double area = 0;
            for (int bone = 0; bone < bones.length; bone++) {
                scales[bone] = scales[bone] > HIDDEN_BELOW * largest ? scales[bone] : 0;
                sum += scales[bone] * boneAreas[bone];
                area += scales[bone] > 0 ? boneAreas[bone] : 0;
            }
            bodyScale = area > 0 ? (float) (sum / area) : 0;
        }
        return bodyScale;
    }

    private static float scale(Matrix4fc matrix) {
        float scale = (float) Math.cbrt(Math.abs(matrix.determinant3x3()));
        return Float.isFinite(scale) ? scale : 0;
    }
}
