package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

/** A texture on its unit, with a sampler of our own or none, so that one left there by the host cannot override it. */
record TextureSlot(int unit, int target, int texture, int sampler, int location) {
    void bind() {
        attach(texture, sampler);
        glUniform1i(location, unit);
    }

    void unbind() {
        attach(0, 0);
    }

    private void attach(int textureName, int samplerName) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target, textureName);
        glBindSampler(unit, samplerName);
    }
}
