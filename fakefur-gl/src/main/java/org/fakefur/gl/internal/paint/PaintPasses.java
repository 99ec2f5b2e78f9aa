package org.fakefur.gl.internal.paint;

import static org.fakefur.gl.internal.paint.PaintUnits.bind;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Greys;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.Backlog;
import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.device.Uniform;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The draws that change fluid maps. Everything but the constructor runs between {@link #begin} and its guard's close. */
final class PaintPasses {

    private static final int EXTRA_ATTACHMENT = GL_COLOR_ATTACHMENT0 + FluidChannels.COLOR_LAYERS;
    private static final int[] ATTACHMENTS =
            IntStream.rangeClosed(GL_COLOR_ATTACHMENT0, EXTRA_ATTACHMENT).toArray();
    private static final float[] CLEAN = new float[4];
    /** Two triangles. */
    private static final float[] SQUARE = {0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1};

    final PaintScratch scratch = new PaintScratch();

    private final Map<PaintProgram, ShaderProgram> programs = new EnumMap<>(PaintProgram.class);

    /** Compiled when the first colour map is made. */
    private final Map<PaintProgram, ShaderProgram> colorPrograms = new EnumMap<>(PaintProgram.class);

    private final int framebuffer = glGenFramebuffers();
    private final int colorFramebuffer = glGenFramebuffers();
    private final int square = glGenVertexArrays();
    private final int jobBuffer = glGenBuffers();
    private final int jobTexture = glGenTextures();

    private int splashTexture;
    private int corners;

    PaintPasses() {
        compile(programs, false);
    }

    /** Takes over all the state that the passes touch or depend on. */
    void begin(GlStateGuard guard) {
        guard.plainDrawing(framebuffer, ATTACHMENTS.length, square);
        // From a buffer, since some compatibility profiles draw nothing without attribute 0.
        if (corners == 0) {
            corners = glGenBuffers();
            guard.bindArrayBuffer(corners);
            glBufferData(GL_ARRAY_BUFFER, squares(), GL_STATIC_DRAW);
            glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(0);
        }
        guard.plainUnpacking();
        PaintUnits.take(guard, jobTexture, jobBuffer);
    }

    /** A clean one. A colour map has half the side, where the atlas allows. */
    MapTexture createMap(MeshBake bake, boolean ofColors) {
        if (ofColors && colorPrograms.isEmpty()) {
            compile(colorPrograms, true);
        }
        int halvings = ofColors ? Math.min(1, bake.lastLevel()) : 0;
        bind(ofColors ? Uniform.FLUID_COLOR_MAP : Uniform.FLUID_MAP, 0);
        MapTexture map = MapTexture.create(bake.resolution >> halvings, bake.lastLevel() - halvings, ofColors);
        for (int level = 0; level <= map.lastLevel(); level++) {
            target(map, level);
            for (int layer = 0; layer < map.layers(); layer++) {
                glClearBufferfv(GL_COLOR, layer, CLEAN);
            }
        }
        return map;
    }

    /** {@code rounding}, from 0 to 1, is added to each change before that is cut to whole steps. */
    void paint(MapTexture map, @Nullable MapTexture colors, MeshBake bake, JobBatch batch, float rounding) {
        if (batch.tileCount() == 0) {
            return;
        }
        bind(Uniform.POSITION_MAP, bake.positions);
        bind(Uniform.NORMAL_MAP, bake.normals);
        bind(Uniform.JOINT_MAP, bake.joints);
        // The fluid map comes first, since a thaw wets it by the snow that was there.
        bind(Uniform.FLUID_COLOR_MAP, colors == null ? 0 : colors.name());
        paintOne(map, bake, colors == null ? batch : batch.withoutColors(), rounding, 0);
        if (colors == null) {
            return;
        }
        OptionalDouble owed = batch.lastColoredMark();
        int wetted = owed.isEmpty() ? 0 : scratch.wettingFor(colors);
        paintOne(colors, bake, batch, rounding, wetted);
        if (owed.isPresent()) {
            ShaderProgram wet = use(PaintProgram.WET, map, batch.firstTile());
            glUniform1f(wet.location(Uniform.FOLDED), (float) owed.getAsDouble());
            glUniform1f(wet.location(Uniform.SHRINKING), (float) colors.size() / map.size());
            bind(Uniform.SPLASH_MAP, wetted);
            redraw(map, batch, 0);
        }
    }

    private void paintOne(MapTexture map, MeshBake bake, JobBatch batch, float rounding, int wetted) {
        if (batch.tileCount() == 0) {
            return;
        }
        upload(batch);
        ShaderProgram program = use(batch.program(), map, batch.firstTile());
        glUniform4f(program.location(Uniform.BOX), bake.box.x(), bake.box.y(), bake.box.z(), bake.box.w());
        glUniform1f(program.location(Uniform.FOLDED), batch.folded);
        glUniform1f(program.location(Uniform.ROUNDING), rounding);
        glUniform1f(program.location(Uniform.SHRINKING), (float) bake.resolution / map.size());
        redraw(map, batch, wetted);
    }

    /** {@code owed} is the drying between the map's clock and the backlog's start. Afterwards the map's clock is the backlog's end. */
    void catchUp(MapTexture map, MeshBake bake, Backlog backlog, float owed) {
        JobBatch all = uploadWholeMap(bake);
        glUniform1f(use(PaintProgram.CATCH_UP, map, all.firstTile()).location(Uniform.FOLDED), owed);
        int[] sources = {
            PaintUnits.create(Uniform.POSITION_MAP, backlog.fromClean()),
            PaintUnits.create(Uniform.NORMAL_MAP, backlog.fromSoiled())
        };
        redraw(map, all, 0);
        glDeleteTextures(sources);
    }

    void catchUpColors(MapTexture colors, MeshBake bake, MapImage.Colors backlog) {
        JobBatch all = uploadWholeMap(bake);
        use(PaintProgram.CATCH_UP, colors, all.firstTile());
        int source = PaintUnits.create(Uniform.BACKLOG_MAP, backlog.size(), backlog.texels());
        redraw(colors, all, 0);
        glDeleteTextures(source);
    }

    /** It waits for the GPU. */
    boolean hasStains(MapTexture map) {
        use(PaintProgram.FIND_STAINS, map, 0);
        target(scratch.copyFor(map), 0);
        bind(map.sampler(), map.name());
        int query = glGenQueries();
        glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
        drawSquares(1);
        glEndQuery(GL_ANY_SAMPLES_PASSED);
        boolean found = glGetQueryObjecti(query, GL_QUERY_RESULT) != 0;
        glDeleteQueries(query);
        return found;
    }

    /** Runs the current program over the batch's tiles. Its output after the map's layers goes to {@code extra}, unless that is 0. */
    private void redraw(MapTexture map, JobBatch batch, int extra) {
        target(map, 0);
        scratch.copyFor(map);
        int[] box = batch.tileBox();
        Arrays.setAll(box, i -> box[i] * map.size() / TileIndex.TILES);
        for (int layer = 0; layer < map.layers(); layer++) {
            glReadBuffer(GL_COLOR_ATTACHMENT0 + layer);
            if (map.isColors()) {
                glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, box[0], box[1], layer, box[0], box[1], box[2], box[3]);
            } else {
                glCopyTexSubImage2D(GL_TEXTURE_2D, 0, box[0], box[1], box[0], box[1], box[2], box[3]);
            }
        }
        if (extra != 0) {
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, EXTRA_ATTACHMENT, GL_TEXTURE_2D, extra, 0);
            glDrawBuffers(ATTACHMENTS);
        }
        drawSquares(batch.tileCount());
        if (extra != 0) {
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, EXTRA_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
        }
        shrink(map, batch);
    }

    /** From texels of any size. */
    void load(int size, short[] texels, MapTexture map, MeshBake bake) {
        int source = PaintUnits.create(map.sampler(), size, texels);
        resample(source, size, map, bake);
        glDeleteTextures(source);
    }

    /** From a texture of the map's kind and any size. */
    void resample(int source, int size, MapTexture map, MeshBake bake) {
        JobBatch all = uploadWholeMap(bake);
        bind(map.sampler(), source);
        ShaderProgram resample = use(PaintProgram.RESAMPLE, map, all.firstTile());
        target(map, 0);
        glUniform1f(resample.location(Uniform.SHRINKING), (float) size / map.size());
        drawSquares(all.tileCount());
        shrink(map, all);
    }

    /** Brings a map's part of a far grid up to date. */
    void gather(MapTexture map, int farGrid, MeshBake bake) {
        use(PaintProgram.GATHER, map, 0);
        bind(Uniform.POSITION_MAP, bake.gridTaps);
        bind(map.sampler(), map.name());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, farGrid, 0);
        Vector3i cells = bake.grid.cells;
        glViewport(map.isColors() ? cells.x : 0, 0, map.layers() * cells.x, cells.y * cells.z);
        drawSquares(1);
    }

    /** With undefined contents. */
    int createFarGrid(MeshBake bake, boolean withColors) {
        bind(Uniform.FLUID_MAP, 0);
        return bake.grid.createTexture(withColors ? 1 + FluidChannels.COLOR_LAYERS : 1);
    }

    /** Starts copying a map's first level into the pixel buffer that is bound. */
    void read(MapTexture map, long offset) {
        bind(map.sampler(), map.name());
        glGetTexImage(map.target(), 0, GL_RGBA, GL_UNSIGNED_SHORT, offset);
    }

    /** So that a deleted map is really freed. */
    void end() {
        glBindFramebuffer(GL_FRAMEBUFFER, colorFramebuffer);
        for (int layer = 0; layer < FluidChannels.COLOR_LAYERS; layer++) {
            glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + layer, 0, 0, 0);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    }

    /** False in a new context that the host has given the old capabilities. */
    boolean exists() {
        return programs.values().stream().allMatch(program -> glIsProgram(program.name()))
                && glIsFramebuffer(framebuffer);
    }

    void delete() {
        programs.values().forEach(ShaderProgram::release);
        colorPrograms.values().forEach(ShaderProgram::release);
        scratch.free();
        glDeleteTextures(new int[] {jobTexture, splashTexture});
        glDeleteBuffers(jobBuffer);
        glDeleteVertexArrays(square);
        glDeleteBuffers(corners);
        glDeleteFramebuffers(new int[] {framebuffer, colorFramebuffer});
    }

    // Each level from the one before. With no mipmap filter only the base level is read, so drawing to the next is
    // allowed.
    private void shrink(MapTexture map, JobBatch batch) {
        // One box, since small levels of many tiles would be nearly all triangles.
        int[] box = batch.tileBox();
        use(PaintProgram.HALVE, map, 0);
        bind(map.sampler(), map.name());
        glTexParameteri(map.target(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (int level = 1; level <= map.lastLevel(); level++) {
            glTexParameteri(map.target(), GL_TEXTURE_BASE_LEVEL, level - 1);
            target(map, level);
            int side = (map.size() >> level) / TileIndex.TILES;
            glViewport(side * box[0], side * box[1], side * box[2], side * box[3]);
            drawSquares(1);
        }
        glTexParameteri(map.target(), GL_TEXTURE_BASE_LEVEL, 0);
        glTexParameteri(map.target(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    private JobBatch uploadWholeMap(MeshBake bake) {
        JobBatch all = JobBatch.wholeMap(bake.tiles);
        upload(all);
        return all;
    }

    private void upload(JobBatch batch) {
        PaintUnits.activate(Uniform.JOBS);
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

    private static void compile(Map<PaintProgram, ShaderProgram> into, boolean forColors) {
        for (PaintProgram program : PaintProgram.all(forColors)) {
            into.put(program, program.stages(forColors).compile());
        }
    }

    private ShaderProgram use(PaintProgram kind, MapTexture map, int firstTile) {
        ShaderProgram program = Objects.requireNonNull((map.isColors() ? colorPrograms : programs).get(kind));
        glUseProgram(program.name());
        PaintUnits.assign(program);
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

    private void target(MapTexture map, int level) {
        glBindFramebuffer(GL_FRAMEBUFFER, map.isColors() ? colorFramebuffer : framebuffer);
        if (map.isColors()) {
            for (int layer = 0; layer < map.layers(); layer++) {
                glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + layer, map.name(), level, layer);
            }
            // Before GL 4.1, a draw buffer must have an image.
            glDrawBuffers(Arrays.copyOf(ATTACHMENTS, map.layers()));
        } else {
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, map.name(), level);
        }
        glViewport(0, 0, map.size() >> level, map.size() >> level);
    }
}
