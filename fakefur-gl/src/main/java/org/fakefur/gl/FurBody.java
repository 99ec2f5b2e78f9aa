package org.fakefur.gl;

import org.fakefur.core.FurMotion;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.gl.internal.body.BodyState;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * One animal in a {@link FurScene}. Its one pose drives its skinning, its hair's motion, and its hits, paint and liquid. {@link FurMaterial#draw(FurBody)}
 * draws it. It is for its scene's thread, but its {@link #character()} is for any.
 */
public final class FurBody extends Handle<BodyState> implements AutoCloseable {
    private static final Matrix4fc[] AT_REST = {};
    private static final float[] NO_MORPHS = {};

    final BodyState state = Opener.open(this);

    private final FurScene scene;
    private final FurMesh mesh;

    FurBody(FurScene scene, FurMesh mesh, BodyState state) {
        super(state);
        this.scene = scene;
        this.mesh = mesh;
    }

    /** Places it at rest. The matrix may mirror, and scale unevenly. */
    public FurBody setPose(Matrix4fc model) {
        return setPose(model, AT_REST);
    }

    /** Also takes a matrix for every bone, from the mesh at rest to the model's space. */
    public FurBody setPose(Matrix4fc model, Matrix4fc[] bones) {
        return setPose(model, bones, NO_MORPHS);
    }

    /** Also takes a weight for each of {@link FurMesh#morphNames()}. Either array may be empty. All is copied, and a bad value changes nothing. */
    public FurBody setPose(Matrix4fc model, Matrix4fc[] bones, float[] morphWeights) {
        state.setPose(model, bones, morphWeights);
        return this;
    }

    /** Multiplies the material's colour on this body by a linear one, 0 to 1. The default is white. */
    public FurBody setTint(float red, float green, float blue) {
        state.check();
        Checks.color("the tint", red, green, blue);
        state.tint.set(red, green, blue);
        return this;
    }

    /** Wets this body evenly, from 0 to 1. It counts where it is higher than the wetness given to {@code bind}, and paint comes on top. */
    public FurBody setWetness(float wetness) {
        state.check();
        state.wetness.update(wetness);
        return this;
    }

    /** Pins the hair to the mesh by stating the unit of its own vertices. Call it if the model matrix's scale is animated, or the hair would keep its size and slide. */
    public FurBody setMeshUnitsPerMeter(float units) {
        state.check();
        state.model.setMeshUnitsPerMeter(units);
        return this;
    }

    /** As {@link #touch(Vector3fc, Vector3fc, float)}, for a ball such as a hand. */
    public FurBody touch(Vector3fc center, float radius) {
        return touch(center, center, radius);
    }

    /**
     * Presses the coat down and parts it with a capsule in the world, such as a saddle. Call it after {@code setPose}, in each frame that it touches. Hair springs back in 1.5 s, or in
     * 12 when soaked, so a stroke leaves a trail. A body keeps its 24 latest marks.
     */
    public FurBody touch(Vector3fc from, Vector3fc to, float radius) {
        state.check();
        state.touches.touch(from, to, radius);
        return this;
    }

    /** For wind and gravity. The scene advances it. */
    public FurMotion motion() {
        state.check();
        return state.motion;
    }

    /**
     * For hits, rain, per-bone state, restoring and liquid. The body poses it, and the scene advances it.
     *
     * @throws IllegalStateException if its mesh takes no paint
     */
    public FurCharacter character() {
        state.check();
        return state.character();
    }

    /**
     * For saving its paint, and for the map's resolution.
     *
     * @throws IllegalStateException if its mesh takes no paint
     */
    public FluidMap fluidMap() {
        FurCharacter character = character();
        return scene.painter().mapOf(character);
    }

    /** The one that it was made with. */
    public FurMesh mesh() {
        return mesh;
    }

    /** The one that it was added to. */
    public FurScene scene() {
        return scene;
    }

    /** Takes it out of its scene, and frees its paint. The last body of a mesh frees that one's buffers. Closing twice is harmless. */
    @Override
    public void close() {
        state.scene.remove(state);
    }
}
