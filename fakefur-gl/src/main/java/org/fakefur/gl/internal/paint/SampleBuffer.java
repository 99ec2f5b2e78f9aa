package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glTexBuffer;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;

/** The fluids on the sample points of bodies that are drawn without their maps, all in one buffer texture so that one draw can show them. */
public final class SampleBuffer {
    private static final int TEXELS_PER_PAGE = 1024;

    /** One body's place in it. */
    public static final class Slot {
        private int firstPage;
        private int pages;
        private int colorLayers;
        private long revision = -1;
        private int heldIn;
        private double clock;

        /** Or -1 if the driver has no room for it. */
        public int firstTexel() {
            return pages == 0 ? -1 : TEXELS_PER_PAGE * firstPage;
        }
    }

    private final int mostPages = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / TEXELS_PER_PAGE;
    private final BitSet used = new BitSet();
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);
    private int buffer;
    private int texture;

    /** Of the present storage, so that a slot can tell when that has been replaced. */
    private int pages;

    /** Makes room for a body. That can empty the buffer, so do it for all the bodies of a draw before the first {@link #update}. */
    public void reserve(PaintedMap map) {
        Slot slot = map.samples;
        int colorLayers = colorLayersOf(map);
        if (slot.pages == 0 || slot.colorLayers != colorLayers) {
            free(slot);
            int needed = pagesOf(map);
            int first = used.nextClearBit(0);
            while (!used.get(first, first + needed).isEmpty()) {
                first = used.nextClearBit(used.nextSetBit(first));
            }
            if (first + needed <= mostPages) {
                used.set(first, first + needed);
                slot.firstPage = first;
                slot.pages = needed;
                slot.colorLayers = colorLayers;
                grow();
            }
        }
    }

    /** Uploads its fluids if they have changed, and returns the drying since. */
    public float update(PaintedMap map) {
        Slot slot = map.samples;
        long revision = map.body.revision();
        if (slot.pages > 0 && (slot.revision != revision || slot.heldIn != pages)) {
            if (staging.capacity() < bytes(slot.pages)) {
                staging = ByteBuffer.allocateDirect((int) bytes(slot.pages));
            }
            slot.clock = map.body.packSamples(staging.clear(), slot.colorLayers);
            slot.revision = revision;
            slot.heldIn = pages;
            Buffers.update(buffer, bytes(slot.firstPage), staging.flip());
        }
        return (float) Math.min(map.body.clock() - slot.clock, 1);
    }

    public void bind(ShaderProgram program, TextureUnits units) {
        units.bind(program, Uniform.SAMPLE_BUFFER, GL_TEXTURE_BUFFER, texture, 0);
    }

    void free(Slot slot) {
        used.clear(slot.firstPage, slot.firstPage + slot.pages);
        slot.pages = 0;
        slot.revision = -1;
        if (used.isEmpty()) {
            delete();
        }
    }

    long bytes() {
        return bytes(pages);
    }

    /** What it would take if all those were drawn, which may happen before the next paint. */
    long bytesToHold(List<PaintedMap> maps) {
        int needed = 0;
        for (int i = 0; i < maps.size(); i++) {
            needed += pagesOf(maps.get(i));
        }
        return bytes(Math.max(pages, withSpare(needed)));
    }

    void delete() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
        texture = 0;
        buffer = 0;
        pages = 0;
    }

    private static int colorLayersOf(PaintedMap map) {
        return map.body.hasColors() ? FluidChannels.COLOR_LAYERS : 0;
    }

    private static int pagesOf(PaintedMap map) {
        return (map.body.surface.samples.count * (1 + colorLayersOf(map)) + TEXELS_PER_PAGE - 1) / TEXELS_PER_PAGE;
    }

    private static int withSpare(int pages) {
        return pages + pages / 4;
    }

    private static long bytes(int pages) {
        return 4L * TEXELS_PER_PAGE * pages;
    }

    private void grow() {
        if (used.length() > pages) {
            pages = Math.min(withSpare(used.length()), mostPages);
            buffer = buffer != 0 ? buffer : glGenBuffers();
            texture = texture != 0 ? texture : glGenTextures();
            try (GlStateGuard guard = new GlStateGuard(true)) {
                guard.bindBufferTexture(texture, buffer);
                glBufferData(GL_TEXTURE_BUFFER, bytes(), GL_DYNAMIC_DRAW);
                glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, buffer);
            }
        }
    }
}
