package org.fakefur.gl;

import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.shader.ProgramCache;

/**
 * Keeps compiled programs and pattern textures while materials come and go. Materials that are alive at once share theirs anyway, unless their hooks declare
 * uniforms; those share only through this. Hand it to each {@link FurMaterialBuilder#programs builder}. For the context's thread only.
 */
public final class FurPrograms implements AutoCloseable {
    private final GlOwner owner = new GlOwner("FurPrograms");
    private final ProgramCache cache = new ProgramCache(null);

    private FurPrograms() {}

    /**
     * An empty cache for the current context.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static FurPrograms create() {
        return new FurPrograms();
    }

    ProgramCache cache() {
        owner.check();
        return cache;
    }

    /** Lets go of the programs. Materials that use one keep working, and the last of them frees it. */
    @Override
    public void close() {
        if (owner.close()) {
            cache.release();
        }
    }
}
