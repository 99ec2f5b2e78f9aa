package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fakefur.core.internal.Greys;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.device.Uniform;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The draws that change fluid maps. Everything but the constructor runs between {@link #begin} and its guard's close. */
final class PaintPasses {
    private static final List<Uniform> UNITS = List.of(
            Uniform.FLUID_MAP,
            Uniform.POSITION_MAP,
            Uniform.NORMAL_MAP,
            Uniform.JOINT_MAP,
            Uniform.SPLASH_MAP,
            Uniform.JOBS);
    private static final float[] CLEAN = new float[4];
    /** Two triangles. */
    private static final float[] SQUARE = {0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1};

    private final ShaderProgram blobs = PaintProgram.BLOBS.compile();
    private final ShaderProgram stamps = PaintProgram.STAMPS.compile();
    private final ShaderProgram volumes = PaintProgram.VOLUMES.compile();
    private final ShaderProgram resample = PaintProgram.RESAMPLE.compile();
    private final ShaderProgram catchUp = PaintProgram.CATCH_UP.compile();
    private final ShaderProgram findStains = PaintProgram.FIND_STAINS.compile();
    private final ShaderProgram halve = PaintProgram.HALVE.compile();
    private final ShaderProgram gather = PaintProgram.GATHER.compile();
    private final int framebuffer = glGenFramebuffers();
    private final int square = glGenVertexArrays();
    private final int jobBuffer = glGenBuffers();
    private final int jobTexture = glGenTextures();
    /** By resolution. A pass cannot read the map that it writes, so it reads a copy in here. */
    private final Map<Integer, Integer> scratches = new HashMap<>();

    private int splashTexture;
    private int corners;

    /** Takes over all the state that the passes touch or depend on. */
    void begin(GlStateGuard guard) {
        guard.plainDrawing(framebuffer, square);
        // From a buffer, since some compatibility profiles draw nothing without attribute 0.
        if (corners == 0) {
            corners = glGenBuffers();
            guard.bindArrayBuffer(corners);
            glBufferData(GL_ARRAY_BUFFER, squares(), GL_STATIC_DRAW);
            glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(0);
        }
        guard.plainUnpacking();
        for (int unit = 0; unit < UNITS.size(); unit++) {
            guard.activeTexture(unit);
            guard.bindSampler(unit, 0);
            if (UNITS.get(unit) == Uniform.JOBS) {
                guard.bindBufferTexture(jobTexture, jobBuffer);
            } else {
                guard.bindTexture(GL_TEXTURE_2D, 0);
            }
        }
        guard.activeTexture(0);
    }

    int createMap(MeshBake bake) {
        int map = Textures.fluids(bake.resolution, bake.lastLevel());
        for (int level = 0; level <= bake.lastLevel(); level++) {
            target(map, bake.resolution, level);
            glClearBufferfv(GL_COLOR, 0, CLEAN);
        }
        return map;
    }

    /** {@code rounding}, from 0 to 1, is added to each change before that is cut to whole steps. */
    void paint(int map, MeshBake bake, JobBatch batch, float rounding) {
        if (batch.tileCount() == 0) {
            return;
        }

        upload(batch);
        ShaderProgram program =
                use(batch.hasVolumes() ? volumes : batch.splashes.isEmpty() ? blobs : stamps, batch.firstTile());
        glUniform4f(program.location(Uniform.BOX), bake.box.x(), bake.box.y(), bake.box.z(), bake.box.w());
        glUniform1f(program.location(Uniform.FOLDED), batch.folded);
        glUniform1f(program.location(Uniform.ROUNDING), rounding);
        bind(Uniform.POSITION_MAP, bake.positions);
        bind(Uniform.NORMAL_MAP, bake.normals);
        bind(Uniform.JOINT_MAP, bake.joints);
        redraw(map, bake, batch);
    }

    /** {@code owed} is the drying between the map's clock and the backlog's start. Afterwards the map's clock is the backlog's end. */
    void catchUp(int map, MeshBake bake, Backlog backlog, float owed) {
        JobBatch all = JobBatch.wholeMap(bake.tiles);
        upload(all);
        use(catchUp, all.firstTile());
        glUniform1f(catchUp.location(Uniform.FOLDED), owed);
        int[] sources = {
            create(Uniform.POSITION_MAP, backlog.fromClean()), create(Uniform.NORMAL_MAP, backlog.fromSoiled())
        };
        redraw(map, bake, all);
        glDeleteTextures(sources);
    }

    /** It waits for the GPU. */
    boolean hasStains(int map, int resolution) {
        use(findStains, 0);
        target(scratch(resolution), resolution, 0);
        bind(Uniform.FLUID_MAP, map);
        int query = glGenQueries();
        glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
        drawSquares(1);
        glEndQuery(GL_ANY_SAMPLES_PASSED);
        boolean found = glGetQueryObjecti(query, GL_QUERY_RESULT) != 0;
        glDeleteQueries(query);
        return found;
    }

    /** Bound for {@code FLUID_MAP}. */
    private int scratch(int resolution) {
        bind(Uniform.FLUID_MAP, scratches.getOrDefault(resolution, 0));
        return scratches.computeIfAbsent(resolution, size -> Textures.fluids(size, 0));
    }

    private static int create(Uniform sampler, MapImage image) {
        bind(sampler, 0);
        int texture = Textures.create(GL_LINEAR, GL_LINEAR, 0);
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA16, image.size(), image.size(), 0, GL_RGBA, GL_UNSIGNED_SHORT, image.texels());
        return texture;
    }

    // Runs the current program over the batch's tiles.
    private void redraw(int map, MeshBake bake, JobBatch batch) {
        target(map, bake.resolution, 0);
        scratch(bake.resolution);
        int[] box = batch.tileBox();
        Arrays.setAll(box, i -> box[i] * bake.resolution / TileIndex.TILES);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, box[0], box[1], box[0], box[1], box[2], box[3]);
        drawSquares(batch.tileCount());
        shrink(map, bake, batch);
    }

    void load(MapImage image, int map, MeshBake bake) {
        int source = create(Uniform.FLUID_MAP, image);
        JobBatch all = JobBatch.wholeMap(bake.tiles);
        upload(all);
        use(resample, all.firstTile());
        target(map, bake.resolution, 0);
        glUniform1f(resample.location(Uniform.SHRINKING), (float) image.size() / bake.resolution);
        drawSquares(all.tileCount());
        shrink(map, bake, all);
        glDeleteTextures(source);
    }

    /** Brings a map's far grid up to date. */
    void gather(int map, int farGrid, MeshBake bake) {
        use(gather, 0);
        bind(Uniform.POSITION_MAP, bake.gridTaps);
        bind(Uniform.FLUID_MAP, map);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, farGrid, 0);
        glViewport(0, 0, bake.grid.cells.x, bake.grid.cells.y * bake.grid.cells.z);
        drawSquares(1);
    }

    /** Starts copying a map's first level into a pixel buffer, which stays bound. */
    void read(int map, int resolution, int buffer, GlStateGuard guard) {
        guard.plainPacking(buffer);
        glBufferData(GL_PIXEL_PACK_BUFFER, 8L * resolution * resolution, GL_STREAM_READ);
        bind(Uniform.FLUID_MAP, map);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_SHORT, 0L);
    }

    /** So that a deleted map is really freed. */
    void end() {
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    }

    /** False in a new context that the host has given the old capabilities. */
    boolean exists() {
        return glIsProgram(gather.name()) && glIsFramebuffer(framebuffer);
    }

    long scratchBytes() {
        return scratches.keySet().stream().mapToLong(size -> 8L * size * size).sum();
    }

    void delete() {
        List.of(blobs, stamps, volumes, resample, catchUp, findStains, halve, gather)
                .forEach(ShaderProgram::release);
        scratches.values().forEach(GL33C::glDeleteTextures);
        glDeleteTextures(new int[] {jobTexture, splashTexture});
        glDeleteBuffers(jobBuffer);
        glDeleteVertexArrays(square);
        glDeleteBuffers(corners);
        glDeleteFramebuffers(framebuffer);
    }

    // Each level from the one before. With no mipmap filter only the base level is read, so drawing to the next is
    // allowed.
    private void shrink(int map, MeshBake bake, JobBatch batch) {
        // One box, since small levels of many tiles would be nearly all triangles.
        int[] box = batch.tileBox();
        use(halve, 0);
        bind(Uniform.FLUID_MAP, map);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (int level = 1; level <= bake.lastLevel(); level++) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level - 1);
            target(map, bake.resolution, level);
            int side = (bake.resolution >> level) / TileIndex.TILES;
            glViewport(side * box[0], side * box[1], side * box[2], side * box[3]);
            drawSquares(1);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 0);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    private void upload(JobBatch batch) {
        glActiveTexture(GL_TEXTURE0 + UNITS.indexOf(Uniform.JOBS));
        glBufferData(GL_TEXTURE_BUFFER, batch.encode(), GL_STREAM_DRAW);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, jobBuffer);
        if (!batch.splashes.isEmpty()) {
            bind(Uniform.SPLASH_MAP, splashTexture);
            splashTexture = splashTexture != 0 ? splashTexture : Textures.create(GL_LINEAR, GL_LINEAR, 0);
            ByteBuffer greys = MemoryUtil.memAlloc(Greys.SIZE * Greys.SIZE * batch.splashes.size());
            batch.splashes.forEach(splash -> greys.put(Opener.open(splash).texels()));
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_R8,
                    Greys.SIZE,
                    Greys.SIZE * batch.splashes.size(),
                    0,
                    GL_RED,
                    GL_UNSIGNED_BYTE,
                    greys.flip());
            MemoryUtil.memFree(greys);
        }
        glActiveTexture(GL_TEXTURE0);
    }

    private static ShaderProgram use(ShaderProgram program, int firstTile) {
        glUseProgram(program.name());
        for (int unit = 0; unit < UNITS.size(); unit++) {
            glUniform1i(program.location(UNITS.get(unit)), unit);
        }
        glUniform1i(program.location(Uniform.FIRST_TILE), firstTile);
        return program;
    }

    /** For each tile, its corners and its number. */
    private static float[] squares() {
        FloatBuffer out = FloatBuffer.allocate(6 * 3 * TileIndex.TILES * TileIndex.TILES);
        for (int tile = 0; out.hasRemaining(); tile++) {
            for (int corner = 0; corner < 6; corner++) {
                out.put(SQUARE, 2 * corner, 2).put((float) tile);
            }
        }
        return out.array();
    }

    private static void drawSquares(int count) {
        glDrawArrays(GL_TRIANGLES, 0, 6 * count);
    }

    private static void bind(Uniform sampler, int texture) {
        glActiveTexture(GL_TEXTURE0 + UNITS.indexOf(sampler));
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    private static void target(int texture, int resolution, int level) {
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, level);
        glViewport(0, 0, resolution >> level, resolution >> level);
    }
}
