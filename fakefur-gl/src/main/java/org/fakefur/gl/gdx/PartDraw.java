package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.internal.material.MapRole;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.shader.Switch;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** One draw of one part's skin or shells. The engine's context sets depth and culling, since it caches them; the library puts back all else that it changes. */
final class PartDraw implements DressedBody.Posture {
    private final EnvironmentReader environment;
    private final ClipPlane clipPlane;
    private final Matrix4f nodeFromBody = new Matrix4f();
    private Renderable renderable = new Renderable();

    PartDraw(EnvironmentReader environment, ClipPlane clipPlane) {
        this.clipPlane = clipPlane;
        this.environment = environment;
    }

    /** Returns whether it may have shells or hairs. */
    boolean draw(Renderable next, Camera camera, RenderContext context, Pass pass) {
        if (next.worldTransform.det3x3() == 0) {
            return false; // Hidden by a scale of nothing.
        }
        renderable = next;
        Material material = next.material;
        CoatAttribute coat = (CoatAttribute) material.get(CoatAttribute.Type);
        DressedBody dressed = coat.dressed;
        environment.read(camera, next.environment);
        // The transform of a part with no bones includes its node's.
        nodeFromBody.set(
                next.bones == null || next.bones.length == 0
                        ? dressed.model.meshFromBody(coat.part)
                        : nodeFromBody.identity());
        // A copy of an instance shares its fur, but has a pose of its own.
        dressed.poseToDraw(coat.part, this);
        int culling = material.get(IntAttribute.CullFace) instanceof IntAttribute faces ? faces.value : GL_BACK;
        dressed.material
                .variant
                .set(Switch.TWO_SIDED, culling == 0)
                .set(Switch.FLIP_GREEN, !dressed.model.hasTangents(coat.part))
                .set(Switch.UV_TRANSFORM, true);
        setColor(dressed, material);
        setMaps(dressed.material, material, context);
        context.setDepthTest(Materials.depthFunction(material));
        context.setDepthMask(true);
        context.setCullFace(culling);
        context.setBlending(false, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        clipPlane.begin();
        try {
            dressed.draw(pass, coat.part, 0);
        } finally {
            clipPlane.end();
        }
        return dressed.material.detail.hasShells();
    }

    @Override
    public Matrix4f worldFromBody(Matrix4f dest) {
        return dest.set(renderable.worldTransform.val).mul(nodeFromBody);
    }

    @Override
    public Matrix4f bodyFromMesh(int part, int joint, Matrix4f dest) {
        return joint < 0 ? nodeFromBody.invert(dest) : dest.set(renderable.bones[joint].val);
    }

    private void setColor(DressedBody dressed, Material material) {
        Color linear = Materials.linearColor(material, environment.lights.isGltf());
        Color color = linear == null ? Materials.diffuseColor(material) : linear;
        float cutoff = material.get(FloatAttribute.AlphaTest) instanceof FloatAttribute test ? test.value : 0;
        dressed.setColor(color.r, color.g, color.b, linear == null, cutoff);
    }

    private static void setMaps(MaterialState fur, Material material, RenderContext context) {
        boolean sharesUvs = material.get(TextureAttribute.Normal) instanceof TextureAttribute bumps
                && bumps.uvIndex == Materials.uvSet(material);
        // The colour map's transform is the last, and serves both.
        setMap(fur, MapRole.NORMAL, sharesUvs ? material.get(TextureAttribute.Normal) : null, context);
        setMap(fur, MapRole.COLOR, material.get(TextureAttribute.Diffuse), context);
        fur.normalScale = Gltf.NORMAL_SCALE.in(material) instanceof FloatAttribute scale ? scale.value : 1;
    }

    private static void setMap(
            MaterialState material, MapRole role, @Nullable Attribute attribute, RenderContext context) {
        material.setMap(role, 0);
        if (attribute instanceof TextureAttribute map) {
            // Binding is what gives the texture its descriptor's filtering and wrapping.
            context.textureBinder.bind(map.textureDescription);
            material.setMap(role, map.textureDescription.texture.getTextureObjectHandle());
            material.uvTransform.set(map.offsetU, map.offsetV, map.scaleU, map.scaleV);
        }
    }
}
