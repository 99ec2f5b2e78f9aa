package org.fakefur.examples.engines;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurMap;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Turns a model into a jMonkeyEngine scene with PBR materials, a {@code SkinningControl} and an {@code AnimComposer}. */
public final class JmeModels {
    private JmeModels() {}

    public static Node of(Model model, AssetManager assets) {
        Node root = new Node(model.name());
        for (Part part : model.parts()) {
            Geometry geometry = new Geometry(model.name(), mesh(part, model.skeleton()));
            geometry.setMaterial(material(part, assets));
            root.attachChild(geometry);
        }
        if (!model.skeleton().bones().isEmpty()) {
            animate(root, model);
        }
        return root;
    }

    public static Vector3f vector(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static ColorRGBA color(Vector3fc linear) {
        return new ColorRGBA(linear.x(), linear.y(), linear.z(), 1);
    }

    public static Matrix4f matrix(Matrix4fc matrix) {
        return new Matrix4f(matrix.get(new float[16]));
    }

    private static Mesh mesh(Part part, Skeleton skeleton) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, part.mesh().positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, part.mesh().normals());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, part.mesh().indices());
        if (part.mesh().uvs().length > 0) {
            mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, part.mesh().uvs());
        }
        if (part.colors().length > 0) {
            mesh.setBuffer(VertexBuffer.Type.Color, 3, part.colors());
        }
        if (part.mesh().isSkinned()) {
            ShortBuffer joints = BufferUtils.createShortBuffer(part.mesh().joints().length);
            Arrays.stream(part.mesh().joints())
                    .forEach(bone ->
                            joints.put((short) skeleton.bones().get(bone).node()));
            mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, joints.flip());
            mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, part.mesh().weights());
            for (VertexBuffer.Type type : List.of(VertexBuffer.Type.HWBoneIndex, VertexBuffer.Type.HWBoneWeight)) {
                mesh.setBuffer(new VertexBuffer(type));
                mesh.getBuffer(type).setUsage(VertexBuffer.Usage.CpuOnly);
            }
            mesh.setMaxNumWeights(4);
            mesh.generateBindPose();
        }
        mesh.updateBound();
        return mesh;
    }

    private static Material material(Part part, AssetManager assets) {
        Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setName(part.name());
        material.setFloat("Metallic", 0);
        material.setBoolean("UseVertexColor", part.colors().length > 0);
        material.setColor("BaseColor", color(part.surface().color()));
        if (part.surface().twoSided()) {
            material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        }
        Optional.ofNullable(part.surface().maps().get(FurMap.COLOR))
                .map(map -> map.image())
                .ifPresent(picture -> {
                    ByteBuffer texels =
                            Texels.bottomUp(picture, BufferUtils.createByteBuffer(4 * picture.pixels().length));
                    Texture2D texture = new Texture2D(
                            new Image(Image.Format.RGBA8, picture.width(), picture.height(), texels, ColorSpace.sRGB));
                    texture.setMinFilter(Texture.MinFilter.Trilinear);
                    texture.setWrap(Texture.WrapMode.Repeat);
                    material.setTexture("BaseColorMap", texture);
                });
        return material;
    }

    private static void animate(Node root, Model model) {
        List<Skeleton.Node> nodes = model.skeleton().nodes();
        Joint[] joints = nodes.stream().map(node -> new Joint(node.name())).toArray(Joint[]::new);
        for (int i = 0; i < joints.length; i++) {
            joints[i].setLocalTransform(transform(nodes.get(i).localTransform()));
            joints[i].setInverseModelBindMatrix(new Matrix4f());
            if (nodes.get(i).parent() >= 0) {
                joints[nodes.get(i).parent()].addChild(joints[i]);
            }
        }
        model.skeleton()
                .bones()
                .forEach(bone -> joints[bone.node()].setInverseModelBindMatrix(matrix(bone.inverseBind())));
        AnimComposer composer = new AnimComposer();
        for (Clip clip : model.clips()) {
            Keyframes keys = Keyframes.of(model.skeleton(), clip);
            AnimClip converted = new AnimClip(clip.name());
            converted.setTracks(IntStream.range(0, joints.length)
                    .mapToObj(joint -> {
                        List<Transform> poses = keys.localTransforms().stream()
                                .map(pose -> transform(pose[joint]))
                                .toList();
                        return new TransformTrack(
                                joints[joint],
                                keys.times(),
                                poses.stream().map(Transform::getTranslation).toArray(Vector3f[]::new),
                                poses.stream().map(Transform::getRotation).toArray(Quaternion[]::new),
                                poses.stream().map(Transform::getScale).toArray(Vector3f[]::new));
                    })
                    .toArray(TransformTrack[]::new));
            composer.addAnimClip(converted);
        }
        root.addControl(composer);
        root.addControl(new SkinningControl(new Armature(joints)));
    }

    private static Transform transform(Matrix4fc matrix) {
        Transform transform = new Transform();
        transform.fromTransformMatrix(matrix(matrix));
        return transform;
    }
}
