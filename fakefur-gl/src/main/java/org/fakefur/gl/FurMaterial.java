package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.core.Shells;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.body.BodyState;
import org.fakefur.gl.internal.body.Herd;
import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.material.HostMeshCall;
import org.fakefur.gl.internal.material.MaterialSettings;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.scene.BoneRows;
import org.fakefur.gl.internal.shader.Attribute;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * Fur for a host's own mesh or a {@link FurBody}, inside the host's own GL loop.
 *
 * <pre>{@code
 * FurMaterial fur = FurMaterial.create(FurPresets.DACHSHUND);
 * // each frame:
 * fur.setCamera(view, projection).setModel(model).bind(wetness);
 * glBindVertexArray(vao);
 * fur.draw(instances -> glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0, instances));
 * fur.unbind();
 * }</pre>
 *
 * <p>Setters copy their arguments, but for a fluid map, and make no GL call: they take effect at the next {@link #bind(float) bind} or draw. Neither
 * they nor {@code bind} query GL or allocate. Every method throws {@link IllegalStateException} off the context's thread
 * or after {@link #close()}, as do the setters of bones, shadows and fluids on a material that was built without them; and {@link IllegalArgumentException} for a bad value, which then changes nothing.
 */
public final class FurMaterial implements AutoCloseable {
    /** The most bones that a skinned material takes. */
    public static final int MAX_BONES = 1024;

    private final GlOwner owner = new GlOwner("FurMaterial");
    private final HostMeshCall call;
    private final MaterialState material;
    private final WetnessTracker history = new WetnessTracker();
    private final List<BodyState> herd = new ArrayList<>();
    private boolean bound;

    FurMaterial(FurParameters parameters, MaterialSettings settings, @Nullable FurPrograms shared) {
        call = new HostMeshCall(parameters, settings, shared == null ? null : shared.cache());
        material = call.material;
        if (!settings.savesState) {
            // Its draws promise not to query GL, and compiling does.
            try {
                call.prepare();
            } catch (ShaderProgram.Refusal refusal) {
                call.delete();
                throw refusal;
            }
        }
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
        change();
        call.camera.set(view, projection);
        return this;
    }

    /**
     * Keeps only the points p of the world for which {@code dot(plane.xyz, p) + plane.w} is at least 0, while the host has {@code
     * GL_CLIP_DISTANCE0} enabled. Null, the default, keeps all.
     */
    public FurMaterial setClipPlane(@Nullable Vector4fc plane) {
        change();
        call.camera.setClipPlane(plane);
        return this;
    }

    /** Sets the matrix from the model's space to the world. It may mirror, and scale unevenly. */
    public FurMaterial setModel(Matrix4fc model) {
        change();
        call.model.setModel(model);
        return this;
    }

    /** States the world's unit, so that hair has its size in millimetres: 1, the default, for metres, or 100 for centimetres. */
    public FurMaterial setUnitsPerMeter(float units) {
        change();
        call.model.setUnitsPerMeter(units);
        return this;
    }

    /**
     * Pins the hair to the mesh by stating the unit of its own vertices. Until then the hair's size comes from the model
     * matrix, so call this if that matrix's scale is animated, or if the bones carry a change of units.
     */
    public FurMaterial setMeshUnitsPerMeter(float units) {
        change();
        call.model.setMeshUnitsPerMeter(units);
        return this;
    }

    /**
     * Applies the {@link FurMap#SHADOW shadow map} to one light.
     *
     * @param light its place in the order of adding, or -1 for no shadow
     * @param viewProjection what the map was drawn with, in GL's usual depth convention
     */
    public FurMaterial setShadow(int light, Matrix4fc viewProjection) {
        change();
        if (call.view.shadows.mapCount == 0) {
            throw new IllegalStateException(
                    "this material has no shadow map; build it with map(FurMap.SHADOW, texture)");
        }
        call.view.shadows.set(light, 0, viewProjection);
        return this;
    }

    /** Replaces the default lights with a copy of these. They must keep within {@link FurMaterialBuilder#directionalLights}, if that was set. */
    public FurMaterial setLights(FurLights source) {
        change();
        call.setLights(source.packed);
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

    /** Changes the coat. It allocates only the first time that any material is given that coat, so keep your coats. Only a body compiles for it, at the first draw of a new kind of hair. */
    public FurMaterial setCoat(FurParameters parameters) {
        change();
        material.coat.setCoat(parameters);
        return this;
    }

    /**
     * Grows another coat on a body's {@link org.fakefur.core.body.FurMeshBuilder#region region} of that name; null takes it away. Drawing a body that has no such region throws {@link
     * IllegalArgumentException}. A mesh that you draw yourself has the main coat all over.
     */
    public FurMaterial setCoat(String region, @Nullable FurParameters parameters) {
        change();
        material.coat.setCoat(region, parameters);
        return this;
    }

    /** Sets the coat's linear colour, 0 to 1. It multiplies the colour map; with no map the default is red-brown. */
    public FurMaterial setColor(float red, float green, float blue) {
        change();
        material.coat.setColor(red, green, blue);
        return this;
    }

    /** As {@link #setColor(float, float, float)}. */
    public FurMaterial setColor(Vector3fc color) {
        return setColor(color.x(), color.y(), color.z());
    }

    /**
     * Sets the way that hair is combed where no tangent map or comb attribute says, along the axes of the mesh at rest. The default, (0,
     * -0.5, -1), runs from nose to tail on an animal that faces +z.
     */
    public FurMaterial setComb(float x, float y, float z) {
        change();
        material.coat.setComb(x, y, z);
        return this;
    }

    /** As {@link #setComb(float, float, float)}. */
    public FurMaterial setComb(Vector3fc direction) {
        return setComb(direction.x(), direction.y(), direction.z());
    }

    /** Caps the quality at 0 to {@link Shells#MAX} shells. The default is {@link Shells#DEFAULT_CAP}; with 0 there are only strands. */
    public FurMaterial setMaxShells(int count) {
        change();
        material.setMaxShells(count);
        return this;
    }

    /**
     * Says where the body is, as a ball in the model's space, so that its nearest point sets the number of shells. By default it
     * is taken to be within half a metre of that space's origin.
     */
    public FurMaterial setBounds(Vector3fc center, float radius) {
        change();
        call.model.setBounds(center, radius);
        return this;
    }

    /** States the viewport's height in pixels, so that {@code draw} need not ask GL. With 0, the default, it asks. */
    public FurMaterial setViewportHeight(int pixels) {
        change();
        call.view.viewport.state(pixels);
        return this;
    }

    /** Bends the shells' hair as a body's motion does now. With null, the default, it only feels gravity along -y. */
    public FurMaterial setMotion(@Nullable FurMotion motion) {
        change();
        call.model.setMotion(motion);
        if (call.bones != null) {
            call.bones.setMotion(motion);
        }
        return this;
    }

    /** Shows a character's painted fluids, on top of the wetness given to {@code bind}. Null shows none. The map is kept, and read at each {@code bind}, so take it away before its painter is closed. */
    public FurMaterial setFluids(@Nullable FluidMap map) {
        change();
        if (!material.variant.reads(Attribute.PAINT_UV)) {
            throw new IllegalStateException(
                    "this material shows no fluids; build it with attribute(FurAttribute.PAINT_UV, location)");
        }
        call.fluids = map == null ? null : map.map;
        return this;
    }

    /** Sets the linear colour, 0 to 1, of dry dirt. */
    public FurMaterial setDirtColor(Vector3fc color) {
        change();
        material.colors.setDirt(color);
        return this;
    }

    /** Sets the linear colours, 0 to 1, of sticky fluids with a paleness of 0, which tint the coat, and of 1, which cover it. */
    public FurMaterial setStickyColors(Vector3fc amber, Vector3fc pale) {
        change();
        material.colors.setSticky(amber, pale);
        return this;
    }

    /**
     * Makes the host's next draws furry, with no shells; {@link #draw(IntConsumer)} adds them. It changes the current program, the textures and samplers of the material's own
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
        material.coat.setWetness(body.wetness(), body.drying());
        call.revision++;
        call.bind();
        bound = true;
    }

    /**
     * Draws the whole coat, after {@code bind}: the skin, and then the shells if there are any. They are blended, so draw furry
     * bodies after the sky and all that is opaque, far ones first.
     *
     * <p>It uses the host's framebuffer, viewport, culling and depth state, and puts back all that it changes. The first draw of shells compiles them, unless {@link #prepare()} has; no later one allocates.
     *
     * @param mesh issues the host's draw call with the given number of instances, for example through {@code
     *     glDrawElementsInstanced}. It runs once for each program, which is then current: set hooks' uniforms here.
     * @return the number of shells, which may have a fraction
     */
    public float draw(IntConsumer mesh) {
        return drawMesh(null, mesh);
    }

    /** As {@link #draw(IntConsumer)}, for one pass. For a shadow map, set the light as the camera first. */
    public float draw(FurPass pass, IntConsumer mesh) {
        return drawMesh(Objects.requireNonNull(pass, "pass").inside(), mesh);
    }

    /**
     * Draws a body's whole coat, after {@code bind}, as {@link #draw(IntConsumer)} does. The camera, lights, shadow and units are its scene's, and the pose,
     * motion and fluids its own; the material gives the coat, colours, maps and hooks. A body that is out of view is skipped. The first draw of a mesh uploads it, and compiles what is missing.
     * After that it allocates nothing.
     *
     * @throws IllegalStateException if the body or its scene is closed, or is of another context, or the scene has no camera
     * @throws FurShaderException if the driver refuses a shader
     */
    public float draw(FurBody body) {
        return drawBody(null, body, Herd.ALL_PARTS);
    }

    /** As {@link #draw(FurBody)}, for one pass. {@link FurPass#SHADOW} is seen from the scene's shadow, if it has one. */
    public float draw(FurPass pass, FurBody body) {
        return drawBody(Objects.requireNonNull(pass, "pass").inside(), body, Herd.ALL_PARTS);
    }

    /** As {@link #draw(FurPass, FurBody)}, for one part, where parts have different materials. Draw every part's skin before any shells. */
    public float draw(FurPass pass, FurBody body, int part) {
        checkPart(body, part);
        return drawBody(Objects.requireNonNull(pass, "pass").inside(), body, part);
    }

    /**
     * Draws many bodies of one scene, as {@link #draw(FurBody)} draws one, and in the right order. They share the scene's hair budget, and the far ones of each mesh take only a few draw calls.
     *
     * @return how many were in view
     */
    public int draw(List<FurBody> bodies) {
        return drawBodies(null, bodies, Herd.ALL_PARTS);
    }

    /** As {@link #draw(List)}, for one pass. */
    public int draw(FurPass pass, List<FurBody> bodies) {
        return drawBodies(Objects.requireNonNull(pass, "pass").inside(), bodies, Herd.ALL_PARTS);
    }

    /** As {@link #draw(FurPass, List)}, for one part of each. */
    public int draw(FurPass pass, List<FurBody> bodies, int part) {
        for (int i = 0; i < bodies.size(); i++) {
            checkPart(bodies.get(i), part);
        }
        return drawBodies(Objects.requireNonNull(pass, "pass").inside(), bodies, part);
    }

    /** Compiles the shells and depth passes for a mesh that you draw yourself, such as behind a loading screen. Otherwise the first draw of each does. */
    public FurMaterial prepare() {
        owner.check();
        return FurShaderException.translating(() -> {
            call.prepare();
            return this;
        });
    }

    /** Uploads a body's mesh, grows its hairs, and compiles what it needs while it is clean, at any distance. Set the scene's lights and shadow first. */
    public FurMaterial prepare(FurBody body) {
        owner.check();
        body.state.check();
        return FurShaderException.translating(() -> {
            body.state.scene.resources().herd.prepare(call.renderer, material, body.state);
            return this;
        });
    }

    /** Sets to zero all that {@code bind} changed. */
    public void unbind() {
        owner.check();
        call.unbind();
        bound = false;
    }

    /** The GL program, for finding the uniforms of hooks. Set them each time: it may be shared. During {@code draw} it is that of the pass. */
    public int program() {
        owner.check();
        return call.currentProgram();
    }

    /** How many texture units {@code bind} takes, from {@link FurMaterialBuilder#firstTextureUnit the first} on. */
    public int textureUnitCount() {
        owner.check();
        return call.unitCount;
    }

    /** Frees the material's GL objects, and none of the host's. Closing twice is harmless. */
    @Override
    public void close() {
        if (owner.close()) {
            call.delete();
        }
    }

    private void checkBound() {
        owner.check();
        if (!bound) {
            throw new IllegalStateException("this material is not bound; call bind(wetness) before draw");
        }
    }

    private float drawBody(@Nullable Pass pass, FurBody body, int part) {
        checkBound();
        try {
            return body.state.draw(call.renderer, material, pass, part);
        } catch (ShaderProgram.Refusal refusal) {
            throw new FurShaderException(refusal);
        } finally {
            call.bind();
        }
    }

    private int drawBodies(@Nullable Pass pass, List<FurBody> bodies, int part) {
        checkBound();
        if (bodies.isEmpty()) {
            return 0;
        }
        try {
            for (int i = 0; i < bodies.size(); i++) {
                herd.add(bodies.get(i).state);
                herd.get(i).check();
                if (!herd.get(i).scene.equals(herd.get(0).scene)) {
                    throw new IllegalArgumentException("body " + i
                            + " is of another FurScene than body 0; draw each scene's bodies by themselves");
                }
            }
            Herd drawer = herd.get(0).scene.resources().herd;
            drawer.draw(call.renderer, material, herd, pass, part);
            return drawer.bodiesDrawn;
        } catch (ShaderProgram.Refusal refusal) {
            throw new FurShaderException(refusal);
        } finally {
            herd.clear();
            call.bind();
        }
    }

    private float drawMesh(@Nullable Pass pass, IntConsumer mesh) {
        checkBound();
        try {
            return call.draw(pass, mesh);
        } catch (ShaderProgram.Refusal refusal) {
            throw new FurShaderException(refusal);
        }
    }

    private static void checkPart(FurBody body, int part) {
        Checks.inRange("the part", part, 0, body.state.mesh.parts().size() - 1);
    }

    private void change() {
        owner.check();
        call.revision++;
    }

    private BoneRows palette() {
        change();
        BoneRows bones = call.bones;
        if (bones == null) {
            throw new IllegalStateException("this material has no bones; build it with skinned(boneCount)");
        }
        return bones;
    }
}
