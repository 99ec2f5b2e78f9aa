package org.fakefur.gl.engine.internal;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.Trim;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintMeshBuilder;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Grooms, trims and unwraps a model's patches as one body, in the model's own space. */
public final class Tailor {
    /** A material with more of the vertices is the coat, whatever it is called. */
    private static final double LARGEST_BARE_SHARE = 0.25;

    private record BoneKey(Object skeleton, String name, int occurrence) {}

    private final Cut cut;
    private final List<Patch> patches;
    private final List<Matrix4fc> skins = new ArrayList<>();
    private final List<Matrix4fc> bodyFromMesh = new ArrayList<>();
    private final List<float[]> normals = new ArrayList<>();
    private final List<Outfit.Bone> bones = new ArrayList<>();
    private final Map<BoneKey, Integer> boneIndices = new HashMap<>();
    /** Where each patch starts among the body's vertices, and then their number. */
    private final int[] firsts;

    private final float[] positions;
    private final int[] indices;
    private final int[] joints;
    private final float[] weights;

    private Tailor(List<Patch> patches, Cut cut) {
        this.patches = patches;
        this.cut = cut;
        firsts = new int[patches.size() + 1];
        IntStream.range(0, patches.size())
                .forEach(i -> firsts[i + 1] = firsts[i] + patches.get(i).vertexCount());
        int count = firsts[patches.size()];
        positions = new float[3 * count];
        joints = new int[4 * count];
        weights = new float[4 * count];
        indices = IntStream.range(0, patches.size())
                .flatMap(i -> Arrays.stream(patches.get(i).indices()).map(index -> firsts[i] + index))
                .toArray();
        IntStream.range(0, patches.size()).forEach(this::gather);
    }

    public static Outfit fit(String name, List<Patch> patches, Cut cut) {
        return new Tailor(patches, cut).fit(name);
    }

    private void gather(int index) {
        Patch patch = patches.get(index);
        Checks.mesh(patch.positions(), patch.indices());
        skins.add(restingSkin(patch));
        Matrix4f toBody = patch.bodyFromNode().mul(skins.get(index), new Matrix4f());
        Matrix4f toMesh = toBody.invert(new Matrix4f());
        if (!toMesh.isFinite()) {
            throw new IllegalArgumentException(patch.name() + " is scaled to nothing; dress the model while it shows");
        }
        bodyFromMesh.add(toBody);
        normals.add(patch.normalsOrMade());
        System.arraycopy(
                transformed(patch.positions(), toBody::transformPosition),
                0,
                positions,
                3 * firsts[index],
                patch.positions().length);
        List<String> names = patch.bones().stream().map(Patch.Joint::name).toList();
        int[] bodyBones = names.isEmpty()
                ? new int[] {bone(new BoneKey(index, patch.name(), 0), index, -1, toMesh)}
                : IntStream.range(0, names.size())
                        .map(joint -> bone(
                                new BoneKey(
                                        List.of(patch.skeleton(), toBody),
                                        names.get(joint),
                                        Collections.frequency(names.subList(0, joint), names.get(joint))),
                                index,
                                joint,
                                toMesh))
                        .toArray();
        for (int slot = 0; slot < 4 * patch.vertexCount(); slot++) {
            float weight = names.isEmpty() ? 0.25f : patch.weights()[slot];
            int joint = names.isEmpty() || !(weight > 0) ? 0 : patch.joints()[slot];
            Checks.inRange("a vertex's joint", joint, 0, bodyBones.length - 1);
            joints[4 * firsts[index] + slot] = bodyBones[joint];
            weights[4 * firsts[index] + slot] = weight;
        }
        for (int at = 4 * firsts[index]; at < 4 * firsts[index + 1]; at += 4) {
            if (IntStream.range(at, at + 4).noneMatch(slot -> weights[slot] > 0)) {
                joints[at] = bone(new BoneKey(index, patch.name(), 0), index, -1, toMesh);
                weights[at] = 1;
            }
        }
    }

    private int bone(BoneKey key, int patch, int joint, Matrix4fc meshFromBody) {
        return boneIndices.computeIfAbsent(key, unused -> {
            bones.add(new Outfit.Bone(key.name(), patch, joint, meshFromBody));
            return bones.size() - 1;
        });
    }

    // Files turn and scale a whole mesh through its bones, so the bone with most skin says how the body stands.
    private Matrix4fc restingSkin(Patch patch) {
        Patch largest = patches.stream()
                .filter(other -> !other.bones().isEmpty() && other.skeleton().equals(patch.skeleton()))
                .max(Comparator.comparingInt(Patch::vertexCount))
                .orElse(patch);
        if (patch.bones().isEmpty()) {
            return new Matrix4f();
        }
        float[] sums = new float[largest.bones().size()];
        for (int slot = 0; slot < largest.joints().length; slot++) {
            sums[Math.max(0, Math.min(sums.length - 1, largest.joints()[slot]))] += largest.weights()[slot];
        }
        return largest.bones()
                .get(IntStream.range(0, sums.length)
                        .reduce(0, (best, joint) -> sums[joint] > sums[best] ? joint : best))
                .skinning();
    }

