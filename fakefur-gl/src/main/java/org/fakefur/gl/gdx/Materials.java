package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import org.fakefur.gl.engine.internal.Blending;
import org.jspecify.annotations.Nullable;

/** Reads libGDX's and gdx-gltf's materials, and makes the copies that a dressed instance has. */
final class Materials {
    private Materials() {}

    /** gdx-gltf's linear colour, unless the shader beside the fur is libGDX's own and has a colour to read. */
    static @Nullable Color linearColor(Material material, boolean forGltfShader) {
        return (forGltfShader || !material.has(ColorAttribute.Diffuse))
                        && Gltf.BASE_COLOR.in(material) instanceof ColorAttribute base
                ? base.color
                : null;
    }

    static Color diffuseColor(Material material) {
        return material.get(ColorAttribute.Diffuse) instanceof ColorAttribute diffuse ? diffuse.color : Color.WHITE;
    }

    /** The fur has one set of UVs for each part: that of its colour map, or else of its normal map. */
    static int uvSet(Material material) {
        long leading = material.has(TextureAttribute.Diffuse) ? TextureAttribute.Diffuse : TextureAttribute.Normal;
        return material.get(leading) instanceof TextureAttribute map ? map.uvIndex : 0;
    }

    static Blending blending(Material material) {
        if (!(material.get(BlendingAttribute.Type) instanceof BlendingAttribute blend && blend.blended)) {
            return Blending.OPAQUE;
        }
        Color linear = linearColor(material, true);
        return blend.destFunction == GL20.GL_ONE
                ? Blending.SEE_THROUGH
                : Blending.ofAlpha(blend.opacity * (linear == null ? diffuseColor(material) : linear).a);
    }

    static Material furry(Material stock, CoatAttribute coat) {
        Material furry = stock.copy();
        if (blending(stock) == Blending.CUT_OUT && !stock.has(FloatAttribute.AlphaTest)) {
            furry.set(FloatAttribute.createAlphaTest(Blending.CUTOFF));
        }
        // Blended, so that the engine sorts it after all that is opaque.
        furry.set(coat, new BlendingAttribute(1));
        return furry;
    }

    /** The engine may sort it before the fur behind it, which its depth would then hide. */
    static Material seeThrough(Material stock) {
        Material copy = stock.copy();
        copy.set(new DepthTestAttribute(depthFunction(stock), false));
        return copy;
    }

    static int depthFunction(Material material) {
        return material.get(DepthTestAttribute.Type) instanceof DepthTestAttribute depth
                ? depth.depthFunc
                : GL20.GL_LEQUAL;
    }
}
