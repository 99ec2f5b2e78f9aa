package org.fakefur.examples.viewer;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.examples.image.Font;
import org.fakefur.examples.image.Image;
import org.lwjgl.nuklear.NkQueryFontGlyphCallback;
import org.lwjgl.nuklear.NkTextWidthCallback;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.NkUserFontGlyph;
import org.lwjgl.system.MemoryUtil;

/** The font as Nuklear wants it. It is baked for the screen's pixels, and measured in the panel's units. */
final class PanelFont implements AutoCloseable {
    private static final float HEIGHT = 16;

    private final NkUserFont handle = NkUserFont.calloc();
    private final int texture = glGenTextures();
    private final NkTextWidthCallback width;
    private final NkQueryFontGlyphCallback query;

    PanelFont(float scale) {
        Font font = new Font(Math.round(HEIGHT * scale));
        Image atlas = font.atlas();
        // The last texel, which no glyph reaches, is the white that plain shapes are drawn with.
        atlas.pixels()[atlas.pixels().length - 1] = -1;
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA8,
                atlas.width(),
                atlas.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                atlas.pixels());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

        float texel = 1f / atlas.width();
        width = NkTextWidthCallback.create(
                (user, height, text, length) -> font.width(MemoryUtil.memUTF8(text, length)) / scale);
        query = NkQueryFontGlyphCallback.create((user, height, address, codePoint, next) -> {
            Font.Glyph glyph = font.glyph(codePoint);
            NkUserFontGlyph out = NkUserFontGlyph.create(address)
                    .width(glyph.width() / scale)
                    .height(glyph.height() / scale)
                    .xadvance(glyph.advance() / scale);
            out.offset().set(glyph.offsetX() / scale, (font.ascent() + glyph.offsetY()) / scale);
            out.uv(0).set(glyph.x() * texel, glyph.y() * texel);
            out.uv(1).set((glyph.x() + glyph.width()) * texel, (glyph.y() + glyph.height()) * texel);
        });
        handle.height(HEIGHT).width(width).query(query).texture().id(texture);
    }

    NkUserFont handle() {
        return handle;
    }

    int texture() {
        return texture;
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        width.free();
        query.free();
        handle.free();
    }
}
