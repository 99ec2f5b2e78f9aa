package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.gl.internal.device.DrawState;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.PackedCoat;
import org.fakefur.gl.internal.shader.Sources;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Draws one part's real hairs, coat by coat: its guides into a buffer, the points along its ribbons into another, and then the ribbons. It allocates nothing. */
final class HairPasses {
    private static final double SHADOW_SHARE = 0.2;

    /** Long hair of fewer pixels only leans with the body's motion, and needs no buffers of its own. */
    private static final double SWINGING_PIXELS = 16;

    private final BodyCall call;
    private final SharedResources resources;
    private final List<CoatLayer> layers;
    private final Vector3f restScale = new Vector3f();
    private final Vector4f settings = new Vector4f();

    /** That is being drawn, or else the main coat's. */
    CoatLayer layer;

    private @Nullable Records chains;
    private @Nullable Records pivots;

    // In millimetres: a unit of the mesh, and a pixel.
    private double millimeters;
    private double pixelSize;

    private float presence;

    HairPasses(BodyCall call, SharedResources resources, List<CoatLayer> layers) {
        this.call = call;
        this.resources = resources;
        this.layers = layers;
        layer = layers.get(0);
    }

    /** What the coats of the whole body would like, as {@link CoatLayer#cost} counts it. With {@code all} that is the most there can be, however few would show. */
    double want(MeshBuffers mesh, double nearestPixelSize, boolean all) {
        call.model.restScale(restScale);
        millimeters = Math.cbrt((double) restScale.x * restScale.y * restScale.z);
        pixelSize = nearestPixelSize;
        double cost = 0;
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).want(mesh, millimeters, pixelSize, all);
            cost += layers.get(i).cost();
        }
        return cost;
    }

    /** Gives them that share of what they last wanted. */
    void grant(double share, float shown, boolean forShadow) {
        presence = shown;
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).ribbons *= share * (forShadow ? SHADOW_SHARE : 1);
        }
        select(layers.get(0), 0);
    }

    boolean coverSkin() {
        return layers.get(0).ribbons > 0;
    }

    void draw(CoatRenderer renderer, MaterialState material, BodyState body, int part, boolean forShadow) {
        try {
            for (int i = 0; i < layers.size(); i++) {
                if (layers.get(i).ribbons > 0) {
                    HairBuffers hairs = resources
                            .buffersOf(body.mesh)
                            .hairs(layers.get(i).region)
                            .get(part);
                    select(layers.get(i), hairs.hairs.count());
                    pivots = hairs.pivots;
                    drawLayer(renderer, material, body, hairs, forShadow);
                }
            }
        } finally {
            chains = null;
            pivots = null;
            select(layers.get(0), 0);
        }
    }

    /** Grows the hairs of each coat, and hands on each stage that draws them. */
    void prepare(MeshBuffers mesh, Consumer<Stage> compiler) {
        for (CoatLayer each : layers) {
            if (each.coat != null) {
                layer = each;
                mesh.hairs(each.region);
                resources.hairScratch();
                EnumSet.range(each.coat.isLong ? Stage.CHAINS : Stage.GUIDES, Stage.RIBBONS_DEPTH)
                        .forEach(compiler);
            }
        }
        layer = layers.get(0);
    }

    void specialize(Variant variant) {
        if (variant.stage.isHairs()) {
            PackedCoat coat = layer.coat();
            variant.set(Switch.STYLED, coat.isStyled)
                    .set(Switch.LONG_HAIR, coat.isLong)
                    .set(Switch.HAIR_COLORS, coat.hasColors);
            variant.segments = variant.stage.isGuides() ? Sources.FEWEST_SEGMENTS : coat.segments;
        }
    }

    void bind(ShaderProgram program, TextureUnits units) {
        program.set(Uniform.HAIRS, settings);
        glUniform1f(program.location(Uniform.HAIR_PRESENCE), presence);
        if (program.location(Uniform.GUIDE_BUFFER) >= 0 || program.location(Uniform.POINT_BUFFER) >= 0) {
            resources.hairScratch().guides.bind(program, Uniform.GUIDE_BUFFER, units);
            resources.hairScratch().points.bind(program, Uniform.POINT_BUFFER, units);
        }
        if (pivots != null) {
            pivots.bind(program, Uniform.PIVOT_BUFFER, units);
        }
        if (chains != null) {
            chains.bind(program, Uniform.CHAIN_BUFFER, units);
        }
    }

    private void select(CoatLayer next, int roots) {
        layer = next;
        // A small region's roots are so close that a ribbon's hairs would merge into one.
        double rootSpacing = Math.sqrt(layer.area / layer.mostRibbons());
        rootSpacing = layer.region == CoatLayer.MAIN ? rootSpacing : Math.max(rootSpacing, 3.5 * pixelSize);
        layer.settings(Math.min(layer.ribbons / layer.mostRibbons(), 1) * roots, rootSpacing, settings);
    }

    private void drawLayer(
            CoatRenderer renderer, MaterialState material, BodyState body, HairBuffers hairs, boolean forShadow) {
        PackedCoat coat = layer.coat();
        int count = Math.min((int) Math.ceil(settings.y), HairScratch.mostRibbons(coat.segments));
        settings.y = Math.min(settings.y, (float) count);
        if (count == 0) {
            return;
        }
        FurParameters hair = coat.parameters;
        hairs.setLockSize(
                hair.get(FurParameter.LOCK_SIZE) * hair.get(FurParameter.HAIR_LENGTH) / millimeters, coat.lockStretch);
        hairs.guides.morph(hairs.hairs.guides, body.morphWeights);
        HairScratch scratch = resources.hairScratch();
        scratch.guides.reserve(Sources.GUIDE_VEC4S * hairs.hairs.guides.vertexCount());
        scratch.points.reserve(Sources.pointVec4s(coat.hasColors) * (coat.segments + 1) * count);
        if (coat.isLong) {
            swing(renderer, material, body, hairs, forShadow);
        }

        DrawState state = renderer.state;
        renderer.use(material, call, forShadow ? Stage.GUIDES_DEPTH : Stage.GUIDES, 0, forShadow);
        state.beginCapture(scratch.guides.buffer);
        // The first roots are the guides themselves, so few ribbons need few guides.
        hairs.guides.drawPoints(count);
        state.endCapture();

        renderer.use(material, call, forShadow ? Stage.HAIR_POINTS_DEPTH : Stage.HAIR_POINTS, 0, forShadow);
        state.beginCapture(scratch.points.buffer);
        hairs.drawRoots(count, coat.segments);
        state.endCapture();

        renderer.use(material, call, forShadow ? Stage.RIBBONS_DEPTH : Stage.RIBBONS, 0, forShadow);
        state.beginRibbons(forShadow);
        if (forShadow) {
            state.beginDepthOnly();
            scratch.drawRibbons(count, coat.segments);
            state.endDepthOnly();
        } else {
            state.beginBlending(call.camera.hasReversedDepth());
            scratch.drawRibbons(count, coat.segments);
            state.endBlending();
        }
        state.endRibbons();
    }

    private void swing(
            CoatRenderer renderer, MaterialState material, BodyState body, HairBuffers hairs, boolean forShadow) {
        MeshBuffers mesh = resources.buffersOf(body.mesh);
        mesh.prepareField();
        Swing swing = layer.coat().reach > SWINGING_PIXELS * pixelSize ? resources.swingOf(body, hairs) : null;
        float seconds = swing == null ? Swing.AT_REST : swing.advance(body.clock, layer.coat());
        Records written = swing == null ? resources.hairScratch().chains : swing.latest;
        written.reserve(Sources.CHAIN_VEC4S * hairs.hairs.guides.vertexCount());
        // At rest it is not read, but must not be the one that is written.
        chains = swing == null ? resources.hairScratch().guides : swing.earlier;
        ShaderProgram program = renderer.use(material, call, Stage.CHAINS, 0, forShadow);
        mesh.bindField(program, renderer.units);
        glUniform1f(program.location(Uniform.CHAIN_SECONDS), seconds);
        renderer.state.beginCapture(written.buffer);
        hairs.guides.drawPoints(Integer.MAX_VALUE);
        renderer.state.endCapture();
        chains = written;
    }
}
