package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Remapping;
import org.fakefur.gl.engine.internal.Blending;
import org.fakefur.gl.engine.internal.EnginePart;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** The vertices that one part uses of the engine's interleaved mesh. */
final class PartMesh {
    private final DressedInstance.Part part;
    private final String name;
    private final VertexAttributes layout;
    private final int stride;
    private final float[] vertices;
    private final int[] indices;
    private final List<VertexAttribute> boneWeights;

    PartMesh(DressedInstance.Part part) {
        this.part = part;
        MeshPart range = part.part().meshPart;
        name = Objects.requireNonNullElse(part.node().id, "body");
        layout = range.mesh.getVertexAttributes();
        stride = layout.vertexSize / Float.BYTES;
        float[] all = range.mesh.getVertices(new float[stride * range.mesh.getNumVertices()]);
        short[] shorts = new short[range.mesh.getNumIndices()];
        if (shorts.length > 0) {
            range.mesh.getIndices(shorts);
        }
        int[] used = IntStream.range(range.offset, range.offset + range.size / 3 * 3)
                .map(i -> shorts.length == 0 ? i : shorts[i] & 0xFFFF)
                .toArray();
        int[] kept = Arrays.stream(used).distinct().sorted().toArray();
        vertices = Remapping.apply(all, range.mesh.getNumVertices(), kept);
        indices = Arrays.stream(used)
                .map(index -> Arrays.binarySearch(kept, index))
                .toArray();
        boneWeights = part.isSkinned()
                ? attributes()
                        .filter(attribute -> attribute.usage == Usage.BoneWeight)
                        .toList()
                : List.of();
        check();
    }

    EnginePart read() {
        int count = vertices.length / stride;
        int[] joints = new int[boneWeights.isEmpty() ? 0 : 4 * count];
        float[] weights = new float[joints.length];
        for (int vertex = 0; vertex < joints.length / 4; vertex++) {
            int first = vertex * stride;
            int[] strongest = boneWeights.stream()
                    .map(attribute -> first + attribute.offset / Float.BYTES)
                    .sorted(Comparator.comparingDouble(at -> -vertices[at + 1]))
                    .limit(4)
                    .mapToInt(at -> at)
                    .toArray();
            for (int slot = 0; slot < strongest.length; slot++) {
                joints[4 * vertex + slot] = (int) vertices[strongest[slot]];
                weights[4 * vertex + slot] = vertices[strongest[slot] + 1];
            }
        }
        NodePart own = part.part();
        List<EnginePart.Joint> bones = IntStream.range(0, part.isSkinned() ? own.bones.length : 0)
                .mapToObj(this::joint)
                .toList();
        Matrix4f bodyFromNode = part.isSkinned() ? new Matrix4f() : new Matrix4f().set(part.node().globalTransform.val);
        return new EnginePart(
                name,
                part.materialName(),
                Materials.blending(own.material) == Blending.SEE_THROUGH,
                floats(layout.findByUsage(Usage.Position), 3),
                floats(layout.findByUsage(Usage.Normal), 3),
                tangents(),
                uvs(),
                colors(),
                indices,
                joints,
                weights,
                bones,
                morphs(),
                bodyFromNode,
                part.node());
    }

    /** Only a normal map needs them, and only gdx-gltf's have a handedness. */
    private float[] tangents() {
        return floats(part.part().material.has(TextureAttribute.Normal) ? layout.findByUsage(Usage.Tangent) : null, 4);
    }

    private float[] uvs() {
        VertexAttribute chosen = find(Usage.TextureCoordinates, Materials.uvSet(part.part().material));
        return floats(chosen == null ? layout.findByUsage(Usage.TextureCoordinates) : chosen, 2);
    }

    /** A target may move only normals. */
    private List<float[]> morphs() {
        int count = attributes()
                .filter(attribute -> attribute.usage == Gltf.MORPH_OFFSETS && attribute.unit < Gltf.MOST_MORPHS)
                .mapToInt(attribute -> attribute.unit + 1)
                .max()
                .orElse(0);
        return IntStream.range(0, count)
                .mapToObj(target ->
                        Arrays.copyOf(floats(find(Gltf.MORPH_OFFSETS, target), 3), vertices.length / stride * 3))
                .toList();
    }

    private float[] colors() {
        VertexAttribute packed = layout.findByUsage(Usage.ColorPacked);
        VertexAttribute attribute = packed == null ? layout.findByUsage(Usage.ColorUnpacked) : packed;
        if (attribute == null
                || (attribute.type != GL20.GL_UNSIGNED_BYTE && attribute.type != GL20.GL_UNSIGNED_SHORT)) {
            return floats(attribute, 3);
        }
        int bits = attribute.type == GL20.GL_UNSIGNED_BYTE ? Byte.SIZE : Short.SIZE;
        int most = (1 << bits) - 1;
        float[] colors = new float[vertices.length / stride * 3];
        for (int i = 0; i < colors.length; i++) {
            int firstBit = bits * (i % 3);
            float word = vertices[i / 3 * stride + attribute.offset / Float.BYTES + firstBit / Float.SIZE];
            colors[i] = ((Float.floatToRawIntBits(word) >>> (firstBit % Float.SIZE)) & most) / (float) most;
        }
        return colors;
    }

    private EnginePart.Joint joint(int bone) {
        NodePart own = part.part();
        Node node = own.invBoneBindTransforms.getKeyAt(bone);
        return new EnginePart.Joint(
                Objects.requireNonNullElse(node.id, "bone " + bone),
                node.hasParent() ? String.valueOf(node.getParent().id) : "",
                new Matrix4f().set(own.bones[bone].val),
                new Matrix4f().set(own.invBoneBindTransforms.getValueAt(bone).val));
    }

    private void check() {
        String fault = null;
        if (part.isSkinned() && boneWeights.isEmpty()) {
            fault = "has bones but no bone weights; export it with them";
        } else if (floats(layout.findByUsage(Usage.Position), 3).length == 0
                || attributes().anyMatch(attribute -> attribute.getSizeInBytes() % Float.BYTES != 0)) {
            fault = "has packed vertices; give it three floats of position, and attributes of whole floats";
        } else if (part.part().meshPart.mesh.isInstanced()) {
            fault = "is instanced; dress a plain model, and make an instance of it for each animal";
        }
        if (fault != null) {
            throw new IllegalArgumentException(name + " " + fault);
        }
    }

    private Stream<VertexAttribute> attributes() {
        return IntStream.range(0, layout.size()).mapToObj(layout::get);
    }

    private @Nullable VertexAttribute find(int usage, int unit) {
        return attributes()
                .filter(attribute -> attribute.usage == usage && attribute.unit == unit)
                .findFirst()
                .orElse(null);
    }

    /** Empty if there is no attribute, or it is not of floats. */
    private float[] floats(@Nullable VertexAttribute attribute, int width) {
        float[] values = new float
                [attribute == null || attribute.type != GL20.GL_FLOAT || attribute.numComponents < width
                        ? 0
                        : vertices.length / stride * width];
        for (int i = 0; attribute != null && i < values.length; i++) {
            values[i] = vertices[i / width * stride + attribute.offset / Float.BYTES + i % width];
        }
        return values;
    }
}
