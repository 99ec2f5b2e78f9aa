package org.fakefur.core.body;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fakefur.core.body.internal.BrushedMesh;
import org.fakefur.core.body.internal.IndexList;
import org.fakefur.core.body.internal.MeshPreparation;
import org.fakefur.core.body.internal.MeshSettings;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.Trim;
import org.fakefur.core.paint.internal.PaintSurface;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * Collects an animal's meshes, at rest and in one space. The calls from {@link #name} to {@link #leftToHost} describe the part that was added last.
 * Arrays are copied, and a bad one is refused with its part, its name and the place in it. Not thread-safe.
 */
public final class FurMeshBuilder {
    private final MeshSettings settings;
    private final Map<String, FurRegion> regions = new LinkedHashMap<>();

    FurMeshBuilder(String name) {
        settings = new MeshSettings(Objects.requireNonNull(name, "name"));
    }

    /** Adds a mesh: three floats of position and of normal for each vertex, and three indices for each triangle. Empty normals are made. */
    public FurMeshBuilder addPart(float[] positions, float[] normals, int[] indices) {
        String part = settings.name + ", part " + settings.parts.size();
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException(part + ": positions and indices must come in threes, but there are "
                    + positions.length + " and " + indices.length);
        }
        PartData added = new PartData(checked(part, "positions", positions, 3, positions.length / 3), indices.clone());
        for (int at = 0; at < indices.length; at++) {
            if (indices[at] < 0 || indices[at] >= added.vertexCount()) {
                throw new IllegalArgumentException(part + ": indices[" + at + "] is " + indices[at] + ", but there are "
                        + added.vertexCount() + " vertices");
            }
        }
        if (normals.length > 0) {
            added.arrays.put(VertexData.NORMALS, checked(part, "normals", normals, 3, added.vertexCount()));
        }
        settings.parts.add(added);
        return this;
    }

    /** Names the part, usually after its material. A small part with a name such as "Eye" is bare. */
    public FurMeshBuilder name(String name) {
        last().name = Objects.requireNonNull(name, "name");
        return this;
    }

    /** Two floats for each vertex, for the material's maps. They hold the paint too, if they lie in 0..1 and no two places share any. */
    public FurMeshBuilder uvs(float[] uvs) {
        return set(VertexData.UVS, "uvs", uvs);
    }

    /** Four floats for each vertex, with the handedness in w. Without them, tangent space comes from the UVs. */
    public FurMeshBuilder tangents(float[] tangents) {
        return set(VertexData.TANGENTS, "tangents", tangents);
    }

    /** A linear colour for each vertex, as three floats from 0 to 1, or four of which the last is not read. It multiplies the material's. */
    public FurMeshBuilder colors(float[] colors) {
        int width = colors.length == 4 * last().vertexCount() ? 4 : 3;
        float[] given = checked("colors", colors, width);
        float[] rgb = new float[3 * last().vertexCount()];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = share("colors", given, i / 3 * width + i % 3);
        }
        last().arrays.put(VertexData.COLORS, rgb);
        return this;
    }

    /** Four indices into {@link #bones} and four weights for each vertex. A vertex with no weight, or a part with none, stays where it is. */
    public FurMeshBuilder skin(int[] joints, float[] weights) {
        float[] shares = checked("weights", weights, 4);
        checkLength(lastName(), "joints", joints.length, 4, last().vertexCount());
        float[] indices = new float[joints.length];
        for (int slot = 0; slot < joints.length; slot++) {
            shares[slot] = Math.max(0, shares[slot]);
            // Exporters leave any index beside a zero weight.
            indices[slot] = shares[slot] > 0 ? (float) joints[slot] : 0;
        }
        last().arrays.put(VertexData.JOINTS, indices);
        last().arrays.put(VertexData.WEIGHTS, shares);
        return this;
    }

    /**
     * Adds a morph target: three floats of offset for each vertex. Its normals are worked out. Targets of one name in several parts share a weight, and
     * weights are in the order in which the names first came.
     */
    public FurMeshBuilder morph(String name, float[] offsets) {
        float[] own = checked("the offsets of morph \"" + name + "\"", offsets, 3);
        if (last().offsets.containsKey(settings.morphNames.indexOf(name))) {
            throw new IllegalArgumentException(
                    lastName() + " has a morph called \"" + name + "\" already; give each its own name");
        }
        if (!settings.morphNames.contains(name)) {
            settings.morphNames.add(name);
        }
        last().offsets.put(settings.morphNames.indexOf(name), own);
        return this;
    }

    /** Combs the part yourself: a direction of three floats for each vertex. */
    public FurMeshBuilder combs(float[] combs) {
        return set(VertexData.COMBS, "combs", combs);
    }

    /** Trims the part yourself. Each vertex has two floats from 0 to 1: the share of the hair's length, and the share of hairs that grow. */
    public FurMeshBuilder trims(float[] trims) {
        float[] shares = checked("trims", trims, 2);
        for (int at = 0; at < shares.length; at++) {
            shares[at] = share("trims", shares, at);
        }
        last().arrays.put(VertexData.TRIMS, shares);
        return this;
    }

    /** Offers other UVs than {@link #uvs} for the paint, such as a light map's, on the same terms. */
    public FurMeshBuilder paintUvs(float[] uvs) {
        return set(VertexData.PAINT_UVS, "paintUvs", uvs);
    }

    /**
     * Adds a coarser list of triangles for the distance, such as meshoptimizer makes. It uses the vertices of the part's own triangles, and is drawn once its error is under a pixel.
     *
     * @param error how far it strays from the part's own surface, in the units of the positions
     */
    public FurMeshBuilder coarser(int[] indices, float error) {
        Checks.inRange(lastName() + ": the error of a coarser list", error, 0, Float.MAX_VALUE);
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException(
                    lastName() + ": a coarser list's indices must come in threes, but there are " + indices.length);
        }
        BitSet used = new BitSet();
        Arrays.stream(last().indices).forEach(used::set);
        for (int at = 0; at < indices.length; at++) {
            if (indices[at] < 0 || !used.get(indices[at])) {
                throw new IllegalArgumentException(lastName() + ": a coarser list's indices[" + at + "] is "
                        + indices[at] + ", which none of the part's own triangles uses");
            }
        }
        last().coarser.add(new IndexList(indices.clone(), error));
        last().coarser.sort(Comparator.comparingDouble(IndexList::error));
        return this;
    }

    /** The host draws this part itself, such as eyes or a saddle. It still takes hits and hides the sky, and hair is short around it. */
    public FurMeshBuilder leftToHost() {
        last().leftToHost = true;
        return this;
    }

    /** Names 1 to 1,024 bones, in the order of a pose's matrices. A skinned mesh needs this. Skin on a bone with a name such as "tongue" is bare. */
    public FurMeshBuilder bones(List<String> names) {
        Checks.inRange("the number of bones", names.size(), 1, PaintSurface.MOST_BONES);
        settings.boneNames = List.copyOf(names);
        return this;
    }

    /** Lines the hair up with a skeleton: three floats for each joint's place on the mesh at rest, and its parent or -1. */
    public FurMeshBuilder skeleton(float[] jointPositions, int[] parents) {
        float[] places = checked(settings.name, "jointPositions", jointPositions, 3, parents.length);
        for (int joint = 0; joint < parents.length; joint++) {
            Checks.inRange(settings.name + ": parents[" + joint + "]", parents[joint], -1, parents.length - 1);
        }
        settings.jointPositions = places;
        settings.jointParents = parents.clone();
        return this;
    }

    /**
     * Gives the skinning matrices of any pose in which the animal stands. Many files turn and scale the whole mesh through its bones. With this, the
     * hair still has its size, and {@link #axes} are those of the posed animal.
     */
    public FurMeshBuilder standing(Matrix4fc[] bones) {
        for (int bone = 0; bone < bones.length; bone++) {
            Checks.finite(settings.name + ": the matrix of standing bone " + bone, bones[bone]);
        }
        settings.standingBones =
                Arrays.stream(bones).<Matrix4fc>map(Matrix4f::new).toList();
        return this;
    }

    /** Says which way the animal faces, for grooming and trimming. The default is +z, with +y up, as in glTF. */
    public FurMeshBuilder axes(Vector3fc forward, Vector3fc up) {
        Checks.direction("forward", forward.x(), forward.y(), forward.z());
        Checks.direction("up", up.x(), up.y(), up.z());
        settings.forward.set(forward);
        settings.up.set(up);
        return this;
    }

    /** On by default: hair runs from the nose to the tail and down the limbs. Off, it follows the material's comb. */
    public FurMeshBuilder groomed(boolean on) {
        settings.grooms = on;
        return this;
    }

    /** Turns grooming on and changes it, such as with a stroke. It runs in {@link #build}. */
    public FurMeshBuilder groom(Consumer<Groom> change) {
        settings.groomChanges.add(Objects.requireNonNull(change, "change"));
        return groomed(true);
    }

    /**
     * Applies a groom's strokes, after all other grooming and trimming, and adds its regions. It also sets the {@link #axes}, so if you have turned the
     * mesh yourself, give those afterwards. It turns {@link #trimmed trimming} off if the groom was made without.
     */
    public FurMeshBuilder groom(FurGroom groom) {
        settings.groom = groom.data;
        settings.trims &= groom.data.trimmed();
        return axes(groom.forward(), groom.up());
    }

    /** On by default: the face and paws are short, and what is shaped or named like eyes, teeth and claws is bare. Turn it off if you have length and mask maps. */
    public FurMeshBuilder trimmed(boolean on) {
        settings.trims = on;
        return this;
    }

    /** Trims further, such as by baring a sphere. It runs in {@link #build}, on the vertices of all parts in their order. */
    public FurMeshBuilder trim(Consumer<Trim> change) {
        settings.trimChanges.add(Objects.requireNonNull(change, "change"));
        return this;
    }

    /** Bares the parts and the bones whose names pass. */
    public FurMeshBuilder bare(Predicate<String> names) {
        settings.bareNames.add(Objects.requireNonNull(names, "names"));
        return this;
    }

    /** Names a place for another coat, up to {@link FurRegion#MAX_PER_MESH} of them. A name that it has already gains the place. */
    public FurMeshBuilder region(String name, FurRegion place) {
        if (!regions.containsKey(Objects.requireNonNull(name, "name")) && regions.size() == FurRegion.MAX_PER_MESH) {
            throw new IllegalArgumentException(
                    settings.name + " cannot have the region \"" + name + "\": a mesh has at most "
                            + FurRegion.MAX_PER_MESH + ", and it has " + String.join(", ", regions.keySet()));
        }
        regions.merge(name, Objects.requireNonNull(place, "place"), FurRegion::plus);
        return this;
    }

    /** On by default: sky light is dimmed where the body at rest hides the sky. Turn it off if your colour map has that painted in. */
    public FurMeshBuilder skyOcclusion(boolean on) {
        settings.bakesSky = on;
        return this;
    }

    /** On by default. Off, it takes no fluids, and is quicker to build. */
    public FurMeshBuilder paintable(boolean on) {
        settings.paintable = on;
        return this;
    }

    /**
     * Prepares the mesh, always to the same result. That takes about a second for 30,000 triangles.
     *
     * @throws IllegalArgumentException if it has no triangles, a joint is not one of the bones, a region is not on it, or its groom is for another shape
     */
    public FurMesh build() {
        if (settings.parts.stream().allMatch(part -> part.indices.length == 0)) {
            throw new IllegalArgumentException(settings.name + " has no triangles; call addPart");
        }
        int bones = settings.boneNames.size();
        for (int part = 0; part < settings.parts.size(); part++) {
            int[] joints = settings.parts.get(part).joints();
            for (int slot = 0; slot < joints.length; slot++) {
                if (joints[slot] < 0 || joints[slot] >= bones) {
                    throw new IllegalArgumentException(settings.describe(part) + ": joints[" + slot + "] is "
                            + joints[slot] + ", but " + bones + " bones are named; name them all with bones()");
                }
            }
        }
        if (!settings.standingBones.isEmpty() && settings.standingBones.size() != bones) {
            throw new IllegalArgumentException(settings.name + " has " + bones + " bones, but its standing pose has "
                    + settings.standingBones.size() + " matrices");
        }
        FurRegion.store(regions, settings);
        return new FurMesh(BrushedMesh.of(MeshPreparation.prepare(settings), settings));
    }

    private FurMeshBuilder set(VertexData data, String array, float[] values) {
        last().arrays.put(data, checked(array, values, data.width));
        return this;
    }

    // Exporters overshoot a little. Anything more was probably given from 0 to 255.
    private float share(String array, float[] values, int at) {
        if (values[at] < -0.01f || values[at] > 2) {
            throw Checks.refusal(lastName() + ": " + array + "[" + at + "]", "from 0 to 1", values[at]);
        }
        return Math.max(0, Math.min(1, values[at]));
    }

    private float[] checked(String array, float[] values, int width) {
        int count = last().vertexCount();
        return checked(lastName(), array, values, width, count);
    }

    private static float[] checked(String part, String array, float[] values, int width, int count) {
        checkLength(part, array, values.length, width, count);
        for (int at = 0; at < values.length; at++) {
            if (!Float.isFinite(values[at])) {
                throw Checks.refusal(part + ": " + array + "[" + at + "]", "a finite number", values[at]);
            }
        }
        return values.clone();
    }

    private static void checkLength(String part, String array, int length, int width, int count) {
        if (length != width * count) {
            throw new IllegalArgumentException(part + ": " + array + " must have " + width * count + " values, " + width
                    + " for each of " + count + ", but has " + length);
        }
    }

    private String lastName() {
        return settings.describe(settings.parts.size() - 1);
    }

    private PartData last() {
        if (settings.parts.isEmpty()) {
            throw new IllegalStateException("there is no part yet; call addPart first");
        }
        return settings.parts.get(settings.parts.size() - 1);
    }
}
