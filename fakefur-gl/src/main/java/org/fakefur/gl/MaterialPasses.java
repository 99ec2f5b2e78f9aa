package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.function.IntConsumer;
import org.fakefur.core.FurParameters;
import org.fakefur.gl.internal.CoatUniforms;
import org.fakefur.gl.internal.PackedLights;
import org.fakefur.gl.internal.ShadowUniforms;
import org.fakefur.gl.internal.ShellUniforms;
import org.fakefur.gl.internal.TransformUniforms;
import org.fakefur.gl.internal.Uniform;
import org.jspecify.annotations.Nullable;

/** Binds one material's programs with its current values, and runs the host's draw call through them. */
final class MaterialPasses {

    // Chosen: with the shells around it, such a fragment hides about half.
    private static final float SHADOWING = 0.3f;

    final TransformUniforms transforms = new TransformUniforms();
    private final PackedLights lights = FurLights.daylight().packed;
    /** -1 for any mix of lights. */
    private final int directionalLimit;

    final CoatUniforms coat;
    final ShellUniforms shells;
    final @Nullable ShadowUniforms shadow;
    final @Nullable BonePalette bones;
    final @Nullable FluidUniforms fluids;

    private final MaterialPrograms programs;
    private final MaterialTextures textures;
    private final SceneState scene;
    private ShaderProgram current;
    /** Counts the changes to its values. */
    private long revision;

    MaterialPasses(FurParameters parameters, MaterialSettings settings) {
        settings.check();
        directionalLimit = settings.directionalLights;
        coat = new CoatUniforms(
                parameters, settings.maps.containsKey(FurMap.COLOR), settings.alphaCutoff, settings.skinColor);
        shells = new ShellUniforms(settings.detail() == FurDetail.AUTO);
        scene = new SceneState(settings.savesState);
        try (GlStateGuard guard = new GlStateGuard(settings.savesState)) {
            guard.activeTexture(settings.firstUnit);
            MaterialMaps maps = new MaterialMaps(settings, guard);
            programs = MaterialPrograms.compile(settings, maps.toDecode());
            textures = new MaterialTextures(settings, maps, guard);
            shadow = settings.maps.containsKey(FurMap.SHADOW) ? new ShadowUniforms(maps.shadowMapWidth()) : null;
            fluids = settings.hasFluids()
                    ? new FluidUniforms(settings.firstUnit + settings.unitCount() - FluidUniforms.UNITS)
                    : null;
            bones = settings.boneCount == 0
                    ? null
                    : new BonePalette(settings.boneCount, settings.firstUnit + textures.unitCount(), guard);
        }
        current = programs.skin();
    }

    int program() {
        return current.name();
    }

    int unitCount() {
        return textures.unitCount() + (bones == null ? 0 : 1) + (fluids == null ? 0 : FluidUniforms.UNITS);
    }

    /** For a plain draw of the host's own, with no shells. */
    void bind() {
        touch();
        use(programs.skin(), ShellUniforms.NO_SHELLS, false);
    }

    void setLights(PackedLights source) {
        if (directionalLimit >= 0 && (source.count() > directionalLimit || !source.allDirectional())) {
            throw new IllegalArgumentException("this material was built for " + directionalLimit
                    + " directional lights and no others; change or remove directionalLights()");
        }
        lights.copyFrom(source);
    }

    void touch() {
        revision++;
    }

    void unbind() {
        textures.unbind();
        if (fluids != null) {
            fluids.unbind();
        }
        if (bones != null) {
            bones.unbind();
        }
        glActiveTexture(GL_TEXTURE0);
        glUseProgram(0);
    }

    /** A null pass is the skin and then the shells. It ends as {@link #bind} does. Returns the number of shells. */
    float draw(@Nullable FurPass pass, IntConsumer mesh) {

        float count =
                programs.shells() == null ? ShellUniforms.NO_SHELLS : shells.choose(coat.parameters(), transforms);
        try {
            if (pass == FurPass.DEPTH || pass == FurPass.SHADOW) {
                drawDepth(count, pass == FurPass.SHADOW, mesh);
            }
            if (pass == null || pass == FurPass.SKIN) {
                drawSkin(count, mesh);
            }
            if (pass == null || pass == FurPass.SHELLS) {
                drawShells(count, mesh);
            }
        } finally {
            use(programs.skin(), ShellUniforms.NO_SHELLS, false);
        }
        return Math.max(count, 0);
    }

    private void drawSkin(float count, IntConsumer mesh) {
        ShaderProgram covered = programs.skinUnderShells();
        scene.beginSkin();
        try {
            use(covered != null && count > 0 ? covered : programs.skin(), count, false);
            mesh.accept(1);
        } finally {
            scene.endSkin();
        }
    }

    private void drawShells(float count, IntConsumer mesh) {
        ShaderProgram program = programs.shells();
        if (program != null && count > 0) {
            scene.beginBlending(transforms.hasReversedDepth());
            try {
                use(program, count, false);
                glUniform1f(program.location(Uniform.LEAST_ALPHA), ShellUniforms.FAINTEST);
                mesh.accept((int) Math.ceil(count));
            } finally {
                scene.endBlending();
            }
        }
    }

    private void drawDepth(float count, boolean forShadow, IntConsumer mesh) {
        scene.beginDepthOnly();
        try {
            use(programs.skinDepth(), count, forShadow);
            mesh.accept(1);
            ShaderProgram program = programs.shellsDepth();
            if (program != null && count > 0) {
                use(program, count, forShadow);
                glUniform1f(program.location(Uniform.LEAST_ALPHA), forShadow ? SHADOWING : 1 - ShellUniforms.FAINTEST);
                mesh.accept((int) Math.ceil(count));
            }
        } finally {
            scene.endDepthOnly();
        }
    }

    // Another material may have been bound since, and may share the program.
    private void use(ShaderProgram program, float shellCount, boolean forShadow) {
        current = program;
        glUseProgram(program.name());
        if (program.claim(this, revision)) {
            transforms.upload(program);
            if (shadow != null) {
                shadow.upload(program, transforms.eye(), coat.height() * transforms.unitsPerMillimeter());
            }
            lights.upload(program, transforms.eye());
            coat.upload(program);
            if (programs.shells() != null) {
                shells.uploadMotion(program);
            }
        }
        shells.uploadCount(program, shellCount, transforms.unitsPerMillimeter(), forShadow);
        textures.bind(program, programs.isForShells(program));
        if (fluids != null) {
            fluids.bind(program);
        }
        if (bones != null) {
            bones.bind(program);
        }
        glActiveTexture(GL_TEXTURE0);
    }

    void delete() {
        textures.delete();
        if (bones != null) {
            bones.delete();
        }
        programs.release();
    }
}
