package org.fakefur.gl.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Remapping;
import org.fakefur.gl.engine.internal.Fitted;
import org.fakefur.gl.engine.internal.Patch;
import org.joml.Matrix4f;

/** The vertices that one part uses of the engine's interleaved mesh, and the same rebuilt for fur. */
final class PartMesh {
    /** The engine's indices have 16 bits. */
    private static final int MOST_VERTICES = 65_536;
    /** Of the vertex shader, beside the bones' matrices and weights. */
    private static final int OTHER_UNIFORM_VECTORS = 120;

    private static final int OTHER_ATTRIBUTES = 5;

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

    Patch patch() {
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
        List<Patch.Joint> bones = IntStream.range(0, part.isSkinned() ? own.bones.length : 0)
                .mapToObj(this::joint)
                .toList();
        Matrix4f bodyFromNode = part.isSkinned() ? new Matrix4f() : new Matrix4f().set(part.node().globalTransform.val);
        return new Patch(
                name,
                part.materialName(),
                floats(Usage.Position, 3),
                floats(Usage.Normal, 3),
                floats(Usage.TextureCoordinates, 2),
                indices,
                joints,
                weights,
                bones,
                bodyFromNode,
                part.node());
    }

    void checkSize(Fitted fitted) {
        if (fitted.sourceVertices().length > MOST_VERTICES) {
            throw new IllegalArgumentException(name + " needs " + fitted.sourceVertices().length
                    + " vertices once it is unwrapped for paint, and libGDX indexes " + MOST_VERTICES
                    + "; split the part, or dress it withFluids(false)");
        }
    }

    Mesh rebuilt(Fitted fitted) {
        List<VertexAttribute> kept = attributes()
                .filter(attribute -> attribute.usage != Usage.Normal)
                .toList();
        VertexAttribute[] attributes = Stream.concat(
                        kept.stream().map(VertexAttribute::copy),
                        Stream.of(
                                VertexAttribute.Normal(),
                                new VertexAttribute(Usage.Generic, 3, "a_furComb"),
                                new VertexAttribute(Usage.Generic, 4, "a_furExtras")))
                .toArray(VertexAttribute[]::new);
        int[] sources = fitted.sourceVertices();
        Mesh mesh = new Mesh(true, sources.length, fitted.indices().length, attributes);
        FloatBuffer floats = FloatBuffer.allocate(sources.length * mesh.getVertexSize() / Float.BYTES);
        for (int vertex = 0; vertex < sources.length; vertex++) {
            for (VertexAttribute attribute : kept) {
                floats.put(
                        vertices,
                        stride * sources[vertex] + attribute.offset / Float.BYTES,
                        attribute.getSizeInBytes() / Float.BYTES);
            }
            floats.put(fitted.normals(), 3 * vertex, 3)
                    .put(fitted.combs(), 3 * vertex, 3)
                    .put(fitted.extras(), 4 * vertex, 4);
        }
        ShortBuffer shorts = ShortBuffer.allocate(fitted.indices().length);
        Arrays.stream(fitted.indices()).forEach(index -> shorts.put((short) index));
        return mesh.setVertices(floats.array()).setIndices(shorts.array());
    }

    private Patch.Joint joint(int bone) {
        NodePart own = part.part();
        Node node = own.invBoneBindTransforms.getKeyAt(bone);
        return new Patch.Joint(
                Objects.requireNonNullElse(node.id, "bone " + bone),
                node.hasParent() ? String.valueOf(node.getParent().id) : "",
                new Matrix4f().set(own.bones[bone].val),
                new Matrix4f().set(own.invBoneBindTransforms.getValueAt(bone).val));
    }

    private void check() {
        int attributes = limit(GL20.GL_MAX_VERTEX_ATTRIBS) - OTHER_ATTRIBUTES;
        int bones = (limit(GL30.GL_MAX_VERTEX_UNIFORM_COMPONENTS) / 4 - OTHER_UNIFORM_VECTORS) / 4;
        String fault = null;
        if (boneWeights.size() > attributes) {
            fault = "has too many vertex attributes: " + boneWeights.size()
                    + " bone weights, where fur leaves room for " + attributes
                    + "; export it with fewer, such as with fbx-conv -w 4";
        } else if (part.isSkinned() && part.part().bones.length > bones) {
            fault = "has " + part.part().bones.length + " bones in one part, where this driver has room for " + bones
                    + "; split it, such as with fbx-conv -b " + bones;
        } else if (part.isSkinned() && boneWeights.isEmpty()) {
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

    private static int limit(int name) {
        IntBuffer answer = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(name, answer);
        return answer.get(0);
    }
}
