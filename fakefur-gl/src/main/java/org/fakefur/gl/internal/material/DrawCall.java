package org.fakefur.gl.internal.material;

import org.fakefur.core.WetnessTracker;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.scene.BoneRows;
import org.fakefur.gl.internal.scene.CameraUniforms;
import org.fakefur.gl.internal.scene.ModelUniforms;
import org.fakefur.gl.internal.scene.View;
import org.fakefur.gl.internal.shader.Stage;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a coat is drawn on, and in which view: the host's own mesh, or a part of a body. */
public abstract class DrawCall {
    public View view = new View();
    public CameraUniforms camera = view.camera;
    public ModelUniforms model = new ModelUniforms();
    public @Nullable BoneRows bones;
    public @Nullable PaintedMap fluids;
    public Vector3fc tint = new Vector3f(1);
    public WetnessTracker wetness = new WetnessTracker();
    /** Must change with any value that is uploaded for it, the material's included. */
    public long revision;

    protected abstract boolean hasShells();

    protected abstract boolean hasVertexColors();

    protected abstract ShaderProgram program(Stage stage);

    protected abstract int pattern(PatternTexture.Kind kind);

    protected abstract @Nullable BoneBuffer boneBuffer();

    protected abstract int comparingSampler();

    /** Sets what only this kind of call has, in the current program. */
    protected void bindOwn(ShaderProgram program, TextureUnits units) {}

    protected abstract void draw(int instances);
}
