package org.fakefur.gl.jme;

import static org.lwjgl.opengl.GL33C.*;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.light.LightProbe;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.DefaultTechniqueDefLogic;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.shader.DefineList;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.engine.internal.Pelt;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.Uniform;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Draws the skin or the shells with all lights in one pass, since blended shells cannot be added to light by light. The engine makes the
 * program current; the uniforms that it does not know are then set directly.
 */
final class FurLogic extends DefaultTechniqueDefLogic {
    private static final String WETNESS = "Wetness";

    private record Linked(int name, Locations locations) {}

    private final boolean forShells;
    private final int dressedDefine;
    private final int sunsDefine;
    private final int probeDefine;
    private final SceneLights sceneLights = new SceneLights();
    private final Map<Shader, Linked> programs = new HashMap<>();
    private final Matrix4f world = new Matrix4f();

    FurLogic(TechniqueDef technique) {
        super(technique);
        forShells = technique.getName().equals(FurMaterials.SHELLS);
        dressedDefine = technique.addShaderUnmappedDefine("FAKEFUR_DRESSED", VarType.Boolean);
        sunsDefine = technique.addShaderUnmappedDefine("FAKEFUR_DIRECTIONAL_LIGHTS", VarType.Int);
        probeDefine = technique.addShaderUnmappedDefine("FAKEFUR_HOST_MIRROR", VarType.Boolean);
    }

    /** The lights are null when the engine only preloads. */
    @Override
    public Shader makeCurrent(
            AssetManager assets,
            RenderManager renderManager,
            EnumSet<Caps> caps,
            @Nullable LightList lights,
            DefineList defines) {
        defines.set(dressedDefine, true);
        if (lights != null) {
            sceneLights.read(lights, renderManager.getRenderer().isLinearizeSrgbImages());
            if (sceneLights.packed.count() > 0 && sceneLights.packed.allDirectional()) {
                defines.set(sunsDefine, sceneLights.packed.count());
            }
            defines.set(probeDefine, sceneLights.probe != null);
        }
        return super.makeCurrent(assets, renderManager, caps, lights, defines);
    }

    @Override
    public void render(
            RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, Material.BindUnits taken) {
        if (geometry.getWorldMatrix().determinant() == 0) {
            return; // Hidden by a scale of nothing.
        }
        FurControl control = FurControl.of(geometry);
        Pelt pelt = control.pelt();
        int part = control.indexOf(geometry);
        control.workings().posture().checkSkinning(part);
        Renderer renderer = renderManager.getRenderer();
        SceneShadow shadow = control.shadow();

        renderer.setShader(shader);
        Linked linked = programs.get(shader);
        // The engine links it again after a restart.
        if (linked == null || linked.name() != shader.getId()) {
            linked = new Linked(shader.getId(), new Locations());
            linked.locations().find(shader.getId());
            programs.put(shader, linked);
        }
        Locations program = linked.locations();
        pelt.upload(program, part, ModelPosture.convert(geometry.getWorldMatrix(), world), wetness(geometry));
        sceneLights.packed.upload(program, pelt.transforms.eye());
        int unit = control.workings().textures().bind(renderer, program, taken.textureUnit);
        LightProbe probe = sceneLights.probe;
        if (probe != null) {
            glUniform1i(
                    program.location(Uniform.PROBE_MAP),
                    HairTextures.bind(renderer, unit++, probe.getPrefilteredEnvMap()));
            glUniform4f(
                    program.location(Uniform.HOST_SETTINGS),
                    sceneLights.tint.x,
                    sceneLights.tint.y,
                    sceneLights.tint.z,
                    (float) (probe.getNbMipMaps() - 1));
        }
        if (shadow.mapCount() > 0) {
            shadow.bind(renderer, program, unit, sceneLights.indexOf(shadow), pelt);
        }
        renderer.renderMesh(geometry.getMesh(), 0, forShells ? pelt.shellInstances() : 1, null);
    }

    // The coat is blended on the CPU, so the parameter is looked up as the engine would for a uniform.
    private static float wetness(Geometry geometry) {
        Object value = geometry.getMaterial().getParamValue(WETNESS);
        for (MatParamOverride override : geometry.getWorldMatParamOverrides().getArray()) {
            value = override.isEnabled() && override.getName().equals(WETNESS) ? override.getValue() : value;
        }
        return value instanceof Float level ? level : 0;
    }
}
