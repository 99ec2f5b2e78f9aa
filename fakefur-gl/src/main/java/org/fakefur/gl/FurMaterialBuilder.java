package org.fakefur.gl;

import java.util.Objects;
import java.util.function.IntConsumer;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.material.Detail;
import org.fakefur.gl.internal.material.MapRole;
import org.fakefur.gl.internal.material.MaterialSettings;
import org.fakefur.gl.internal.shader.Attribute;
import org.fakefur.gl.internal.shader.Switch;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The choices that are fixed for the life of a {@link FurMaterial}: which attributes, maps and hooks it has. Only {@link
 * #build()} needs a GL context. Not thread-safe.
 */
public final class FurMaterialBuilder {
    private final FurParameters coat;
    private final MaterialSettings settings = new MaterialSettings();
    private @Nullable FurPrograms programs;

    FurMaterialBuilder(FurParameters coat) {
        this.coat = Objects.requireNonNull(coat, "coat");
    }

    /** Chooses the shading model. The default is {@link FurShading#PHYSICAL}. */
    public FurMaterialBuilder shading(FurShading shading) {
        settings.variant.set(Switch.GOLDMAN, Objects.requireNonNull(shading, "shading") == FurShading.GOLDMAN);
        return this;
    }

    /** Chooses the detail. The default is {@link FurDetail#AUTO}; with Goldman shading {@link FurDetail#FAR}; and {@link FurDetail#STRANDS} with a tangent map in tangent space but no tangents. */
    public FurMaterialBuilder detail(FurDetail detail) {
        settings.detail =
                Detail.valueOf(Objects.requireNonNull(detail, "detail").name());
        return this;
    }

    /**
     * Lights shells at each pixel rather than each vertex. It costs several times more, and is for coarse meshes under sharp
     * shadows or nearby lights. A {@link FurHook#LIGHT_VISIBILITY} hook turns it on.
     */
    public FurMaterialBuilder perPixelShells(boolean perPixel) {
        settings.variant.set(Switch.PER_PIXEL_SHELLS, perPixel);
        return this;
    }

    /** Reads an attribute from the given location of the host's vertex array. */
    public FurMaterialBuilder attribute(FurAttribute attribute, int location) {
        settings.variant.locations.put(Attribute.valueOf(attribute.name()), location);
        return this;
    }

    /**
     * Reads a map from a texture that already has its image. The texture stays the host's, and is filtered
     * and wrapped as its parameters say at {@link #build()}.
     */
    public FurMaterialBuilder map(FurMap map, int texture) {
        settings.maps.put(MapRole.valueOf(map.name()), texture);
        return this;
    }

    /**
     * States what the colour map holds. By default a float texture is linear and any other is sRGB. A texture with an
     * sRGB format is never decoded twice.
     */
    public FurMaterialBuilder colorMapEncoding(ColorEncoding encoding) {
        settings.colorMapIsSrgb = Objects.requireNonNull(encoding, "encoding") == ColorEncoding.SRGB;
        return this;
    }

    /** Gives the skin between the hairs a linear colour of its own, 0 to 1. By default it has the coat's colour. */
    public FurMaterialBuilder skinColor(float red, float green, float blue) {
        Checks.color("skin colour", red, green, blue);
        settings.skinColor = new Vector3f(red, green, blue);
        return this;
    }

    /** States the space of the tangent map. The default is {@link TangentSpace#TANGENT}. */
    public FurMaterialBuilder tangentSpace(TangentSpace space) {
        settings.variant.set(
                Switch.OBJECT_SPACE_TANGENTS, Objects.requireNonNull(space, "space") == TangentSpace.OBJECT);
        return this;
    }

    /**
     * Reverses green in tangent space. It normally runs along growing v, or along {@code cross(normal, tangent) * w} with a
     * tangent attribute. Set this for glTF's UVs, whose v runs down the image, if you give no tangents.
     */
    public FurMaterialBuilder flipGreen(boolean flip) {
        settings.variant.set(Switch.FLIP_GREEN, flip);
        return this;
    }

    /**
     * Chooses what the shader writes. {@link ColorEncoding#SRGB}, the default, suits a plain window. {@link
     * ColorEncoding#LINEAR} is unclamped, for an HDR target or with {@code GL_FRAMEBUFFER_SRGB}.
     */
    public FurMaterialBuilder output(ColorEncoding encoding) {
        settings.variant.set(Switch.ENCODE_OUTPUT, Objects.requireNonNull(encoding, "encoding") == ColorEncoding.SRGB);
        return this;
    }

    /** Skins the mesh on the GPU with 1 to {@value FurMaterial#MAX_BONES} bones. */
    public FurMaterialBuilder skinned(int boneCount) {
        Checks.inRange("the number of bones", boneCount, 1, FurMaterial.MAX_BONES);
        settings.boneCount = boneCount;
        return this;
    }

    /** Set this if the joints come through {@code glVertexAttribIPointer} rather than {@code glVertexAttribPointer}. */
    public FurMaterialBuilder integerJoints(boolean integer) {
        settings.variant.set(Switch.INTEGER_JOINTS, integer);
        return this;
    }

    /** Lights the back of a triangle as if it were the front, for thin parts drawn without culling. */
    public FurMaterialBuilder twoSided(boolean twoSided) {
        settings.variant.set(Switch.TWO_SIDED, twoSided);
        return this;
    }

    /** Discards fragments where the colour map's alpha is below {@code cutoff}, 0 to 1. The default, 0, keeps all. */
    public FurMaterialBuilder alphaCutoff(float cutoff) {
        Checks.inRange("the alpha cut-off", cutoff, 0, 1);
        settings.alphaCutoff = cutoff;
        return this;
    }

    /**
     * Promises at most {@code count} lights, 0 to {@value FurLights#MAX_LIGHTS}, all of them directional. The shader
     * then has no loop and no falloff, which is faster. The default daylight needs two. By default it takes any mix.
     */
    public FurMaterialBuilder directionalLights(int count) {
        Checks.inRange("the number of directional lights", count, 0, FurLights.MAX_LIGHTS);
        settings.variant.directionalLights = count;
        return this;
    }

    /** Runs the host's GLSL at one of the hooks. */
    public FurMaterialBuilder hook(FurHook hook, String glsl) {
        hook.setOn(settings.variant, glsl);
        return this;
    }

    /** Hears the name of each program that the material makes current, in {@code bind} and in every pass of a draw, to set the uniforms of hooks. */
    public FurMaterialBuilder hookUniforms(IntConsumer setter) {
        settings.hookUniforms = Objects.requireNonNull(setter, "setter");
        return this;
    }

    /** Takes {@link FurMaterial#textureUnitCount()} consecutive texture units from this one on. The default is 16. */
    public FurMaterialBuilder firstTextureUnit(int unit) {
        settings.firstUnit = unit;
        return this;
    }

    /** Keeps its compiled programs for later materials, and shares them even if its hooks declare uniforms. */
    public FurMaterialBuilder programs(FurPrograms programs) {
        this.programs = Objects.requireNonNull(programs, "programs");
        return this;
    }

    /**
     * A host that tracks GL state itself can turn off its saving. Building then leaves at GL's defaults the active unit, the bindings
     * of the material's first unit and of {@code GL_TEXTURE_BUFFER}, and the pixel unpack state. {@link FurMaterial#draw} does the same for blending, the colour masks and alpha-to-coverage, and leaves the depth function alone.
     */
    public FurMaterialBuilder saveState(boolean save) {
        settings.savesState = save;
        return this;
    }

    /**
     * Compiles the material's skin in the current context, and leaves GL's state as it was. The builder can go on being used.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     * @throws IllegalArgumentException if a texture, location or unit cannot be used
     * @throws FurShaderException if the driver refuses a shader
     */
    public FurMaterial build() {
        return FurShaderException.translating(() -> new FurMaterial(coat, settings, programs));
    }
}
