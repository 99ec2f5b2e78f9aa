package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4fv;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Job;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.PackedMap;
import org.fakefur.core.paint.internal.PaintLog;
import org.fakefur.core.paint.internal.SavedState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.jspecify.annotations.Nullable;

/**
 * One character's paint, as its painter holds it. With no memory budget that is its textures, or nothing while it is clean. Under a budget it is a log as well,
 * so that the textures can shrink or go, and be painted again later.
 */
public final class PaintedMap {
    /** A moment's state, and the map that goes with it if there is one. */
    public record Capture(SavedState state, @Nullable MapReadback map) {}

    private static final float[] NO_BOX = {0, 0, 0, 0, 1, 1, 1, 0};

    /** What is left of a size on screen after a frame, so that a map outlasts a glance away. */
    private static final float REMEMBERED = 0.97f;

    public final MapPainter painter;
    public final SampleBuffer.Slot samples = new SampleBuffer.Slot();

    /** The public object that stands for it. */
    public @Nullable Object face;

    final Body body;

    /** Its full side. */
    int resolution;

    /** As {@link MapBudget} last chose, or 0 for no textures. */
    int wantedSide;

    private @Nullable MapTextures textures;

    /** Without one, the textures have the full side. */
    private @Nullable PaintLog log;

    /** The latest clock that no waiting job is older than. */
    private double floor;

    private float pixels;

    PaintedMap(MapPainter painter, Body body, int resolution) {
        this.painter = painter;
        this.body = body;
        this.resolution = painter.sideFor(body.surface, resolution);
    }

    public void setResolution(int side) {
        painter.paint(0);
        int wanted = painter.sideFor(body.surface, MapPainter.checked(side));
        if (hasPaint() && wanted != resolution) {
            throw new IllegalStateException(
                    "this map has paint; capture it and clean the character before changing its resolution, then restore it");
        }
        resolution = wanted;
    }

    public int texture() {
        painter.owner.check();
        return textures == null ? 0 : textures.fluids.name();
    }

    public int colorTexture() {
        painter.owner.check();
        return textures == null || textures.colors == null ? 0 : textures.colors.name();
    }

    public float owedDrying() {
        painter.owner.check();
        return textures == null ? 0 : (float) Math.max(0, Math.min(2, body.clock() - textures.clock));
    }

    /** Whether it has paint that its sample points show. */
    public boolean showsFromAfar() {
        return hasPaint() && !body.seemsClean();
    }

    /** Tells it how many pixels across its body is in some view. */
    public void see(float across) {
        pixels = Math.max(pixels, Math.min(across, 4f * resolution));
    }

    public Capture capture() {
        painter.owner.check();
        SavedState state;
        // No restore from another thread may come between the map and the state.
        synchronized (body) {
            // Another character's hit can push one of these out of the queue meanwhile.
            do {
                painter.paint(0);
                state = body.save(true);
            } while (painter.queue.isBehind(body));
        }
        return new Capture(state, hasPaint() ? readBack() : null);
    }

    /** With null, the program shows no paint. */
    public static void bind(@Nullable PaintedMap map, ShaderProgram program, TextureUnits units) {
        MapTextures own = map == null ? null : map.textures;
        units.bind(program, Uniform.FLUID_MAP, GL_TEXTURE_2D, map == null ? 0 : map.texture(), 0);
        units.bind(program, Uniform.FAR_FLUID_MAP, GL_TEXTURE_2D, own == null ? 0 : own.far, 0);
        units.bind(program, Uniform.FLUID_COLOR_MAP, GL_TEXTURE_2D_ARRAY, map == null ? 0 : map.colorTexture(), 0);
        glUniform3f(
                program.location(Uniform.FLUID_STATE),
                own == null ? 0 : 1,
                map == null ? 0 : map.owedDrying(),
                own == null || own.colors == null ? 0 : 1);
        glUniform4fv(program.location(Uniform.FAR_BOX), own == null ? NO_BOX : own.farBox);
    }

    boolean hasPaint() {
        return textures != null || log != null;
    }

    boolean followsScreen() {
        return painter.hasBudget() && body.isInScene;
    }

