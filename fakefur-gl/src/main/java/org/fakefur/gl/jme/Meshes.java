package org.fakefur.gl.jme;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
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
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Remapping;
import org.fakefur.gl.engine.internal.Fitted;
import org.fakefur.gl.engine.internal.Patch;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Reads the engine's meshes, and rebuilds them for fur. */
final class Meshes {
    private static final VertexBuffer.Type COMB = VertexBuffer.Type.TexCoord7;
    private static final VertexBuffer.Type EXTRAS = VertexBuffer.Type.TexCoord8;
    /** The least that GL 3.3 guarantees, and the most that the engine tracks. */
    private static final int MOST_ATTRIBUTES = 16;

    private static final int MOST_JOINTS = 255;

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

    static Patch read(Geometry geometry, Spatial model) {
        String name = Objects.requireNonNullElse(geometry.getName(), "body");
        Mesh mesh = geometry.getMesh();
        SkinningControl skinning = skinningOf(geometry);
        check(name, geometry, skinning);
        List<Patch.Joint> bones = new ArrayList<>();
        if (skinning != null) {
            Armature armature = skinning.getArmature();
            armature.update();
            com.jme3.math.Matrix4f[] matrices = armature.computeSkinningMatrices();
            for (int joint = 0; joint < armature.getJointCount(); joint++) {
                Joint own = armature.getJoint(joint);
                bones.add(new Patch.Joint(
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
        return new Patch(
                name,
                materialName(geometry),
                floats(atRest(mesh, VertexBuffer.Type.Position), 3),
                floats(atRest(mesh, VertexBuffer.Type.Normal), 3),
                floats(mesh.getBuffer(VertexBuffer.Type.TexCoord), 2),
                ints(mesh.getIndicesAsList()),
                skinning == null
                        ? new int[0]
                        : ints(IndexBuffer.wrapIndexBuffer(
                                mesh.getBuffer(VertexBuffer.Type.BoneIndex).getData())),
                floats(skinning == null ? null : mesh.getBuffer(VertexBuffer.Type.BoneWeight), 4),
                bones,
                ModelPosture.convert(inModel.toTransformMatrix(), new Matrix4f()),
                skinning == null ? geometry : skinning);
    }

    /** A new mesh, since the old one may be shared. It has no levels of detail, as their indices no longer fit. */
    static Mesh rebuilt(Mesh old, Fitted fitted) {
        int[] sources = fitted.sourceVertices();
        Mesh mesh = new Mesh();
        for (VertexBuffer buffer : old.getBufferList()) {
            VertexBuffer.Type type = buffer.getBufferType();
            if (buffer.getData() == null) {
                // Hardware skinning fills these in when it starts.
                VertexBuffer empty = new VertexBuffer(type);
                empty.setUsage(buffer.getUsage());
                mesh.setBuffer(empty);
            } else if (type != VertexBuffer.Type.Index
                    && type != VertexBuffer.Type.Normal
                    && type != VertexBuffer.Type.BindPoseNormal
                    && !isMorph(type)) {
                mesh.setBuffer(remapped(Objects.requireNonNull(atRest(old, type)), buffer, sources));
            }
        }
        mesh.setBuffer(VertexBuffer.Type.Index, 3, fitted.indices());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, fitted.normals());
        mesh.setBuffer(COMB, 3, fitted.combs());
        mesh.setBuffer(EXTRAS, 4, fitted.extras());
        if (old.getBuffer(VertexBuffer.Type.BindPosePosition) != null) {
            mesh.setBuffer(VertexBuffer.Type.BindPoseNormal, 3, fitted.normals());
            mesh.getBuffer(VertexBuffer.Type.BindPoseNormal).setUsage(VertexBuffer.Usage.CpuOnly);
        }
        mesh.setMaxNumWeights(old.getMaxNumWeights());
        for (MorphTarget target : old.getMorphTargets()) {
            MorphTarget copy = new MorphTarget(target.getName());
            target.getBuffers()
                    .forEach((type, values) -> copy.setBuffer(
                            type,
                            BufferUtils.createFloatBuffer(Remapping.apply(
                                    BufferUtils.getFloatArray(values), old.getVertexCount(), sources))));
            mesh.addMorphTarget(copy);
        }
        mesh.updateCounts();
        mesh.updateBound();
        return mesh;
    }

    /** Tells the engine's animation controls that a geometry's mesh is a new one. */
    static void adopt(Geometry geometry) {
        geometry.setFallbackMorphTarget(null);
        geometry.setDirtyMorph(true);
        SkinningControl skinning = skinningOf(geometry);
        if (skinning != null && skinning.isHardwareSkinningUsed()) {
            geometry.getMesh().prepareForAnim(false);
        }
    }

    private static void check(String name, Geometry geometry, @Nullable SkinningControl skinning) {
        Mesh mesh = geometry.getMesh();
        long attributes = mesh.getBufferList().stream()
                .filter(buffer -> buffer.getUsage() != VertexBuffer.Usage.CpuOnly
                        && buffer.getBufferType() != VertexBuffer.Type.Index
                        && !isMorph(buffer.getBufferType()))
                .count();
        // The fur's two, normals if it makes them, and the bones' two once hardware skinning starts.
        attributes += 2
                + (mesh.getBuffer(VertexBuffer.Type.Normal) == null ? 1 : 0)
                + (skinning == null || skinning.isHardwareSkinningUsed() ? 0 : 2);
        String fault = null;
        if (geometry.isGrouped() || geometry instanceof InstancedGeometry) {
            fault = "is batched or instanced; dress a plain model, and clone that";
        } else if (mesh.isAnimated() && skinning == null) {
            fault =
                    "has bone weights but no SkinningControl; convert an old SkeletonControl with AnimMigrationUtils.migrate";
        } else if (skinning != null && skinning.getArmature().getJointCount() > MOST_JOINTS) {
            fault = "has " + skinning.getArmature().getJointCount()
                    + " joints, but fur needs the engine's hardware skinning; use at most " + MOST_JOINTS;
        } else if (skinning != null && !skinning.isHardwareSkinningPreferred()) {
            fault = "is skinned in software, but fur needs hardware skinning; leave setHardwareSkinningPreferred on";
        } else if (mesh.getBuffer(COMB) != null || mesh.getBuffer(EXTRAS) != null) {
            fault = "uses " + COMB + " or " + EXTRAS + ", which the fur needs; move those buffers";
        } else if (mesh.hasMorphTargets() && attributes + 2 > MOST_ATTRIBUTES) {
            fault = "has too many vertex attributes: with fur and one morph target it needs " + (attributes + 2)
                    + " of " + MOST_ATTRIBUTES + "; clear buffers that it does not use";
        }
        if (fault != null) {
            throw new IllegalArgumentException(name + " " + fault);
        }
    }

    private static String nameOf(Joint joint) {
        return Objects.requireNonNullElse(joint.getName(), "joint " + joint.getId());
    }

    private static boolean isMorph(VertexBuffer.Type type) {
        return type.name().startsWith("MorphTarget");
    }

    // Software skinning leaves its last pose in the plain buffers.
    private static @Nullable VertexBuffer atRest(Mesh mesh, VertexBuffer.Type type) {
        VertexBuffer bound = type == VertexBuffer.Type.Position
                ? mesh.getBuffer(VertexBuffer.Type.BindPosePosition)
                : type == VertexBuffer.Type.Normal ? mesh.getBuffer(VertexBuffer.Type.BindPoseNormal) : null;
        return bound != null ? bound : mesh.getBuffer(type);
    }

    private static VertexBuffer remapped(VertexBuffer values, VertexBuffer like, int[] sources) {
        VertexBuffer copy = new VertexBuffer(like.getBufferType());
        copy.setupData(
                like.getUsage(),
                values.getNumComponents(),
                values.getFormat(),
                VertexBuffer.createBuffer(values.getFormat(), values.getNumComponents(), sources.length));
        copy.setNormalized(like.isNormalized());
        for (int vertex = 0; vertex < sources.length; vertex++) {
            values.copyElement(sources[vertex], copy, vertex);
        }
        return copy;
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
