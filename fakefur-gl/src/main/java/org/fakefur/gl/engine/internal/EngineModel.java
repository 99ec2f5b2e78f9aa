package org.fakefur.gl.engine.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** An engine's parts as one mesh, with one list of bones, in the model's own space. Copies of a dressed model share it. Immutable. */
public final class EngineModel {
    /** One of the body's bones, as a joint of a part, or -1 for a part's own node. */
    record Bone(String name, int part, int joint, Matrix4fc meshFromBody) {}

    /** One of the body's morph targets, as one of a part's. */
    record Target(int part, int target) {}

    private record BoneKey(Object skeleton, String name, int occurrence) {}

    public final DressingSettings settings;

    final FurMesh mesh;
    final List<Bone> bones = new ArrayList<>();
    final List<Target> targets = new ArrayList<>();
    /** For each part, the body's bone for each of its joints, and then that for its node or -1. */
    final List<int[]> bonesOfPart = new ArrayList<>();

    private final BitSet withTangents = new BitSet();
    private final BitSet leftToEngine = new BitSet();
    private final Map<BoneKey, Integer> boneIndices = new HashMap<>();
    private final Map<String, Vector3f> jointPlaces = new LinkedHashMap<>();
    private final Map<String, String> jointParents = new HashMap<>();

    public EngineModel(String name, List<EnginePart> parts, DressingSettings settings) {
        this.settings = settings;
        FurMeshBuilder builder = FurMesh.builder(name)
                .groomed(settings.hasGrooming())
                .trimmed(settings.hasGrooming())
                .paintable(settings.hasFluids());
        Optional.ofNullable(settings.groom()).ifPresent(builder::groom);
        builder.axes(settings.forward(), settings.up());
        settings.regions().forEach(region -> builder.region(region.name(), region.place()));
        boolean hasSolidParts = parts.stream().anyMatch(part -> !part.isSeeThrough());
        for (int index = 0; index < parts.size(); index++) {
            leftToEngine.set(index, hasSolidParts && parts.get(index).isSeeThrough());
            add(builder, parts.get(index), index, restingSkin(parts, parts.get(index)));
        }
        List<String> names = List.copyOf(jointPlaces.keySet());
        float[] places = new float[3 * names.size()];
        IntStream.range(0, names.size())
                .forEach(
                        joint -> Triples.put(Objects.requireNonNull(jointPlaces.get(names.get(joint))), places, joint));
        int[] parents = names.stream()
                .mapToInt(joint -> joint.equals(jointParents.get(joint))
                        ? -1
                        : names.indexOf(jointParents.getOrDefault(joint, "")))
                .toArray();
        mesh = builder.bones(bones.stream().map(Bone::name).toList())
                .skeleton(places, parents)
                .build();
        // Its keys are the engine's objects.
        boneIndices.clear();
    }

    /** For a part with no bones. */
    public Matrix4fc meshFromBody(int part) {
        return bones.get(bonesOfPart.get(part)[0]).meshFromBody();
    }

    /** Such a part keeps its material, but still takes hits. */
    public boolean isLeftToEngine(int part) {
        return leftToEngine.get(part);
    }

    /** Whether a normal map is read along the engine's tangents, rather than along the UVs. */
    public boolean hasTangents(int part) {
        return withTangents.get(part);
    }

    private void add(FurMeshBuilder builder, EnginePart part, int index, Matrix4fc skin) {
        Matrix4f toBody = part.bodyFromNode().mul(skin, new Matrix4f());
        Matrix4f toMesh = toBody.invert(new Matrix4f());
        if (!toMesh.isFinite()) {
            throw new IllegalArgumentException(part.name() + " is scaled to nothing; dress the model while it shows");
        }
        Matrix3f normalMatrix = toBody.normal(new Matrix3f());
        builder.addPart(
                        Triples.changed(part.positions(), toBody::transformPosition),
                        Triples.changed(part.normals(), normalMatrix::transform),
                        part.indices())
                .name(part.material());
        if (isLeftToEngine(index)) {
            builder.leftToHost();
        }
        if (part.tangents().length > 0) {
            builder.tangents(inBody(part.tangents(), toBody));
            withTangents.set(index);
        }
        if (part.uvs().length > 0) {
            // Outside 0..1, so that the paint still gets an atlas, as saves expect.
            builder.uvs(mended(part.uvs(), uv -> Double.isFinite(uv) ? uv : -1));
        }
        if (part.colors().length > 0) {
            builder.colors(mended(part.colors(), channel -> channel > 0 ? Math.min(channel, 1) : 0));
        }
        for (int target = 0; target < part.morphs().size(); target++) {
            builder.morph(index + "/" + target, Triples.changed(part.morphs().get(target), toBody::transformDirection));
            targets.add(new Target(index, target));
        }
        addSkin(builder, part, index, toBody, toMesh);
        for (EnginePart.Joint joint : part.bones()) {
            Vector3f place = joint.inverseBind()
                    .invert(new Matrix4f())
                    .getTranslation(new Vector3f())
                    .mulPosition(toBody);
            if (place.isFinite() && jointPlaces.putIfAbsent(joint.name(), place) == null) {
                jointParents.put(joint.name(), joint.parent());
            }
        }
    }

