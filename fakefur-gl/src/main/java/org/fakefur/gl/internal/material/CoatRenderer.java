package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.Shells;
import org.fakefur.gl.internal.device.DrawState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;

/** The passes of a coat: the one place that chooses their programs, and gives those their uniforms and textures. It allocates nothing. */
public final class CoatRenderer {
    /** For the skin when no shells will follow at any distance. */
    public static final float NO_SHELLS = -1;

    /** The least alpha that is drawn: under about a step of an 8-bit target. */
    private static final float FAINTEST = 0.012f;
    // Chosen: with the shells around it, such a fragment hides about half.
    private static final float SHADOWING = 0.3f;

    public final DrawState state;
    public final TextureUnits units;

    private int current;
    /** In millimetres, where clip w is 1. */
    private float pixelSize = 1;

    public CoatRenderer(int firstUnit, int ownUnits, boolean savesState) {
        state = new DrawState(savesState);
        units = new TextureUnits(firstUnit, ownUnits, savesState);
    }

    /** The program that it last made current, or 0. */
    public int program() {
        return current;
    }

    /** In millimetres at the nearest point, once {@link #sizePixels} has run. */
    public double nearestPixelSize(DrawCall call) {
        return pixelSizeAt(call.model.nearestDepth(call.camera));
    }

    /** The same, where clip w is that. */
    public double pixelSizeAt(double depth) {
        return Math.max(pixelSize * depth, 1e-12);
    }

    public void sizePixels(DrawCall call, int viewportHeight) {
        pixelSize = call.camera.viewHeightAtUnitDepth() / call.model.unitsPerMillimeter() / viewportHeight;
    }

    /** Returns the number of shells, or {@link #NO_SHELLS}. */
    public float chooseShells(MaterialState material, DrawCall call) {
        if (!call.hasShells() || material.maxShells() == 0) {
            return NO_SHELLS;
        }

        return material.detail != Detail.AUTO
                ? material.maxShells()
                : Shells.count(material.coat.parameters(), 1 / nearestPixelSize(call), material.maxShells());
    }

    public void draw(MaterialState material, DrawCall call, Pass pass, float shells) {
        switch (pass) {
            case SKIN -> drawSkin(material, call, shells > 0 ? Stage.SKIN_UNDER_SHELLS : Stage.SKIN, shells);
            case SHELLS -> drawShells(material, call, shells);
            case DEPTH, SHADOW -> drawDepth(material, call, shells, pass == Pass.SHADOW);
        }
    }

    public void drawSkin(MaterialState material, DrawCall call, Stage stage, float shells) {
        state.beginSkin();
        try {
            use(material, call, stage, shells, false);
            call.draw(1);
        } finally {
            state.endSkin();
        }
    }

    private void drawShells(MaterialState material, DrawCall call, float shells) {
        if (shells > 0) {
            state.beginBlending(call.camera.hasReversedDepth());
            try {
                glUniform1f(use(material, call, Stage.SHELLS, shells, false).location(Uniform.LEAST_ALPHA), FAINTEST);
                call.draw((int) Math.ceil(shells));
            } finally {
                state.endBlending();
            }
        }
    }

    private void drawDepth(MaterialState material, DrawCall call, float shells, boolean forShadow) {
        state.beginDepthOnly();
        try {
            use(material, call, Stage.SKIN_DEPTH, shells, forShadow);
            call.draw(1);
            if (shells > 0) {
                glUniform1f(
                        use(material, call, Stage.SHELLS_DEPTH, shells, forShadow)
                                .location(Uniform.LEAST_ALPHA),
                        forShadow ? SHADOWING : 1 - FAINTEST);
                call.draw((int) Math.ceil(shells));
            }
        } finally {
            state.endDepthOnly();
        }
    }

    /** Makes a stage's program current with all that it reads, and unit 0 the active one. */
    public ShaderProgram use(MaterialState material, DrawCall call, Stage stage, float shells, boolean forShadow) {
        ShaderProgram program = call.program(stage);
        current = program.name();
        glUseProgram(current);
        // Another material may have been bound since, and may share the program.
        if (program.claim(call, call.revision)) {
            upload(material, call, program);
        }
        glUniform4f(
                program.location(Uniform.SHELLS),
                shells,
                call.model.unitsPerMillimeter(),
                pixelSize,
                forShadow ? 1 : 0);
        bindTextures(material, call, program, stage.isShells());
        call.bindOwn(program, units);
        glActiveTexture(GL_TEXTURE0);
        material.hookUniforms.accept(current);
        return program;
    }

    private static void upload(MaterialState material, DrawCall call, ShaderProgram program) {
        call.view.upload(program, call.camera);
        call.model.upload(program, call.camera.eye());
        call.view.shadows.upload(
                program, call.camera.eye(), material.coat.main().height * call.model.unitsPerMillimeter());
        material.coat.upload(
                program, material.variant.has(Switch.COLOR_MAP) || call.hasVertexColors(), call.tint, call.wetness);
        material.colors.upload(program);
        program.set(Uniform.UV_TRANSFORM, material.uvTransform);
        glUniform1f(program.location(Uniform.NORMAL_SCALE), material.normalScale);
    }

    private void bindTextures(MaterialState material, DrawCall call, ShaderProgram program, boolean forShells) {
        units.rewind();
        material.bindMaps(program, units, forShells);
        bindPattern(call, program, Uniform.STRAND_MAP, PatternTexture.Kind.STRANDS);
        bindPattern(call, program, Uniform.TUFT_MAP, PatternTexture.Kind.TUFTS);
        call.view.shadows.bind(program, units, call.comparingSampler());
        units.bind(program, Uniform.PROBE_MAP, GL_TEXTURE_CUBE_MAP, call.view.probe, 0);
        PaintedMap.bind(call.fluids, program, units);
        BoneBuffer buffer = call.boneBuffer();
        if (buffer != null && call.bones != null) {
            buffer.bind(call.bones, program, units);
        }
    }

    private void bindPattern(DrawCall call, ShaderProgram program, Uniform uniform, PatternTexture.Kind kind) {
        if (program.location(uniform) >= 0) {
            units.bind(program, uniform, GL_TEXTURE_2D, call.pattern(kind), 0);
        }
    }
}
