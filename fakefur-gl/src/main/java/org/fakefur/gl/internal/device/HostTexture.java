package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Set;
import org.lwjgl.opengl.ARBTextureStorage;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** What a host's texture turns out to be. Reading it changes nothing about it. */
public record HostTexture(
        int name, Storage storage, int minFilter, int magFilter, int wrapS, int wrapT, float anisotropy) {
    /** How the texture's format stores a channel. */
    public enum Storage {
        SRGB,
        NORMALIZED,
        FLOAT,
        DEPTH
    }

    // Plain, S3TC, BPTC and ETC2, in that order. ASTC's are one run of numbers.
    private static final Set<Integer> SRGB_FORMATS = Set.of(
            GL_SRGB,
            GL_SRGB8,
            GL_SRGB_ALPHA,
            GL_SRGB8_ALPHA8,
            GL_COMPRESSED_SRGB,
            GL_COMPRESSED_SRGB_ALPHA,
            0x8C4C,
            0x8C4D,
            0x8C4E,
            0x8C4F,
            0x8E8D,
            0x9275,
            0x9277,
            0x9279);
    private static final int FIRST_SRGB_ASTC = 0x93D0;
    private static final int LAST_SRGB_ASTC = 0x93DD;
    private static final int TEXTURE_MAX_ANISOTROPY = 0x84FE;

    public static HostTexture inspect(String role, int target, int name, GlStateGuard guard) {
        String subject = "the " + role + " (texture " + name + ")";
        if (!glIsTexture(name)) {
            throw new IllegalArgumentException(subject + " is not a texture of this context");
        }
        guard.bindTexture(target, name);
        if (glGetInteger(GlStateGuard.bindingOf(target)) != name) {
            glGetError(); // The failed bind's, which the host should not have to find.
            throw new IllegalArgumentException(
                    subject + " must be a " + (target == GL_TEXTURE_2D ? "GL_TEXTURE_2D" : "GL_TEXTURE_CUBE_MAP"));
        }
        int base = parameter(target, GL_TEXTURE_BASE_LEVEL);
        if (levelParameter(target, base, GL_TEXTURE_WIDTH) == 0) {
            throw new IllegalArgumentException(subject + " has no image; upload it before building the material");
        }
        boolean cube = target == GL_TEXTURE_CUBE_MAP;
        GLCapabilities context = GL.getCapabilities();
        boolean anisotropic = context.GL_EXT_texture_filter_anisotropic || context.GL_ARB_texture_filter_anisotropic;
        return new HostTexture(
                name,
                storage(subject, target, base),
                // GL's default filter wants mipmaps, and without them the texture reads as black.
                hasMipmaps(target, base)
                        ? (cube ? GL_LINEAR_MIPMAP_LINEAR : parameter(target, GL_TEXTURE_MIN_FILTER))
                        : parameter(target, GL_TEXTURE_MAG_FILTER),
                parameter(target, GL_TEXTURE_MAG_FILTER),
                cube ? GL_CLAMP_TO_EDGE : parameter(target, GL_TEXTURE_WRAP_S),
                cube ? GL_CLAMP_TO_EDGE : parameter(target, GL_TEXTURE_WRAP_T),
                anisotropic ? glGetTexParameterf(target, TEXTURE_MAX_ANISOTROPY) : 1);
    }

    /** A new sampler that filters and wraps as the texture itself asks. */
    public int createSampler() {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapS);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapT);
        if (anisotropy > 1) {
            glSamplerParameterf(sampler, TEXTURE_MAX_ANISOTROPY, anisotropy);
        }
        return sampler;
    }

    /** A new sampler that reads one texel where the texture is shrunk. Shells lie over each other, which filters it. */
    public int createShellSampler() {
        int sampler = createSampler();
        glSamplerParameteri(
                sampler,
                GL_TEXTURE_MIN_FILTER,
                minFilter == GL_NEAREST || minFilter == GL_LINEAR ? minFilter : GL_NEAREST_MIPMAP_NEAREST);
        if (anisotropy > 1) {
            glSamplerParameterf(sampler, TEXTURE_MAX_ANISOTROPY, 1);
        }
        return sampler;
    }

    private static Storage storage(String subject, int target, int base) {
        int format = levelParameter(target, base, GL_TEXTURE_INTERNAL_FORMAT);
        int type = levelParameter(target, base, GL_TEXTURE_RED_TYPE);
        if (levelParameter(target, base, GL_TEXTURE_DEPTH_SIZE) > 0) {
            return Storage.DEPTH;
        }
        if (type == GL_INT || type == GL_UNSIGNED_INT) {
            throw new IllegalArgumentException(subject + " has an integer format; use one such as GL_RGBA8");
        }
        if (SRGB_FORMATS.contains(format) || (format >= FIRST_SRGB_ASTC && format <= LAST_SRGB_ASTC)) {
            return Storage.SRGB;
        }
        return type == GL_FLOAT ? Storage.FLOAT : Storage.NORMALIZED;
    }

    private static boolean hasMipmaps(int target, int base) {
        int size = Math.max(
                levelParameter(target, base, GL_TEXTURE_WIDTH), levelParameter(target, base, GL_TEXTURE_HEIGHT));
        int last = Math.min(parameter(target, GL_TEXTURE_MAX_LEVEL), base + 31 - Integer.numberOfLeadingZeros(size));
        boolean immutable = GL.getCapabilities().GL_ARB_texture_storage
                && parameter(target, ARBTextureStorage.GL_TEXTURE_IMMUTABLE_FORMAT) == GL_TRUE;
        return immutable || levelParameter(target, last, GL_TEXTURE_WIDTH) > 0;
    }

    private static int parameter(int target, int parameter) {
        return glGetTexParameteri(target, parameter);
    }

    private static int levelParameter(int target, int level, int parameter) {
        return glGetTexLevelParameteri(
                target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target, level, parameter);
    }
}
