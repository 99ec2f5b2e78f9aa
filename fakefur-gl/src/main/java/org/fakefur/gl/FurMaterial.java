package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.List;
import org.fakefur.core.FurParameters;
import org.fakefur.core.WetnessTracker;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Fur for a host's own mesh, inside the host's own GL loop.
 *
 * <pre>{@code
 * FurMaterial fur = FurMaterial.create(FurPresets.DACHSHUND);
 * // each frame:
 * fur.setCamera(view, projection).setModel(model).bind(wetness);
 * glBindVertexArray(vao);
 * glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0);
 * fur.unbind();
 * }</pre>
 *
 * <p>Setters copy their arguments and make no GL call: they take effect at the next {@link #bind(float) bind}. Neither
 * they nor {@code bind} query GL or allocate. Every method throws {@link IllegalStateException} off the context's thread
 * or after {@link #close()}, and {@link IllegalArgumentException} for a bad value, which then changes nothing.
 */
public final class FurMaterial implements AutoCloseable {
    /** The most bones that a skinned material takes. */
    public static final int MAX_BONES = 1024;

    private final GlOwner owner = new GlOwner("FurMaterial");
    private final ShaderProgram program;
    private final TextureSlot[] slots;
    private final @Nullable BonePalette bones;
    private final @Nullable StrandTexture strands;
    private final @Nullable ShadowUniforms shadow;
    private final TransformUniforms transforms;
    private final LightUniforms lights;
    private final CoatUniforms coat;
    private final WetnessTracker history = new WetnessTracker();

    FurMaterial(FurParameters parameters, MaterialSettings settings) {
        settings.check();
        try (GlStateGuard guard = new GlStateGuard(settings.savesState)) {
            guard.activeTexture(settings.firstUnit);
            MaterialMaps maps = new MaterialMaps(settings, guard);
            MaterialSources sources = new MaterialSources(settings, maps.toDecode());
            program = settings.programs == null
                    ? new ShaderProgram(sources.vertex(), sources.fragment())
                    : settings.programs.acquire(sources.vertex(), sources.fragment());
            List<TextureSlot> all = maps.createSlots(program, settings.firstUnit);
            strands = !settings.hasStrands()
                    ? null
                    : settings.programs == null ? new StrandTexture(guard) : settings.programs.acquireStrands(guard);
            if (strands != null) {
                all.add(new TextureSlot(
                        settings.firstUnit + all.size(),
                        GL_TEXTURE_2D,
                        strands.name(),
                        0,
                        program.uniform("fakefurStrandMap")));
            }
            slots = all.toArray(TextureSlot[]::new);
            shadow = settings.maps.containsKey(FurMap.SHADOW)
                    ? new ShadowUniforms(program, maps.shadowMapWidth())
                    : null;
            bones = settings.boneCount == 0
                    ? null
                    : new BonePalette(program, settings.boneCount, settings.firstUnit + slots.length, guard);
        }
        transforms = new TransformUniforms(program);
        lights = new LightUniforms(program, settings.directionalLights);
        coat = new CoatUniforms(program, parameters, settings);
    }

    /**
     * A material for a mesh with positions at attribute 0 and normals at 1, in a flat colour, under default lights. It
     * compiles now.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static FurMaterial create(FurParameters coat) {
        return builder(coat).build();
    }

    /** Starts a material with maps, skinning, hooks or other attribute locations. */
    public static FurMaterialBuilder builder(FurParameters coat) {
        return new FurMaterialBuilder(coat);
    }

    /** Sets the camera: perspective with any depth convention, or orthographic and looking along -z. */
    public FurMaterial setCamera(Matrix4fc view, Matrix4fc projection) {
        owner.check();
        transforms.setCamera(view, projection);
        return this;
    }

    /** Sets the matrix from the model's space to the world. It may mirror, and scale unevenly. */
    public FurMaterial setModel(Matrix4fc model) {
        owner.check();
        transforms.setModel(model);
        return this;
    }

    /** States the world's unit, so that hair has its size in millimetres: 1, the default, for metres, or 100 for centimetres. */
    public FurMaterial setUnitsPerMeter(float units) {
        owner.check();
        transforms.setUnitsPerMeter(units);
        return this;
    }

    /**
     * Pins the hair to the mesh by stating the unit of its own vertices. Until then the hair's size comes from the model
     * matrix, so call this if that matrix's scale is animated, or if the bones carry a change of units.
     */
    public FurMaterial setMeshUnitsPerMeter(float units) {
        owner.check();
        transforms.setMeshUnitsPerMeter(units);
        return this;
    }

    /**
     * Applies the {@link FurMap#SHADOW shadow map} to one light.
     *
     * @param light its place in the order of adding, or -1 for no shadow
     * @param viewProjection what the map was drawn with, in GL's usual depth convention
     */
    public FurMaterial setShadow(int light, Matrix4fc viewProjection) {
        owner.check();
        if (shadow == null) {
            throw new IllegalStateException(
                    "this material has no shadow map; build it with map(FurMap.SHADOW, texture)");
        }
        shadow.set(light, viewProjection);
        return this;
    }

    /** Replaces the default lights with a copy of these. */
    public FurMaterial setLights(FurLights source) {
        owner.check();
        lights.set(source);
        return this;
    }

    /** Sets the skinning matrices, from bone 0 on. Each takes a vertex from the mesh at rest to the model's space. */
    public FurMaterial setBones(Matrix4fc[] matrices) {
        palette().set(matrices);
        return this;
    }

    /** Sets the skinning matrices from a buffer's remaining floats, 16 a bone in column order. Its position stays. */
    public FurMaterial setBones(FloatBuffer matrices) {
        palette().set(matrices);
        return this;
    }

    /** Changes the coat without compiling. Unlike the other setters it allocates, when the coat is a new one. */
    public FurMaterial setCoat(FurParameters parameters) {
        owner.check();
        coat.setCoat(parameters);
        return this;
    }

    /** Sets the coat's linear colour, 0 to 1. It multiplies the colour map; with no map the default is red-brown. */
    public FurMaterial setColor(float red, float green, float blue) {
        owner.check();
        coat.setColor(red, green, blue);
        return this;
    }

    /**
     * Sets the way that hair is combed where no tangent map or comb attribute says, along the axes of the mesh at rest. The default, (0,
     * -0.5, -1), runs from nose to tail on an animal that faces +z.
     */
    public FurMaterial setComb(float x, float y, float z) {
        owner.check();
        coat.setComb(x, y, z);
        return this;
    }

    /**
     * Makes the host's next draws furry. It changes the current program, the textures and samplers of the material's own
     * units, the active unit (to 0) and the {@code GL_TEXTURE_BUFFER} binding (to 0), and nothing else.
     *
     * <p>The material remembers the last wetness, to turn between the wetting and drying maps. If several bodies share
     * it and it has a drying map, use {@link #bind(WetnessTracker)}.
     *
     * @param wetness from 0 (dry) to 1 (soaked); clamped to that, and NaN is refused
     */
    public void bind(float wetness) {
        owner.check();
        history.update(wetness);
        bind(history);
    }

    /** As {@link #bind(float)}, for a body whose wetness the host tracks. */
    public void bind(WetnessTracker body) {
        owner.check();
        glUseProgram(program.name());
        transforms.upload();
        if (shadow != null) {
            shadow.upload(transforms.eye(), coat.height() * transforms.unitsPerMillimeter());
        }
        lights.upload(transforms.eye());
        coat.upload(body.wetness(), body.drying());
        for (TextureSlot slot : slots) {
            slot.bind();
        }
        if (bones != null) {
            bones.bind();
        }
        glActiveTexture(GL_TEXTURE0);
    }

    /** Sets to zero all that {@code bind} changed. */
    public void unbind() {
        owner.check();
        for (TextureSlot slot : slots) {
            slot.unbind();
        }
        if (bones != null) {
            bones.unbind();
        }
        glActiveTexture(GL_TEXTURE0);
        glUseProgram(0);
    }

    /** The GL program, for finding the uniforms of hooks. Set them after each {@code bind}: it may be shared. */
    public int program() {
        owner.check();
        return program.name();
    }

    /** How many texture units {@code bind} takes, from {@link FurMaterialBuilder#firstTextureUnit the first} on. */
    public int textureUnitCount() {
        owner.check();
        return slots.length + (bones == null ? 0 : 1);
    }

    /** Frees the material's GL objects, and none of the host's. Closing twice is harmless. */
    @Override
    public void close() {
        if (owner.close()) {
            for (TextureSlot slot : slots) {
                glDeleteSamplers(slot.sampler());
            }
            if (bones != null) {
                bones.delete();
            }
            if (strands != null) {
                strands.release();
            }
            program.release();
        }
    }

    private BonePalette palette() {
        owner.check();
        if (bones == null) {
            throw new IllegalStateException("this material has no bones; build it with skinned(boneCount)");
        }
        return bones;
    }
}