    private static float[] inBody(float[] tangents, Matrix4fc toBody) {
        float[] turned = new float[tangents.length];
        Vector3f tangent = new Vector3f();
        for (int at = 0; at < turned.length; at += 4) {
            toBody.transformDirection(tangent.set(tangents[at], tangents[at + 1], tangents[at + 2]))
                    .normalize();
            for (int axis = 0; axis < 3; axis++) {
                turned[at + axis] = tangent.isFinite() ? tangent.get(axis) : 0;
            }
            turned[at + 3] = tangents[at + 3] * toBody.determinant3x3() < 0 ? -1 : 1;
        }
        return turned;
    }

    // An engine draws stray values that the builder would refuse, and its user has no arrays to correct.
    private static float[] mended(float[] values, DoubleUnaryOperator mend) {
        float[] mended = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            mended[i] = (float) mend.applyAsDouble(values[i]);
        }
        return mended;
    }

    // Saves name these joints and weights, so they must stay just as they are.
    private void addSkin(FurMeshBuilder builder, EnginePart part, int index, Matrix4fc toBody, Matrix4fc toMesh) {
        List<String> names = part.bones().stream().map(EnginePart.Joint::name).toList();
        int[] own = new int[names.size() + 1];
        for (int joint = 0; joint < names.size(); joint++) {
            int occurrence = Collections.frequency(names.subList(0, joint), names.get(joint));
            own[joint] = bone(
                    new BoneKey(List.of(part.skeleton(), toBody), names.get(joint), occurrence), index, joint, toMesh);
        }
        BoneKey node = new BoneKey(index, part.name(), 0);
        int[] joints = new int[4 * part.vertexCount()];
        float[] weights = new float[joints.length];
        for (int slot = 0; slot < joints.length; slot++) {
            weights[slot] = names.isEmpty() ? 0.25f : part.weights()[slot];
            int joint = names.isEmpty() || !(weights[slot] > 0) ? 0 : part.joints()[slot];
            Checks.inRange("a vertex's joint", joint, 0, Math.max(0, names.size() - 1));
            joints[slot] = names.isEmpty() ? bone(node, index, -1, toMesh) : own[joint];
        }
        for (int at = 0; at < joints.length; at += 4) {
            if (IntStream.range(at, at + 4).noneMatch(slot -> weights[slot] > 0)) {
                joints[at] = bone(node, index, -1, toMesh);
                weights[at] = 1;
            }
        }
        own[names.size()] = boneIndices.getOrDefault(node, -1);
        bonesOfPart.add(own);
        builder.skin(joints, weights);
    }

    private int bone(BoneKey key, int part, int joint, Matrix4fc meshFromBody) {
        return boneIndices.computeIfAbsent(key, unused -> {
            bones.add(new Bone(key.name(), part, joint, meshFromBody));
            return bones.size() - 1;
        });
    }

    // Files turn and scale a whole mesh through its bones, so the bone with most skin says how the body stands.
    private static Matrix4fc restingSkin(List<EnginePart> parts, EnginePart part) {
        if (part.bones().isEmpty()) {
            return new Matrix4f();
        }
        EnginePart largest = parts.stream()
                .filter(other -> !other.bones().isEmpty() && other.skeleton().equals(part.skeleton()))
                .max(Comparator.comparingInt(EnginePart::vertexCount))
                .orElse(part);
        float[] sums = new float[largest.bones().size()];
        for (int slot = 0; slot < largest.joints().length; slot++) {
            sums[Math.max(0, Math.min(sums.length - 1, largest.joints()[slot]))] += largest.weights()[slot];
        }
        return largest.bones()
                .get(IntStream.range(0, sums.length)
                        .reduce(0, (best, joint) -> sums[joint] > sums[best] ? joint : best))
                .skinning();
    }
}
