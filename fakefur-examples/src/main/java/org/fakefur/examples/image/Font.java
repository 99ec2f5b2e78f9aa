package org.fakefur.examples.image;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fakefur.examples.context.Natives;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTBakedChar;
import org.lwjgl.stb.STBTruetype;
import org.lwjgl.system.MemoryUtil;

/** Roboto's Latin-1 glyphs at one size. It comes from the jar, so labels look the same on a machine with no fonts. */
public final class Font {
    private static final String RESOURCE = "/com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf";
    private static final int FIRST = 32;
    private static final int COUNT = 224;

    /** A glyph's box in the atlas, its offset from the pen on the baseline, and how far the pen then moves. */
    public record Glyph(int x, int y, int width, int height, int offsetX, int offsetY, float advance) {}

    private final int size;
    private final int atlasSide;
    private final byte[] atlas;
    private final List<Glyph> glyphs = new ArrayList<>();

    /** {@code size} is the height of a line in pixels. */
    public Font(int size) {
        this.size = size;
        atlasSide = 16 * (size + 2);
        atlas = new byte[atlasSide * atlasSide];
        Natives.STB.load();
        try (InputStream in = Objects.requireNonNull(Font.class.getResourceAsStream(RESOURCE));
                STBTTBakedChar.Buffer baked = STBTTBakedChar.calloc(COUNT)) {
            byte[] file = in.readAllBytes();
            ByteBuffer bitmap = BufferUtils.createByteBuffer(atlas.length);
            ByteBuffer outlines = MemoryUtil.memAlloc(file.length).put(0, file);
            STBTruetype.stbtt_BakeFontBitmap(outlines, (float) size, bitmap, atlasSide, atlasSide, FIRST, baked);
            MemoryUtil.memFree(outlines);
            bitmap.get(0, atlas);
            baked.forEach(each -> glyphs.add(new Glyph(
                    each.x0(),
                    each.y0(),
                    each.x1() - each.x0(),
                    each.y1() - each.y0(),
                    Math.round(each.xoff()),
                    Math.round(each.yoff()),
                    each.xadvance())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int size() {
        return size;
    }

    /** From the top of a line down to its baseline. */
    public int ascent() {
        return Math.round(0.79f * size);
    }

    public Glyph glyph(int codePoint) {
        return glyphs.get((codePoint >= FIRST && codePoint < FIRST + COUNT ? codePoint : '?') - FIRST);
    }

    public float width(String text) {
        return (float) text.codePoints()
                .mapToDouble(codePoint -> glyph(codePoint).advance())
                .sum();
    }

    /** White, with the glyphs in its alpha. */
    public Image atlas() {
        Image image = new Image(atlasSide, atlasSide);
        Arrays.setAll(image.pixels(), i -> atlas[i] << 24 | 0xFFFFFF);
        return image;
    }

    /** Writes one line in a colour, 0xRRGGBB, from its top left. What falls outside the picture is lost. */
    public void draw(Image image, String text, int left, int top, int rgb) {
        float pen = (float) left;
        for (int codePoint : text.codePoints().toArray()) {
            Glyph glyph = glyph(codePoint);
            for (int i = 0; i < glyph.width() * glyph.height(); i++) {
                int x = i % glyph.width();
                int y = i / glyph.width();
                image.blend(
                        Math.round(pen) + glyph.offsetX() + x,
                        top + ascent() + glyph.offsetY() + y,
                        rgb,
                        (atlas[(glyph.y() + y) * atlasSide + glyph.x() + x] & 255) / 255f);
            }
            pen += glyph.advance();
        }
    }
}
