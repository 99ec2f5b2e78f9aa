package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GLTexture;

/** One of the library's own GL textures, for the engine's binder, which asks only for its name. It is never disposed. */
final class BorrowedTexture extends GLTexture {
    BorrowedTexture(int name) {
        super(GL20.GL_TEXTURE_2D, name);
    }

    @Override
    public int getWidth() {
        return 0;
    }

    @Override
    public int getHeight() {
        return 0;
    }

    @Override
    public int getDepth() {
        return 0;
    }

    @Override
    public boolean isManaged() {
        return false;
    }

    @Override
    protected void reload() {
        throw new UnsupportedOperationException("the library's textures are not managed");
    }
}
