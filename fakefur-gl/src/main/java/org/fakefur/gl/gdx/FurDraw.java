package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.graphics.g3d.utils.TextureBinder;
import com.badlogic.gdx.graphics.g3d.utils.TextureDescriptor;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.IntMap;
import java.util.EnumSet;
import java.util.Set;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.internal.Pelt;
import org.fakefur.gl.gdx.FurVariants.Feature;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.MapTextures;
import org.fakefur.gl.internal.ShadowUniforms;
import org.fakefur.gl.internal.Uniform;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One draw of one part's skin or shells. State and textures go through the engine's context, which caches them. */
final class FurDraw {
    private final FurVariants variants = new FurVariants();
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final EnvironmentLights lights = new EnvironmentLights();
    private final IntMap<GLTexture> borrowed = new IntMap<>();
    private final ShadowUniforms shadow = new ShadowUniforms(1);
    private final Matrix4f first = new Matrix4f();
    private final Matrix4f second = new Matrix4f();
    private final Vector3f color = new Vector3f();
    private float[] bones = new float[0];

    /** Returns whether it has shells. */
    boolean draw(Renderable renderable, Camera camera, RenderContext context, boolean shells) {
        if (renderable.worldTransform.det3x3() == 0) {
            return false; // Hidden by a scale of nothing.
        }
        Material material = renderable.material;
        CoatAttribute coat = (CoatAttribute) material.get(CoatAttribute.Type);
        Pelt pelt = coat.pelt;
        pelt.look(first.set(camera.view.val), second.set(camera.projection.val), 0);
        lights.read(renderable.environment);
        Mesh mesh = renderable.meshPart.mesh;
        int culling = material.get(IntAttribute.CullFace) instanceof IntAttribute faces ? faces.value : GL_BACK;
        choose(renderable, pelt, shells, culling == 0);
        FurVariants.Variant variant = variants.get(
                features,
                renderable.bones == null ? 0 : renderable.bones.length,
                mesh.getVertexAttributes().getBoneWeights());
        Locations program = variant.locations();
        variant.program().bind();
        pelt.upload(program, coat.patch, first.set(renderable.worldTransform.val), 0);
        lights.packed.upload(program, pelt.transforms.eye());
        uploadBones(renderable, variant.program());
        uploadMaterial(material, program, context.textureBinder);
        uploadHair(pelt, program, context.textureBinder);
        if (renderable.environment != null) {
            uploadEnvironment(renderable.environment, camera, pelt, program, context.textureBinder);
        }
        context.setDepthTest(
                material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute depth
                        ? depth.depthFunc
                        : GL_LEQUAL);
        context.setDepthMask(true);
        context.setCullFace(culling);
        context.setBlending(shells, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        mesh.bind(variant.program());
        Gdx.gl30.glDrawElementsInstanced(
                GL_TRIANGLES, mesh.getNumIndices(), GL_UNSIGNED_SHORT, 0, shells ? pelt.shellInstances() : 1);
        mesh.unbind(variant.program());
        return pelt.shellInstances() > 0;
    }

    void dispose() {
        variants.dispose();
    }

    private void choose(Renderable renderable, Pelt pelt, boolean shells, boolean twoSided) {
        Material material = renderable.material;
        Environment environment = renderable.environment;
        features.clear();
        set(Feature.SHELLS, shells);
        set(Feature.UNDER_SHELLS, !shells && pelt.shellInstances() > 0);
        set(Feature.PER_PIXEL_SHELLS, shells && pelt.outfit.isCoarse());
        set(Feature.STRANDS, pelt.outfit.cut().detail() != FurDetail.FAR);
        set(Feature.PAINT_UV, pelt.outfit.cut().hasFluids());
        set(Feature.COLOR_MAP, material.has(TextureAttribute.Diffuse));
        set(Feature.NORMAL_MAP, !shells && material.has(TextureAttribute.Normal));
        set(Feature.ALPHA_CUTOFF, material.has(FloatAttribute.AlphaTest));
        set(Feature.TWO_SIDED, twoSided);
        set(Feature.SHADOW_MAP, lights.shadowed >= 0);
        set(Feature.HOOK_FINAL_COLOR, environment != null && environment.has(ColorAttribute.Fog));
    }

    private void set(Feature feature, boolean on) {
        if (on) {
            features.add(feature);
        }
    }

    private void uploadBones(Renderable renderable, ShaderProgram program) {
        int count = renderable.bones == null ? 0 : renderable.bones.length;
        if (bones.length < 16 * count) {
            bones = new float[16 * count];
        }
        for (int bone = 0; bone < count; bone++) {
            System.arraycopy(renderable.bones[bone].val, 0, bones, 16 * bone, 16);
        }
        if (count > 0) {
            program.setUniformMatrix4fv(program.fetchUniformLocation("u_bones", false), bones, 0, 16 * count);
        }
    }

    private void uploadMaterial(Material material, Locations program, TextureBinder binder) {
        EnvironmentLights.linear(
                material.get(ColorAttribute.Diffuse) instanceof ColorAttribute diffuse ? diffuse.color : Color.WHITE,
                1,
                color);
        glUniform4f(
                program.location(Uniform.COLOR),
                color.x,
                color.y,
                color.z,
                material.get(FloatAttribute.AlphaTest) instanceof FloatAttribute cutoff ? cutoff.value : 0);
        // The colour map's transform is the last, and serves both.
        uploadMap(material.get(TextureAttribute.Normal), Uniform.NORMAL_MAP, program, binder);
        uploadMap(material.get(TextureAttribute.Diffuse), Uniform.COLOR_MAP, program, binder);
    }

    private static void uploadMap(
            @Nullable Attribute attribute, Uniform sampler, Locations program, TextureBinder binder) {
        if (attribute instanceof TextureAttribute map) {
            glUniform1i(program.location(sampler), binder.bind(map.textureDescription));
            glUniform4f(program.location(Uniform.UV_TRANSFORM), map.offsetU, map.offsetV, map.scaleU, map.scaleV);
        }
    }

    private void uploadHair(Pelt pelt, Locations program, TextureBinder binder) {
        if (features.contains(Feature.SHELLS)) {
            glUniform1i(program.location(Uniform.TUFT_MAP), binder.bind(borrow(pelt.wardrobe.tuftTexture())));
        } else if (features.contains(Feature.STRANDS)) {
            glUniform1i(program.location(Uniform.STRAND_MAP), binder.bind(borrow(pelt.wardrobe.strandTexture())));
        }
        if (features.contains(Feature.PAINT_UV)) {
            FluidMap map = pelt.fluidMap();
            MapTextures textures = Opener.open(map);
            textures.upload(
                    program,
                    binder.bind(borrow(textures.map())),
                    binder.bind(borrow(textures.far())),
                    map.owedDrying());
        }
    }

    private void uploadEnvironment(
            Environment environment, Camera camera, Pelt pelt, Locations program, TextureBinder binder) {
        if (lights.shadowed >= 0) {
            TextureDescriptor<?> depths = environment.shadowMap.getDepthMap();
            shadow.setMapWidth(depths.texture.getWidth());
            shadow.set(lights.shadowed, first.set(environment.shadowMap.getProjViewTrans().val));
            shadow.upload(program, pelt.transforms.eye(), pelt.shadowLift());
            glUniform1i(program.location(Uniform.SHADOW_MAP), binder.bind(depths));
        }
        lights.uploadFog(environment, camera, program.location(Uniform.HOST_SETTINGS));
    }

    private GLTexture borrow(int name) {
        if (!borrowed.containsKey(name)) {
            borrowed.put(name, new BorrowedTexture(name));
        }
        return borrowed.get(name);
    }
}
