package org.fakefur.gl.jme;

import static org.lwjgl.opengl.GL33C.*;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.LastTextureState;
import java.util.ArrayList;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.engine.internal.Pelt;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.MapTextures;
import org.fakefur.gl.internal.Uniform;
import org.jspecify.annotations.Nullable;

/** The library's own GL textures, as ones that the engine can bind. It does not own them, so it never changes or frees them. */
final class HairTextures {
    private final Pelt pelt;
    private final Borrowed strands = new Borrowed();
    private final Borrowed tufts = new Borrowed();
    private final Borrowed fluids = new Borrowed();
    private final Borrowed farFluids = new Borrowed();

    HairTextures(Pelt pelt) {
        this.pelt = pelt;
    }

    /** Binds those that the current program reads, and returns the next free unit. */
    int bind(Renderer renderer, Locations program, int firstUnit) {
        int unit = firstUnit;
        if (program.location(Uniform.STRAND_MAP) >= 0) {
            glUniform1i(
                    program.location(Uniform.STRAND_MAP),
                    strands.bind(renderer, unit++, pelt.wardrobe.strandTexture(), 0));
        }
        if (program.location(Uniform.TUFT_MAP) >= 0) {
            glUniform1i(
                    program.location(Uniform.TUFT_MAP), tufts.bind(renderer, unit++, pelt.wardrobe.tuftTexture(), 0));
        }
        if (pelt.outfit.cut().hasFluids()) {
            FluidMap map = pelt.fluidMap();
            MapTextures textures = Opener.open(map);
            // With no paint, they stand on the strands: whatever is read then counts for nothing.
            int standIn = textures.map() == 0 ? pelt.wardrobe.strandTexture() : 0;
            textures.upload(
                    program,
                    fluids.bind(renderer, unit++, textures.map() + standIn, textures.generation()),
                    farFluids.bind(renderer, unit++, textures.far() + standIn, textures.generation()),
                    map.owedDrying());
        }
        return unit;
    }

    static int bind(Renderer renderer, int unit, Texture texture) {
        try {
            renderer.setTexture(unit, texture);
        } catch (TextureUnitException e) {
            throw new IllegalStateException(
                    "the fur needs more than the engine's " + unit + " texture units; remove a map from its material",
                    e);
        }
        return unit;
    }

    private static final class Borrowed {
        private @Nullable Texture2D texture;
        private int generation;

        int bind(Renderer renderer, int unit, int name, int newGeneration) {
            // A new image, or the engine would take the name that GL has reused for one that is still bound.
            if (texture == null || texture.getImage().getId() != name || generation != newGeneration) {
                texture = wrap(name);
                generation = newGeneration;
            }
            return HairTextures.bind(renderer, unit, texture);
        }

        private static Texture2D wrap(int name) {
            Image image = new Image(Image.Format.RGBA8, 1, 1, 0, new ArrayList<>(), ColorSpace.Linear);
            image.setId(name);
            Texture2D wrapped = new Texture2D(image);
            wrapped.setAnisotropicFilter(1);
            image.clearUpdateNeeded();
            // Told that all is as it wants, the engine leaves the filtering alone.
            LastTextureState state = image.getLastTextureState();
            state.minFilter = wrapped.getMinFilter();
            state.magFilter = wrapped.getMagFilter();
            state.sWrap = wrapped.getWrap(Texture.WrapAxis.S);
            state.tWrap = wrapped.getWrap(Texture.WrapAxis.T);
            state.anisoFilter = 1;
            return wrapped;
        }
    }
}
