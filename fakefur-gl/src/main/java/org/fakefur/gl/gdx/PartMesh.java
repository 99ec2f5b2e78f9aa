package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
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
import org.fakefur.gl.engine.internal.EnginePart;
import org.joml.Matrix4f;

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
                floats(Usage.Position, 3),
                floats(Usage.Normal, 3),
                floats(Usage.TextureCoordinates, 2),
                colors(),
                indices,
                joints,
                weights,
                bones,
                List.of(),
                bodyFromNode,
                part.node());
    }

    private float[] colors() {
        VertexAttribute packed = layout.findByUsage(Usage.ColorPacked);
        if (packed == null) {
            return floats(Usage.ColorUnpacked, 3);
        }
        float[] colors = new float[vertices.length / stride * 3];
        for (int i = 0; i < colors.length; i++) {
            colors[i] =
                    ((Float.floatToRawIntBits(vertices[i / 3 * stride + packed.offset / Float.BYTES]) >>> (8 * (i % 3)))
                                    & 255)
                            / 255f;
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
        } else if (floats(Usage.Position, 3).length == 0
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

    /** Empty if there is no such attribute of floats. */
    private float[] floats(int usage, int width) {
        VertexAttribute attribute = layout.findByUsage(usage);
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
