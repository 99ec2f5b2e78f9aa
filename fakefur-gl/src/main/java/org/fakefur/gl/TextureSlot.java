package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.gl.internal.Uniform;

/** A texture on its unit, with a sampler of our own or none, so that one left there by the host cannot override it. {@code shellSampler} is 0 if shells use the same one. */
record TextureSlot(int unit, int target, int texture, int sampler, int shellSampler, Uniform uniform) {
    void bind(ShaderProgram program, boolean forShells) {
        attach(texture, forShells && shellSampler != 0 ? shellSampler : sampler);
        glUniform1i(program.location(uniform), unit);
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
