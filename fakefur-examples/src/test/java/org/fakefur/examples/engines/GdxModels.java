package org.fakefur.examples.engines;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.Animation;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurMap;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Turns a model into a libGDX one, with its bones and animations. It needs a running application. */
public final class GdxModels {
    private GdxModels() {}

    public static Model of(org.fakefur.examples.model.Model source) {
        Model model = new Model();
        List<Node> nodes = new ArrayList<>();
        for (Skeleton.Node each : source.skeleton().nodes()) {
            Node node = new Node();
            node.id = each.name();
            Matrix4 local = matrix(each.localTransform());
            local.getTranslation(node.translation);
            local.getRotation(node.rotation, true);
            local.getScale(node.scale);
            nodes.add(node);
            if (each.parent() < 0) {
                model.nodes.add(node);
            } else {
                nodes.get(each.parent()).addChild(node);
            }
        }
        Node body = new Node();
        body.id = source.name() + " body";
        for (Part part : source.parts()) {
            Mesh mesh = mesh(part);
            model.manageDisposable(mesh);
            NodePart converted = new NodePart(
                    new MeshPart(part.name(), mesh, 0, mesh.getNumIndices(), GL20.GL_TRIANGLES), material(part, model));
            if (part.mesh().isSkinned()) {
                converted.invBoneBindTransforms = new ArrayMap<>(Node[]::new, Matrix4[]::new);
                source.skeleton()
                        .bones()
                        .forEach(bone -> converted.invBoneBindTransforms.put(
                                nodes.get(bone.node()), matrix(bone.inverseBind())));
            }
            body.parts.add(converted);
        }
        model.nodes.add(body);
        source.clips().forEach(clip -> model.animations.add(animation(clip, source.skeleton(), nodes)));
        return model;
    }

    private static Matrix4 matrix(Matrix4fc matrix) {
        return new Matrix4(matrix.get(new float[16]));
    }

    private static Mesh mesh(Part part) {
        int weights = part.mesh().isSkinned() ? 4 : 0;
        int uvs = part.mesh().uvs().length > 0 ? 2 : 0;
        List<VertexAttribute> attributes =
                new ArrayList<>(List.of(VertexAttribute.Position(), VertexAttribute.Normal()));
        if (uvs > 0) {
            attributes.add(VertexAttribute.TexCoords(0));
        }
        int colors = part.colors().length > 0 ? 1 : 0;
        if (colors > 0) {
            attributes.add(VertexAttribute.ColorPacked());
        }
        IntStream.range(0, weights).mapToObj(VertexAttribute::BoneWeight).forEach(attributes::add);
        FloatBuffer floats = FloatBuffer.allocate(part.mesh().vertexCount() * (6 + uvs + colors + 2 * weights));
        for (int vertex = 0; vertex < part.mesh().vertexCount(); vertex++) {
            floats.put(part.mesh().positions(), 3 * vertex, 3)
                    .put(part.mesh().normals(), 3 * vertex, 3)
                    .put(part.mesh().uvs(), uvs * vertex, uvs);
            if (colors > 0) {
                floats.put(Color.toFloatBits(
                        Srgb.fromLinear(part.colors()[3 * vertex]),
                        Srgb.fromLinear(part.colors()[3 * vertex + 1]),
                        Srgb.fromLinear(part.colors()[3 * vertex + 2]),
                        1));
            }
            for (int slot = 4 * vertex; slot < 4 * vertex + weights; slot++) {
                floats.put((float) part.mesh().joints()[slot]).put(part.mesh().weights()[slot]);
            }
        }
        ShortBuffer indices = ShortBuffer.allocate(part.mesh().indices().length);
        Arrays.stream(part.mesh().indices()).forEach(index -> indices.put((short) index));
        return new Mesh(true, part.mesh().vertexCount(), indices.capacity(), attributes.toArray(VertexAttribute[]::new))
                .setVertices(floats.array())
                .setIndices(indices.array());
    }

    private static Material material(Part part, Model owner) {
        Vector3fc color = part.surface().color();
        Material material = new Material(
                part.name(),
                ColorAttribute.createDiffuse(
                        Srgb.fromLinear(color.x()), Srgb.fromLinear(color.y()), Srgb.fromLinear(color.z()), 1));
        Optional.ofNullable(part.surface().maps().get(FurMap.COLOR))
                .map(map -> map.image())
                .ifPresent(picture -> {
                    Pixmap pixmap = new Pixmap(picture.width(), picture.height(), Pixmap.Format.RGBA8888);
                    Texels.bottomUp(picture, pixmap.getPixels());
                    Texture texture = new Texture(pixmap, true);
                    pixmap.dispose();
                    texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
                    owner.manageDisposable(texture);
                    material.set(TextureAttribute.createDiffuse(texture));
                });
        return material;
    }

    private static Animation animation(Clip clip, Skeleton skeleton, List<Node> nodes) {
        Keyframes keys = Keyframes.of(skeleton, clip);
        Animation animation = new Animation();
        animation.id = clip.name();
        animation.duration = clip.duration();
        for (int node = 0; node < nodes.size(); node++) {
            NodeAnimation track = new NodeAnimation();
            track.node = nodes.get(node);
            track.translation = new Array<>();
            track.rotation = new Array<>();
            for (int key = 0; key < keys.times().length; key++) {
                Matrix4 local = matrix(keys.localTransforms().get(key)[node]);
                track.translation.add(new NodeKeyframe<>(keys.times()[key], local.getTranslation(new Vector3())));
                track.rotation.add(new NodeKeyframe<>(keys.times()[key], local.getRotation(new Quaternion(), true)));
            }
            animation.nodeAnimations.add(track);
        }
        return animation;
    }
}
