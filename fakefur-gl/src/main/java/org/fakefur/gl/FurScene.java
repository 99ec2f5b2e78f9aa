package org.fakefur.gl;

import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.internal.body.SceneState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.paint.MapPainter;
import org.fakefur.gl.internal.scene.View;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * What furry bodies share: the camera, lights, shadow and units, their meshes and programs on the GPU, and their paint.
 *
 * <pre>{@code
 * FurScene scene = FurScene.create();
 * FurBody dog = scene.add(mesh);
 * // each frame:
 * dog.setPose(model, bones);
 * scene.setCamera(view, projection).advance(seconds);
 * fur.bind(wetness);
 * fur.draw(dog);
 * fur.unbind();
 * }</pre>
 *
 * <p>It is for one thread. It belongs to the context that is current when it is made or, if there is none, when it first needs one. Setters copy their
 * arguments and allocate nothing. A bad value throws {@link IllegalArgumentException} and changes nothing; use after {@link #close()} throws {@link IllegalStateException}.
 */
public final class FurScene extends Handle<SceneState> implements AutoCloseable {
    /** The {@link #setHairBudget hair budget} unless a host sets another. */
    public static final int DEFAULT_HAIR_BUDGET = SceneState.DEFAULT_HAIR_BUDGET;
    /** The most that a hair budget may be. */
    public static final int MAX_HAIR_BUDGET = HairRoots.MOST_RIBBONS;

    private static final int DEFAULT_MAP_SIZE = 1024;

    final SceneState state = Opener.open(this);

    private @Nullable FluidPainter painter;

    private FurScene(PaintQueue queue, int mapSize) {
        super(new SceneState(queue, mapSize));
    }

    /** An empty scene in metres, in daylight for a +y-up world: light 0 is the sun, and shines along (-0.45, -0.7, -0.55). Fluid maps have 1,024 texels a side. */
    public static FurScene create() {
        return create(new PaintQueue(), DEFAULT_MAP_SIZE);
    }

    /** With a queue that no other painter serves, and the side of its fluid maps: a power of two from 128 to 4,096. */
    public static FurScene create(PaintQueue queue, int mapSize) {
        return new FurScene(queue, mapSize);
    }

    /** Adds an animal, clean and at rest at the origin. */
    public FurBody add(FurMesh mesh) {
        return new FurBody(this, mesh, state.add(Opener.open(mesh)));
    }

    /** As {@link FurMaterial#setCamera}. Set it again for each view. */
    public FurScene setCamera(Matrix4fc view, Matrix4fc projection) {
        view().camera.set(view, projection);
        return this;
    }

    /** As {@link FurMaterial#setClipPlane}. */
    public FurScene setClipPlane(@Nullable Vector4fc plane) {
        view().camera.setClipPlane(plane);
        return this;
    }

    /** As {@link FurMaterial#setViewportHeight}. */
    public FurScene setViewportHeight(int pixels) {
        view().viewport.state(pixels);
        return this;
    }

    /** Replaces the daylight with a copy of these. While all are directional, each new number of them compiles faster shaders of its own. */
    public FurScene setLights(FurLights lights) {
        view().lights.copyFrom(lights.packed);
        return this;
    }

    /**
     * Gives one light a shadow. Draw bodies into the map with {@link FurPass#SHADOW}, which then sees them through these matrices.
     *
     * @param light its place in the order of adding
     * @param depthTexture the host's shadow map, which already has its image
     * @param projection in GL's usual depth convention
     */
    public FurScene setShadow(int light, int depthTexture, Matrix4fc view, Matrix4fc projection) {
        state.setShadow(light, depthTexture, view, projection);
        return this;
    }

    /** Takes the shadow away. */
    public FurScene clearShadow() {
        view().shadows.mapCount = 0;
        return this;
    }

    /** States the world's unit, for the size of hair, its motion, and scent: 1, the default, for metres, or 100 for centimetres. */
    public FurScene setUnitsPerMeter(float units) {
        state.check();
        state.setUnitsPerMeter(units);
        return this;
    }

    /**
     * Caps the ribbons of real hair in each draw, which its bodies share, the nearest first: from 0 to 131,072, and 50,000 by default. A ribbon draws four hairs. With 0, bodies get shells instead.
     * A material with fewer {@link FurMaterial#setMaxShells shells} than the default gets that share of the budget.
     */
    public FurScene setHairBudget(int ribbons) {
        state.check();
        Checks.inRange("the hair budget", ribbons, 0, MAX_HAIR_BUDGET);
        state.hairBudget = ribbons;
        return this;
    }

    /** Sets how many hits {@link #advance} paints: 1,024 by default. With 0 it makes no GL call, and painting is left to {@link #painter()}. */
    public FurScene setPaintBudget(int hits) {
        state.check();
        Checks.inRange("the paint budget", hits, 0, Integer.MAX_VALUE);
        state.paintBudget = hits;
        return this;
    }

    /**
     * Caps the GPU memory of its paint, as {@link FluidPainter#bytes()} counts it. Each body's map then shrinks and grows with its size on screen, and one that is far
     * or unseen has none. No mark is lost: it is painted again when the body comes near. By default there is no cap, and every map keeps its full size.
     *
     * @param bytes 0 or more; {@link Long#MAX_VALUE} takes the cap away
     */
    public FurScene setPaintMemory(long bytes) {
        state.setPaintMemory(bytes);
        return this;
    }

    /** Lets 0 or more seconds pass: hair follows each body's pose, coats dry, and waiting hits are painted. Call it once a frame, after posing and before drawing. */
    public FurScene advance(double seconds) {
        try {
            state.advance(seconds);
        } catch (ShaderProgram.Refusal refusal) {
            throw new FurShaderException(refusal);
        }
        return this;
    }

    /** The hits of all its bodies, for their counts, and for props of your own. */
    public PaintQueue queue() {
        return state.queue;
    }

    /** The painter of {@link #queue()}. It is the scene's to close. */
    public FluidPainter painter() {
        MapPainter own = state.painter();
        if (painter == null || !painter.painter.equals(own)) {
            painter = new FluidPainter(own);
        }
        return painter;
    }

    /** Closes its bodies, and frees all its GL objects. Closing twice is harmless. */
    @Override
    public void close() {
        state.close();
    }

    private View view() {
        state.check();
        return state.view;
    }
}
