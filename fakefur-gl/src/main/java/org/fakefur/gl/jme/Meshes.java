package org.fakefur.gl.jme;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.material.Material;
import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.mesh.MorphTarget;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.gl.engine.internal.Blending;
import org.fakefur.gl.engine.internal.EnginePart;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Reads the engine's meshes. */
final class Meshes {
    /** From here the engine rounds the joints up to 260, which its own shaders refuse. */
    private static final int TOO_MANY_JOINTS = 250;

    private Meshes() {}

    static boolean hasTriangles(@Nullable Mesh mesh) {
        return mesh != null
                && mesh.getTriangleCount() > 0
                && EnumSet.of(Mesh.Mode.Triangles, Mesh.Mode.TriangleStrip, Mesh.Mode.TriangleFan)
                        .contains(mesh.getMode());
    }

    /** Or the geometry's, for a material with none. */
    static String materialName(Geometry geometry) {
        String name =
                geometry.getMaterial() == null ? null : geometry.getMaterial().getName();
        return name != null ? name : Objects.requireNonNullElse(geometry.getName(), "");
    }

    static @Nullable SkinningControl skinningOf(Geometry geometry) {
        for (Spatial above = geometry; above != null && geometry.getMesh().isAnimated(); above = above.getParent()) {
            SkinningControl control = above.getControl(SkinningControl.class);
            if (control != null) {
                return control;
            }
        }
        return null;
    }

    /** That is for the engine's own passes, such as shadows. The library skins the fur either way. */
    static void avoidBrokenHardwareSkinning(Geometry geometry) {
        SkinningControl skinning = skinningOf(geometry);
        if (skinning != null && skinning.getArmature().getJointCount() >= TOO_MANY_JOINTS) {
            skinning.setHardwareSkinningPreferred(false);
        }
    }

    static EnginePart read(Geometry geometry, Spatial model) {
        String name = Objects.requireNonNullElse(geometry.getName(), "body");
        Mesh mesh = geometry.getMesh();
        SkinningControl skinning = skinningOf(geometry);
        check(name, geometry, skinning);
        List<EnginePart.Joint> bones = new ArrayList<>();
        if (skinning != null) {
            Armature armature = skinning.getArmature();
            armature.update();
            com.jme3.math.Matrix4f[] matrices = armature.computeSkinningMatrices();
            for (int joint = 0; joint < armature.getJointCount(); joint++) {
                Joint own = armature.getJoint(joint);
                bones.add(new EnginePart.Joint(
                        nameOf(own),
                        own.getParent() == null ? "" : nameOf(own.getParent()),
                        ModelPosture.convert(matrices[joint], new Matrix4f()),
                        ModelPosture.convert(own.getInverseModelBindMatrix(), new Matrix4f())));
            }
        }
        Transform inModel = new Transform();
        for (Spatial above = geometry; !above.equals(model); above = above.getParent()) {
            inModel.combineWithParent(above.getLocalTransform());
        }
        return new EnginePart(
                name,
                materialName(geometry),
                FurMaterials.blending(geometry.getMaterial()) == Blending.SEE_THROUGH,
                floats(atRest(mesh, VertexBuffer.Type.Position), 3),
                floats(atRest(mesh, VertexBuffer.Type.Normal), 3),
                tangents(geometry),
                floats(mesh.getBuffer(VertexBuffer.Type.TexCoord), 2),
                colors(geometry),
                ints(mesh.getIndicesAsList()),
                skinning == null
                        ? new int[0]
                        : ints(IndexBuffer.wrapIndexBuffer(
                                mesh.getBuffer(VertexBuffer.Type.BoneIndex).getData())),
                floats(skinning == null ? null : mesh.getBuffer(VertexBuffer.Type.BoneWeight), 4),
                bones,
                Arrays.stream(mesh.getMorphTargets())
                        .map(target -> offsets(target, mesh.getVertexCount()))
                        .toList(),
                ModelPosture.convert(inModel.toTransformMatrix(), new Matrix4f()),
                skinning == null ? geometry : skinning);
    }

