package org.fakefur.gl.internal.body;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.paint.MapPainter;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.fakefur.gl.internal.scene.CameraUniforms;
import org.fakefur.gl.internal.scene.View;
import org.fakefur.gl.internal.shader.Sources;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a scene's bodies share. {@code FurScene} documents it. */
public final class SceneState {
    public static final int DEFAULT_HAIR_BUDGET = 50_000;
    private static final Logger LOG = LoggerFactory.getLogger(SceneState.class);
    private static final String NAME = "FurScene";

    public final View view = new View();
    public final PaintQueue queue;
    public int hairBudget = DEFAULT_HAIR_BUDGET;
    public int paintBudget = MapPainter.DEFAULT_BUDGET;

    private final int mapSize;
    private final List<BodyState> bodies = new ArrayList<>();
    private final CameraUniforms shadowCamera = new CameraUniforms();
    private final Matrix4f scratch = new Matrix4f();
    private @Nullable GlOwner owner = GlOwner.ifCurrent(NAME);
    private @Nullable SharedResources resources;
    private @Nullable MapPainter painter;
    private long paintMemory = MapPainter.NO_MEMORY_LIMIT;
    private float unitsPerMeter = 1;
    private boolean isAnEngines;
    private boolean warnedOfShadow;
    private boolean closed;

    public SceneState(PaintQueue queue, int mapSize) {
        if (!MapImage.isValidSize(mapSize)) {
            throw Checks.refusal("a fluid map's resolution", "a power of two from 128 to 4096", mapSize);
        }
        this.queue = Objects.requireNonNull(queue, "queue");
        this.mapSize = mapSize;
    }

    /** An engine advances each body itself, makes them on any thread, drops them without a word, and may replace its context. */
    public void giveToEngine() {
        isAnEngines = true;
    }

    public BodyState add(PreparedMesh mesh) {
        check();
        BodyState body = new BodyState(this, mesh);
        body.setUnitsPerMeter(unitsPerMeter);
        if (!isAnEngines) {
            bodies.add(body);
        }
        return body;
    }

    @SuppressWarnings("ReferenceEquality") // Meshes are large, and each is uploaded by itself.
    public void remove(BodyState body) {
        boolean isLast = bodies.contains(body)
                && bodies.stream().filter(other -> other.mesh == body.mesh).count() == 1;
        SharedResources held = resources != null && bodies.contains(body) ? resources() : null;
        PaintMesh paintMesh = body.mesh.paintMesh();
        if (isLast && painter != null && paintMesh != null) {
            painter().forget(Opener.open(paintMesh));
        }
        bodies.remove(body);
        body.close();
        if (held != null) {
            held.free(isLast ? body.mesh : null);
        }
    }

    public void setUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        unitsPerMeter = units;
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).setUnitsPerMeter(units);
        }
    }

    public void setPaintMemory(long bytes) {
        check();
        if (bytes < 0) {
            throw Checks.refusal("the paint's memory", "0 or more bytes", (double) bytes);
        }
        paintMemory = bytes;
        if (painter != null) {
            painter.setMemory(bytes);
        }
    }

    public void setShadow(int light, int texture, Matrix4fc lightView, Matrix4fc lightProjection) {
        Checks.inRange("the shadow's light", light, 0, Sources.MAX_LIGHTS - 1);
        Checks.positive("the shadow map's name", texture);
        resources().checkShadowMap(texture);
        shadowCamera.set(lightView, lightProjection);
        view.shadows.set(light, 0, lightProjection.mul0(lightView, scratch));
        view.shadows.textures[0] = texture;
        view.shadows.mapCount = 1;
    }

    public void advance(double seconds) {
        check();
        Checks.step(seconds);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).advance(seconds);
        }
        if (paintBudget > 0) {
            paint();
        }
    }

    /** The painter compiles its programs, so a scene that is never hit does without one. */
    public void paint() {
        if (!Opener.open(queue).dismissIfBlank()) {
            MapPainter own = painter();
            if (paintMemory != MapPainter.NO_MEMORY_LIMIT) {
                lookAtBodies();
            }
            own.paint(paintBudget);
        }
        if (isAnEngines && resources != null) {
            resources().free(null);
        }
    }

    public MapPainter painter() {
        checkContext();
        if (painter == null) {
            painter = new MapPainter(Opener.open(queue), mapSize);
            painter.setMemory(paintMemory);
        }
        return painter;
    }

    public SharedResources resources() {
        checkContext();
        if (resources == null) {
            resources = new SharedResources();
        }
        return resources;
    }

    public View viewToDraw() {
        checkContext();
        cameraFor(null);
        return view;
    }

    public void check() {
        if (closed) {
            throw new IllegalStateException("this " + NAME + " has been closed");
        }
    }

    /** Frees its GL objects. It makes them again if it is used. */
    public void free() {
        if (resources != null || painter != null) {
            checkContext();
        }
        if (painter != null) {
            painter.close();
        }
        if (resources != null) {
            resources.delete();
        }
        painter = null;
        resources = null;
    }

    public void close() {
        if (!closed) {
            if (resources != null || painter != null) {
                checkContext();
            }
            // First, or the painter would read their maps back.
            bodies.forEach(BodyState::close);
            bodies.clear();
            free();
            closed = true;
        }
    }

    boolean isClosed() {
        return closed;
    }

    @Nullable
    MapPainter existingPainter() {
        return painter;
    }

    CameraUniforms cameraFor(@Nullable Pass pass) {
        if (view.shadows.mapCount > 0 && view.shadows.light >= view.lights.count() && !isAnEngines && !warnedOfShadow) {
            warnedOfShadow = true;
            LOG.warn(
                    "The shadow is for light {}, but the scene has {} lights, counted from 0, so it shades nothing",
                    view.shadows.light,
                    view.lights.count());
        }
        if (pass == Pass.SHADOW && view.shadows.mapCount > 0 && shadowCamera.isSet()) {
            return shadowCamera;
        }
        if (!view.camera.isSet()) {
            throw new IllegalStateException("this " + NAME + " has no camera; call setCamera before drawing");
        }
        return view.camera;
    }

    // Draws tell the maps their sizes too, but a frame late.
    private void lookAtBodies() {
        int height = view.viewport.pixels();
        for (int i = 0; view.camera.isSet() && i < bodies.size(); i++) {
            PaintedMap map = bodies.get(i).paint();
            if (map != null && bodies.get(i).seemsInView(view.camera)) {
                map.see(bodies.get(i).pixelsAcross(view.camera, height));
            }
        }
    }

    private void checkContext() {
        check();
        if (owner == null || (isAnEngines && !owner.isUsable())) {
            owner = new GlOwner(NAME);
            // Any earlier context took its objects with it.
            painter = null;
            resources = null;
        }
        owner.check();
    }
}
