package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.gl.internal.device.DrawState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.material.Detail;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.shader.Sources;
import org.fakefur.gl.internal.shader.Stage;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Draws one part's real hairs: its guides into a buffer, the points along its ribbons into another, and then the ribbons. It allocates nothing. */
final class HairPasses {
    /** The length of hair, in pixels, below which none is drawn. cover.glsl fades it in from there. */
    private static final float SHORTEST_PIXELS = 4;
    // Chosen: the ribbons on skin as large as one hair's length times a pixel. With these, their hairs are under a
    // pixel wide and still hide the skin.
    private static final double RIBBONS_PER_STREAK = 1.9;
    private static final double SHADOW_SHARE = 0.2;

    private final BodyCall call;
    private final Vector3f restScale = new Vector3f();
    private final Vector4f settings = new Vector4f();
    private final Vector2f clumping = new Vector2f();
    private @Nullable HairScratch scratch;
    /** Of those that have been grown. */
    private double share;

    private double millimeters;

    HairPasses(BodyCall call) {
        this.call = call;
    }

    /** Whether any hair of that coat is long enough to see. {@code pixelSize} is in millimetres. */
    static boolean shows(MaterialState material, double pixelSize) {
        return material.detail == Detail.HAIRS
                || material.coat.parameters().get(FurParameter.HAIR_LENGTH) > SHORTEST_PIXELS * pixelSize;
    }

    /** Decides how many ribbons the whole body gets. */
    void choose(MaterialState material, List<HairBuffers> parts, int budget, double pixelSize, boolean forShadow) {
        FurParameters coat = material.coat.parameters();
        call.model.restScale(restScale);
        millimeters = Math.cbrt((double) restScale.x * restScale.y * restScale.z);
        double area = 0;
        for (int i = 0; i < parts.size(); i++) {
            area += parts.get(i).hairs.area * millimeters * millimeters;
        }
        double wanted = material.detail == Detail.HAIRS
                ? budget
                : RIBBONS_PER_STREAK * area / (coat.get(FurParameter.HAIR_LENGTH) * pixelSize);
        // Never more than the coat has, at four hairs to a ribbon.
        double count = Math.min(Math.min(wanted, budget), area * coat.get(FurParameter.DENSITY) / 100 / 4)
                * (forShadow ? SHADOW_SHARE : 1);
        share = count / HairRoots.MOST_RIBBONS;
        settings.set(
                (float) (count / Math.max(area, 1e-12)),
                0,
                (float) Math.sqrt(area / HairRoots.MOST_RIBBONS),
                material.detail == Detail.HAIRS ? 0 : SHORTEST_PIXELS);
        clumping.set((float) coat.get(FurParameter.CLUMPING), (float) coat.get(FurParameter.WET_CLUMPING));
    }

    void draw(CoatRenderer renderer, MaterialState material, HairBuffers part, HairScratch buffers, boolean forShadow) {
        settings.y = (float) Math.min(share * part.hairs.count(), part.hairs.count());
        int count = (int) Math.ceil(settings.y);
        if (count == 0) {
            return;
        }
        scratch = buffers;
        FurParameters coat = material.coat.parameters();
        part.setLockWidth(coat.get(FurParameter.LOCK_SIZE) * coat.get(FurParameter.HAIR_LENGTH) / millimeters);
        buffers.guides.reserve(Sources.GUIDE_VEC4S * part.hairs.guides.vertexCount());
        buffers.points.reserve(HairScratch.VEC4S_PER_RIBBON * count);
        DrawState state = renderer.state;

        renderer.use(material, call, forShadow ? Stage.GUIDES_DEPTH : Stage.GUIDES, 0, forShadow);
        state.beginCapture(buffers.guides.buffer);
        part.guides.drawPoints();
        state.endCapture();

        renderer.use(material, call, forShadow ? Stage.HAIR_POINTS_DEPTH : Stage.HAIR_POINTS, 0, forShadow);
        state.beginCapture(buffers.points.buffer);
        part.drawRoots(count);
        state.endCapture();

        renderer.use(material, call, forShadow ? Stage.RIBBONS_DEPTH : Stage.RIBBONS, 0, forShadow);
        state.beginRibbons(forShadow);
        if (forShadow) {
            state.beginDepthOnly();
            buffers.drawRibbons(count);
            state.endDepthOnly();
        } else {
            state.beginBlending(call.camera.hasReversedDepth());
            buffers.drawRibbons(count);
            state.endBlending();
        }
        state.endRibbons();
    }

    void bind(ShaderProgram program, TextureUnits units) {
        program.set(Uniform.HAIRS, settings);
        glUniform2f(program.location(Uniform.CLUMPING), clumping.x, clumping.y);
        if (scratch != null) {
            units.bind(program, Uniform.GUIDE_BUFFER, GL_TEXTURE_BUFFER, scratch.guides.texture, 0);
            units.bind(program, Uniform.POINT_BUFFER, GL_TEXTURE_BUFFER, scratch.points.texture, 0);
        }
    }
}