    /** Only a normal map needs them. One with three components is right-handed, as GL fills in a fourth of 1. */
    private static float[] tangents(Geometry geometry) {
        VertexBuffer buffer = atRest(geometry.getMesh(), VertexBuffer.Type.Tangent);
        Material material = geometry.getMaterial();
        if (buffer == null || material == null || material.getParam("NormalMap") == null) {
            return new float[0];
        }
        if (buffer.getNumComponents() == 4) {
            return floats(buffer, 4);
        }
        float[] directions = floats(buffer, 3);
        float[] tangents = new float[directions.length / 3 * 4];
        for (int i = 0; i < tangents.length; i++) {
            tangents[i] = i % 4 == 3 ? 1 : directions[i / 4 * 3 + i % 4];
        }
        return tangents;
    }

    // The engine's own materials ignore them unless they are told otherwise.
    private static float[] colors(Geometry geometry) {
        VertexBuffer buffer = geometry.getMesh().getBuffer(VertexBuffer.Type.Color);
        Material material = geometry.getMaterial();
        if (buffer == null
                || buffer.getNumComponents() < 3
                || material == null
                || Stream.of("UseVertexColor", "VertexColor")
                        .noneMatch(name -> Boolean.TRUE.equals(material.getParamValue(name)))) {
            return new float[0];
        }
        float[] colors = new float[3 * buffer.getNumElements()];
        for (int i = 0; i < colors.length; i++) {
            Object channel = buffer.getElementComponent(i / 3, i % 3);
            colors[i] = channel instanceof Byte value
                    ? (value & 0xFF) / 255f
                    : channel instanceof Short value ? (value & 0xFFFF) / 65535f : ((Number) channel).floatValue();
        }
        return colors;
    }

    private static float[] offsets(MorphTarget target, int vertexCount) {
        FloatBuffer offsets = target.getBuffer(VertexBuffer.Type.Position);
        return offsets == null ? new float[3 * vertexCount] : BufferUtils.getFloatArray(offsets);
    }

    private static void check(String name, Geometry geometry, @Nullable SkinningControl skinning) {
        Mesh mesh = geometry.getMesh();

        String fault = null;
        if (geometry.isGrouped() || geometry instanceof InstancedGeometry) {
            fault = "is batched or instanced; dress a plain model, and clone that";
        } else if (mesh.isAnimated() && skinning == null) {
            fault =
                    "has bone weights but no SkinningControl; convert an old SkeletonControl with AnimMigrationUtils.migrate";
        }
        if (fault != null) {
            throw new IllegalArgumentException(name + " " + fault);
        }
    }

    private static String nameOf(Joint joint) {
        return Objects.requireNonNullElse(joint.getName(), "joint " + joint.getId());
    }

    // Software skinning leaves its last pose in the plain buffers.
    private static @Nullable VertexBuffer atRest(Mesh mesh, VertexBuffer.Type type) {
        VertexBuffer bound = mesh.getBuffer(
                switch (type) {
                    case Position -> VertexBuffer.Type.BindPosePosition;
                    case Normal -> VertexBuffer.Type.BindPoseNormal;
                    case Tangent -> VertexBuffer.Type.BindPoseTangent;
                    default -> type;
                });
        return bound != null ? bound : mesh.getBuffer(type);
    }

    /** Empty if there is no buffer, or it is not of floats. */
    private static float[] floats(@Nullable VertexBuffer buffer, int width) {
        if (buffer == null || !(buffer.getData() instanceof FloatBuffer data) || buffer.getNumComponents() < width) {
            return new float[0];
        }
        float[] values = new float[width * buffer.getNumElements()];
        for (int i = 0; i < values.length; i++) {
            values[i] = data.get(i / width * buffer.getNumComponents() + i % width);
        }
        return values;
    }

    private static int[] ints(IndexBuffer buffer) {
        return IntStream.range(0, buffer.size()).map(buffer::get).toArray();
    }
}
