package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.fakefur.core.FurParameters;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.scene.BoneRows;
import org.fakefur.gl.internal.scene.PackedLights;
import org.fakefur.gl.internal.shader.Attribute;
import org.fakefur.gl.internal.shader.ProgramCache;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A material on the host's own draw call, with the GL objects that it needs for that. Those of the skin are made at once, so that binding never compiles. */
public final class HostMeshCall extends DrawCall {
    private static final Logger LOG = LoggerFactory.getLogger(HostMeshCall.class);

    public final MaterialState material;
    public final CoatRenderer renderer;
    public final int unitCount;

    private final ProgramCache programs;
    private final Variant wanted = new Variant();
    private final boolean hasShells;
    private final @Nullable BoneBuffer boneBuffer;
    private @Nullable IntConsumer mesh;
    private boolean owesWarning;

    public HostMeshCall(FurParameters coat, MaterialSettings settings, @Nullable ProgramCache shared) {
        settings.check();
        material = new MaterialState(coat);
        Variant variant = material.variant.copyFrom(settings.variant);
        variant.locations.putAll(settings.attributes());
        variant.locations.keySet().retainAll(settings.attributes().keySet());
        variant.set(Switch.SKIN_COLOR, settings.skinColor != null).set(Switch.ALPHA_CUTOFF, settings.alphaCutoff > 0);
        variant.set(Switch.COLORED_FLUIDS, variant.reads(Attribute.PAINT_UV)).set(Switch.HAIR_COLORS, true);
        material.setDetail(settings.detail());
        material.hookUniforms = settings.hookUniforms;
        material.coat.setAlphaCutoff(settings.alphaCutoff);
        Optional.ofNullable(settings.skinColor).ifPresent(material.coat::setSkinColor);
        owesWarning = settings.detail().hasShells() && !settings.hostsMeshHasShells();
        unitCount = settings.unitCount();
        renderer = new CoatRenderer(settings.firstUnit, unitCount, settings.savesState);
        hasShells = settings.hostsMeshHasShells();
        programs = new ProgramCache(shared);
        try (GlStateGuard guard = new GlStateGuard(settings.savesState)) {
            guard.activeTexture(settings.firstUnit);
            HostMaps maps = new HostMaps(settings, material, guard);
            program(Stage.SKIN);
            // Nothing can fail from here on, so nothing is left behind.
            maps.createSamplers(material);
            if (variant.has(Switch.STRANDS)) {
                programs.pattern(PatternTexture.Kind.STRANDS, guard);
            }
            boneBuffer = settings.boneCount == 0 ? null : new BoneBuffer(guard);
        }
        bones = settings.boneCount == 0 ? null : new BoneRows(settings.boneCount);
        view.shadows.textures[0] = material.slot(MapRole.SHADOW).texture;
        view.shadows.mapCount = variant.has(Switch.SHADOW_MAP) ? 1 : 0;
    }

    /** Makes now what later draws would. */
    public void prepare() {
        (hasShells ? EnumSet.range(Stage.SKIN, Stage.SHELLS_DEPTH) : EnumSet.of(Stage.SKIN_DEPTH))
                .forEach(this::program);
        if (hasShells) {
            pattern(PatternTexture.Kind.TUFTS);
        }
    }

    /** That of the pass that is being drawn, or else the skin's. */
    public int currentProgram() {
        return renderer.program() != 0
                ? renderer.program()
                : program(Stage.SKIN).name();
    }

    public void setLights(PackedLights source) {
        int limit = material.variant.directionalLights;
        if (limit != Variant.ANY_LIGHTS && (source.count() > limit || !source.allDirectional())) {
            throw new IllegalArgumentException("this material was built for " + limit
                    + " directional lights and no others; change or remove directionalLights()");
        }
        view.lights.copyFrom(source);
    }

    /** For a plain draw of the host's own, with no shells. */
    public void bind() {
        renderer.use(material, this, Stage.SKIN, CoatRenderer.NO_SHELLS, false);
    }

    public void unbind() {
        renderer.units.clearOwn();
        glActiveTexture(GL_TEXTURE0);
        glUseProgram(0);
    }

    /** A null pass is the skin and then the shells. It ends as {@link #bind} does, and returns the number of shells. */
    public float draw(@Nullable Pass pass, IntConsumer hostsCall) {
        if (owesWarning) {
            LOG.warn(
                    "This material shows strands and no shells, which need tangents to follow its tangent map; give attribute(FurAttribute.TANGENT, location)");
            owesWarning = false;
        }
        if (hasShells && material.maxShells() > 0) {
            renderer.sizePixels(this, view.viewport.pixels());
        }
        float shells = renderer.chooseShells(material, this);
        mesh = hostsCall;
        try {
            renderer.draw(material, this, pass == null ? Pass.SKIN : pass, shells);
            if (pass == null) {
                renderer.draw(material, this, Pass.SHELLS, shells);
            }
        } finally {
            mesh = null;
            bind();
        }
        return Math.max(shells, 0);
    }

    public void delete() {
        HostMaps.deleteSamplers(material);
        programs.release();
        if (boneBuffer != null) {
            boneBuffer.delete();
        }
    }

    @Override
    protected boolean hasShells() {
        return hasShells;
    }

    @Override
    protected boolean hasVertexColors() {
        return false;
    }

    @Override
    protected ShaderProgram program(Stage stage) {
        return programs.program(wanted.copyFrom(material.variant).at(stage));
    }

    @Override
    protected int pattern(PatternTexture.Kind kind) {
        return programs.patternName(kind);
    }

    @Override
    protected @Nullable BoneBuffer boneBuffer() {
        return boneBuffer;
    }

    @Override
    protected int comparingSampler() {
        return material.slot(MapRole.SHADOW).sampler;
    }

    @Override
    protected void draw(int instances) {
        Objects.requireNonNull(mesh).accept(instances);
    }
}