    private Outfit fit(String name) {
        float[] combs = cut.hasGrooming() ? groomed() : straight();
        float[] trims = trims();
        PaintMesh paintMesh = cut.hasFluids() ? paintMesh(name) : null;
        List<Fitted> fitted = IntStream.range(0, patches.size())
                .mapToObj(index -> fitted(index, combs, trims, paintMesh == null ? null : paintMesh.layout(index)))
                .toList();
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        transformed(positions, point -> {
            least.min(point);
            most.max(point);
        });
        return new Outfit(
                cut,
                fitted,
                List.copyOf(bones),
                paintMesh,
                least.lerp(most, 0.5f, new Vector3f()),
                least.distance(most) / 2);
    }

    private float[] groomed() {

        Map<String, Vector3f> places = new LinkedHashMap<>();
        Map<String, String> parents = new HashMap<>();
        for (int i = 0; i < patches.size(); i++) {
            for (Patch.Joint joint : patches.get(i).bones()) {
                Vector3f place = joint.inverseBind()
                        .invert(new Matrix4f())
                        .getTranslation(new Vector3f())
                        .mulPosition(bodyFromMesh.get(i));
                if (place.isFinite() && places.putIfAbsent(joint.name(), place) == null) {
                    parents.put(joint.name(), joint.parent());
                }
            }
        }
        List<String> names = List.copyOf(places.keySet());
        FloatBuffer floats = FloatBuffer.allocate(3 * names.size());
        places.values().forEach(place -> floats.put(place.x).put(place.y).put(place.z));
        return new Groom(positions, indices)
                .skeleton(
                        floats.array(),
                        names.stream()
                                .mapToInt(name -> name.equals(parents.get(name))
                                        ? -1
                                        : names.indexOf(parents.getOrDefault(name, "")))
                                .toArray())
                .axes(cut.forward(), cut.up())
                .toArray();
    }

    private float[] straight() {
        Vector3f back = cut.forward().normalize(-1, new Vector3f()).add(cut.up().normalize(-0.5f, new Vector3f()));
        return transformed(positions, comb -> comb.set(back));
    }

    private float[] trims() {
        Trim trim = new Trim(positions, indices);
        if (cut.hasGrooming()) {
            trim.shortenLikeAnAnimal(cut.forward(), cut.up()).bareSmallPieces().bareBones(joints, weights, bareBones());
            for (int i = 0; i < patches.size(); i++) {
                int count = patches.get(i).vertexCount();
                if (Trim.isUsuallyBare(patches.get(i).material())
                        && count <= LARGEST_BARE_SHARE * firsts[patches.size()]) {
                    trim.bareVertices(firsts[i], count);
                }
            }
        }
        return trim.toArray();
    }

    /** None if most bones have such a name, which is then the character's own. */
    private int[] bareBones() {
        int[] named = IntStream.range(0, bones.size())
                .filter(bone -> bones.get(bone).joint() >= 0
                        && Trim.isUsuallyBare(bones.get(bone).name()))
                .toArray();
        return 2 * named.length > bones.size() ? new int[0] : named;
    }

    private PaintMesh paintMesh(String name) {
        PaintMeshBuilder builder = PaintMesh.builder(name)
                .bones(bones.stream().map(Outfit.Bone::name).toList());
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            Matrix3f normalMatrix = bodyFromMesh.get(i).normal(new Matrix3f());
            builder.addPart(
                            slice(positions, i, 3),
                            transformed(
                                    normals.get(i),
                                    normal -> normal.mul(normalMatrix).div(Math.max(normal.length(), 1e-30f))),
                            patch.indices())
                    .skin(Arrays.copyOfRange(joints, 4 * firsts[i], 4 * firsts[i + 1]), slice(weights, i, 4));
            if (patch.uvs().length > 0) {
                builder.uvs(patch.uvs());
            }
        }
        return builder.build();
    }

    private Fitted fitted(int index, float[] combs, float[] trims, @Nullable UvAtlas layout) {
        Patch patch = patches.get(index);
        int[] sources = layout == null ? IntStream.range(0, patch.vertexCount()).toArray() : layout.sourceVertices();
        float[] paintUvs = layout == null ? new float[2 * sources.length] : layout.uvs();
        float[] extras = new float[4 * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(trims, 2 * (firsts[index] + sources[vertex]), extras, 4 * vertex, 2);
            System.arraycopy(paintUvs, 2 * vertex, extras, 4 * vertex + 2, 2);
        }
        Matrix4f toMesh = bodyFromMesh.get(index).invert(new Matrix4f());
        float[] ownCombs = transformed(
                slice(combs, index, 3), comb -> comb.mulDirection(toMesh).div(Math.max(comb.length(), 1e-30f)));
        return new Fitted(
                sources,
                layout == null ? patch.indices() : layout.indices(),
                Remapping.apply(normals.get(index), patch.vertexCount(), sources),
                Remapping.apply(ownCombs, patch.vertexCount(), sources),
                extras,
                bodyFromMesh.get(index),
                (float) Math.cbrt(Math.abs(skins.get(index).determinant3x3())));
    }

    private float[] slice(float[] values, int patch, int width) {
        return Arrays.copyOfRange(values, width * firsts[patch], width * firsts[patch + 1]);
    }

    private static float[] transformed(float[] triples, Consumer<Vector3f> change) {
        float[] changed = new float[triples.length];
        Vector3f vector = new Vector3f();
        for (int at = 0; at < triples.length; at += 3) {
            change.accept(vector.set(triples[at], triples[at + 1], triples[at + 2]));
            changed[at] = vector.x;
            changed[at + 1] = vector.y;
            changed[at + 2] = vector.z;
        }
        return changed;
    }
}
