package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;
import org.joml.Matrix4f;

/** An instance whose parts wear fur, and what they had before. */
final class DressedInstance implements DressedBody.Posture {
    record Part(Node node, NodePart part) {
        String materialName() {
            return Objects.requireNonNullElse(part.material.id, "");
        }

        boolean isSkinned() {
            return part.bones != null && part.bones.length > 0;
        }
    }

    final ModelInstance instance;
    final DressedBody dressed;
    final WornFur fur;
    private final List<Part> parts;
    private final List<Runnable> undo = new ArrayList<>();
    private final Renderable scratch = new Renderable();
    private final float[] morphWeights = new float[Gltf.MOST_MORPHS];

    DressedInstance(ModelInstance instance, List<Part> parts, DressedBody dressed) {
        this.instance = instance;
        this.parts = parts;
        this.dressed = dressed;
        fur = Opener.wrap(WornFur.class, dressed);
        for (int i = 0; i < parts.size(); i++) {
            NodePart part = parts.get(i).part();
            Material ownMaterial = part.material;
            Material furry = dressed.model.isLeftToEngine(i)
                    ? Materials.seeThrough(ownMaterial)
                    : Materials.furry(ownMaterial, new CoatAttribute(fur, i));
            part.material = furry;
            instance.materials.insert(0, furry);
            undo.add(() -> {
                part.material = ownMaterial;
                instance.materials.removeValue(furry, true);
            });
        }
        dressed.follow(() -> this);
        dressed.update(0);
    }

    /** Those that are triangles. */
    static List<Part> partsOf(ModelInstance instance) {
        List<Part> parts = new ArrayList<>();
        instance.nodes.forEach(node -> collect(node, parts));
        return parts;
    }

    boolean undressIf(ModelInstance wanted) {
        if (instance.equals(wanted)) {
            undo.forEach(Runnable::run);
            dressed.close();
        }
        return instance.equals(wanted);
    }

    @Override
    public Matrix4f worldFromBody(Matrix4f dest) {
        return dest.set(instance.transform.val);
    }

    // The engine leaves a node's own transform out where it has bones.
    @Override
    public Matrix4f bodyFromMesh(int index, int joint, Matrix4f dest) {
        Part part = parts.get(index);
        return dest.set((joint < 0 ? part.node().globalTransform : part.part().bones[joint]).val);
    }

    // A part's targets are asked for in order.
    @Override
    public float morphWeight(int index, int target) {
        if (target == 0) {
            Part part = parts.get(index);
            Gltf.readMorphWeights(instance.getRenderable(scratch, part.node(), part.part()).userData, morphWeights);
        }
        return morphWeights[target];
    }

    private static void collect(Node node, List<Part> parts) {
        for (NodePart part : node.parts) {
            if (part.meshPart.primitiveType == GL20.GL_TRIANGLES && part.meshPart.size >= 3) {
                parts.add(new Part(node, part));
            }
        }
        node.getChildren().forEach(child -> collect(child, parts));
    }
}