    /** Whether its jobs go only to its log. */
    boolean isOffGpu() {
        return textures == null && (log != null || followsScreen());
    }

    /** Only textures of the full side can tell that a small stain has been washed out. */
    boolean hasBecomeClean() {
        if (!body.seemsClean()) {
            return false;
        }
        if (textures != null && side() == resolution) {
            return !textures.hasStains();
        }
        return log == null || !log.mayStain();
    }

    float pixels() {
        return pixels;
    }

    void forgetSomeSize() {
        pixels *= REMEMBERED;
    }

    /** Or 0 with no textures. */
    int side() {
        return textures == null ? 0 : textures.fluids.size();
    }

    long bytes() {
        return textures == null ? 0 : textures.bytes();
    }

    /** At its full side. It must have paint. */
    MapReadback readBack() {
        int held = side();
        resize(resolution);
        MapReadback readback = Objects.requireNonNull(textures).readBack();
        resize(held);
        return readback;
    }

    /** It must have no paint. */
    void restore(Supplier<MapImage> image) {
        if (followsScreen()) {
            log = new PaintLog(body, image);
        } else {
            new Replay(resolution).load(image.get());
        }
    }

    void add(Backlog backlog) {
        if (startsOrKeepsTextures(backlog.start)) {
            Objects.requireNonNull(textures).catchUp(backlog);
        }
        if (log != null) {
            log.add(backlog);
        }
    }

    void add(List<Job> jobs, double oldestWaiting) {
        floor = oldestWaiting;
        if (startsOrKeepsTextures(floor)) {
            Objects.requireNonNull(textures).paint(jobs, floor);
        }
        if (log != null) {
            jobs.forEach(log::add);
        }
    }

    /** Drops a log that is full or of no more use, once the textures hold all of it. Not inside a guard. */
    void settle() {
        if (log != null && (log.isFull() || !followsScreen())) {
            resize(resolution);
            log = null;
        }
    }

    /** It must have paint. Not inside a guard. */
    void resize(int side) {
        MapTextures old = textures;
        if (side == side()) {
            return;
        }
        if (log == null) {
            MapImage image = Objects.requireNonNull(old).readBack().finish();
            // Packing takes many frames' time.
            CompletableFuture<PackedMap> packed = CompletableFuture.supplyAsync(() -> PackedMap.of(image));
            log = new PaintLog(body, () -> packed.join().expand());
        }
        PaintLog steps = log;
        textures = null;
        if (old != null && side > 0 && side < old.fluids.size()) {
            painter.guarded(guard -> textures = old.shrunk(side));
        } else if (side > 0) {
            painter.guarded(guard -> {
                Replay replay = new Replay(side);
                steps.replay(replay);
                replay.texturesFrom(floor).paint(List.of(), floor);
            });
        }
        if (old != null) {
            old.delete();
        }
    }

    void free() {
        if (textures != null) {
            textures.delete();
        }
        painter.samples.free(samples);
        textures = null;
        log = null;
        floor = 0;
    }

    private boolean startsOrKeepsTextures(double clock) {
        if (!hasPaint() && followsScreen()) {
            log = new PaintLog(body, null);
        } else if (!hasPaint()) {
            textures = new MapTextures(painter, body.surface, resolution, clock);
        }
        return textures != null;
    }

    /** Paints on new textures, which start at the clock of the first step. */
    private final class Replay implements PaintLog.Reader {
        private final int side;

        Replay(int side) {
            this.side = side;
        }

        @Override
        public void load(MapImage image) {
            texturesFrom(image.clock()).load(image);
        }

        @Override
        public void catchUp(Backlog backlog) {
            texturesFrom(backlog.start).catchUp(backlog);
        }

        @Override
        public void paint(List<Job> jobs) {
            double oldest = jobs.stream().mapToDouble(Job::clock).min().orElseThrow();
            texturesFrom(oldest).paint(jobs, oldest);
        }

        MapTextures texturesFrom(double clock) {
            if (textures == null) {
                textures = new MapTextures(painter, body.surface, side, clock);
            }
            return textures;
        }
    }
}
