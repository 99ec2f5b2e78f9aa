package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4fv;

import java.util.List;
import java.util.Objects;
import org.fakefur.core.FurParameter;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.Touches;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.internal.body.PartBuffers.Span;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.material.Detail;
import org.fakefur.gl.internal.material.DrawCall;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.pattern.PatternTexture;
import org.fakefur.gl.internal.scene.BoneBuffer;
import org.fakefur.gl.internal.shader.Attribute;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A material on the parts of one body, or of a batch of instances. One serves a whole scene, and allocates only for a variant that is new. */
final class BodyCall extends DrawCall {
    /** Below this, vertices are too far apart to carry the shells' light and shadow. */
    private static final int COARSE_TRIANGLES = 8000;

    /** Chosen, in pixels: a skin of narrower triangles is lit at its vertices. */
    private static final double WIDEST_LIT_TRIANGLE = 16;

    private static final Vector3fc NO_TINT = new Vector3f(1);

    private final SharedResources resources;

    /** Of the part that is being drawn, before its stage and its light. */
    private final Variant ofPart = new Variant();

    private final Variant wanted = new Variant();
    private final Regions regions = new Regions();
    private final HairPasses hairs;
    private final float[] touches = new float[Touches.FLOATS * Touches.MOST_MARKS];
    private int touchCount;
    private @Nullable CoatRenderer renderer;
    private @Nullable MaterialState material;
    private @Nullable PartBuffers buffers;
    private int viewportHeight;
    private int level;
    private Span span = Span.ALL;

    /** 0 while one body is drawn by itself. */
    private int instanceCount;

    /** Whether real hairs take the place of shells. */
    private boolean growsHairs;

    BodyCall(SharedResources resources) {
        this.resources = resources;
        hairs = new HairPasses(this, resources, regions.layers);
    }

    void begin(CoatRenderer with, MaterialState coat, SceneState scene, @Nullable Pass pass) {
        camera = scene.cameraFor(pass);
        viewportHeight = scene.view.viewport.pixels();
        use(with, coat, scene);
    }

    /** Fills a sighting, but for its share of the hair. Returns false if the body is out of view. */
    boolean measure(BodyState body, Sighting dest) {
        MeshBuffers mesh = select(body);
        // Nothing bounds what a hook does.
        if (material().variant.deformHook.isEmpty() && !body.isInView(camera, mesh.balls, regions.longest)) {
            return false;
        }
        dest.body = body;
        dest.paint = body.paint();
        dest.soil = dest.paint == null || !dest.paint.showsFromAfar()
                ? 0
                : Opener.open(body.character()).hasColors() ? 2 : 1;
        dest.middlePixel = renderer().pixelSizeAt(model.depth(camera, 0));
        dest.pixelsAcross = body.pixelsAcross(camera, viewportHeight);
        double nearPixel = renderer().pixelSizeAt(model.depth(camera, 0.5f));
        dest.meshPixel =
                nearPixel * model.unitsPerMillimeter() * body.mesh.radius() / Math.max(model.worldRadius(), 1e-30f);
        dest.coarseness = 0;
        for (int part = 0; part < mesh.parts.size(); part++) {
            dest.coarseness += mesh.parts.get(part).levelFor(dest.meshPixel);
        }
        // Their pattern has averaged out once a pixel is as wide as its cells.
        dest.showsStrands = nearPixel
                < (growsHairs ? 0.4 : 2) * material().coat.parameters().get(FurParameter.HAIR_LENGTH);
        dest.shells = growsHairs ? 0 : renderer().chooseShells(material(), this);
        dest.wantedRibbons = growsHairs ? wantHairs(mesh) : 0;
        return true;
    }

    /** Whether the light at its vertices looks the same as the light at its pixels would. */
    boolean suitsVertexLight(Sighting one) {
        Variant own = material().variant;
        boolean suits =
                !own.has(Switch.NORMAL_MAP) && !own.has(Switch.PER_PIXEL_SHELLS) && own.visibilityHook.isEmpty();
        List<PartBuffers> parts = resources.buffersOf(one.body().mesh).parts;
        for (int part = 0; part < parts.size(); part++) {

            suits &= parts.get(part).triangleWidth(levelOf(one, parts.get(part))) < WIDEST_LIT_TRIANGLE * one.meshPixel;
        }
        return suits;
    }

    void drawSingle(Sighting one, Pass pass, int only) {
        boolean showsHairs = one.hasHairs() && pass != Pass.DEPTH;
        if (pass == Pass.SHELLS && !showsHairs && one.shells <= 0) {
            return;
        }
        BodyState body = one.body();
        MeshBuffers mesh = select(body);
        body.followMotion();
        fluids = one.hasMap() ? one.paint : null;
        touchCount = body.touches.count();
        body.touches.pack(camera.eye(), touches);
        if (showsHairs) {
            wantHairs(mesh);
            hairs.grant(one.hairShare, one.hairPresence, pass == Pass.SHADOW);
        }
        // Where a map says what is bare, any triangle may hold an eye. Beside real hairs' cost, there is little to
        // gain.
        boolean isVertexLit = pass == Pass.SKIN
                && !showsHairs
                && fluids == null
                && !material().variant.has(Switch.MASK_MAP)
                && suitsVertexLight(one);
        for (int index = 0; index < mesh.parts.size(); index++) {
            if (selectPart(body, index, only)) {
                level = levelOf(one, mesh.parts.get(index));
                if (isVertexLit) {
                    drawSpan(Span.FURRY, one, pass);
                }
                drawSpan(isVertexLit ? Span.BARE : Span.ALL, one, pass);
                if (showsHairs && pass != Pass.SKIN) {
                    hairs.draw(renderer(), material(), body, index, pass == Pass.SHADOW);
                }
            }
        }
    }

    // The glint of an eye or a nose is too small for vertices to catch.
    private void drawSpan(Span next, Sighting one, Pass pass) {
        if (Objects.requireNonNull(buffers).count(level, next) == 0) {
            return;
        }
        span = next;
        ofPart.set(Switch.VERTEX_LIT, next == Span.FURRY);
        if (pass == Pass.SKIN && one.hasHairs() && hairs.coverSkin()) {
            renderer().drawSkin(material(), this, Stage.SKIN_UNDER_HAIRS, 0);
        } else {
            renderer().draw(material(), this, pass, one.shells);
        }
    }

    /** Their skins. They are {@link Sighting#isLike alike}. */
    void drawInstances(List<Sighting> batch, Pass pass, int only) {
        Sighting first = batch.get(0);
        MeshBuffers mesh = select(first.body());
        bones = null;
        tint = NO_TINT;
        span = Span.ALL;
        instanceCount = batch.size();
        boolean showsStrands = false;
        for (int i = 0; i < batch.size(); i++) {
            showsStrands |= batch.get(i).showsStrands;
        }
        resources.instances.upload(batch, material().coat, camera.eye());
        for (int index = 0; index < mesh.parts.size(); index++) {
            if (selectPart(first.body(), index, only)) {
                level = mesh.parts.get(index).levelFor(first.meshPixel);
                describeInstances(first.body(), index, pass == Pass.SKIN ? first.soil : 0, showsStrands);
                renderer().draw(material(), this, pass, Math.min(first.shells, 0));
            }
        }
    }

    /** Compiles each program that the body can need while it is clean, and grows its hairs. */
    void prepare(CoatRenderer with, MaterialState coat, BodyState body) {
        use(with, coat, body.scene);
        MeshBuffers mesh = resources.buffersOf(body.mesh);
        regions.choose(coat.coat, body.mesh);
        fluids = null;
        touchCount = 0;
        for (int index = 0; index < mesh.parts.size(); index++) {
            if (selectPart(body, index, Herd.ALL_PARTS)) {
                prepareSkins();
                if (growsHairs) {
                    hairs.prepare(mesh, this::program);
                } else if (hasShells()) {
                    List.of(Stage.SHELLS, Stage.SHELLS_DEPTH).forEach(this::program);
                    pattern(PatternTexture.Kind.TUFTS);
                }
                for (boolean strands : new boolean[] {true, false}) {
                    describeInstances(body, index, 0, strands);
                    List.of(Stage.SKIN, Stage.SKIN_DEPTH).forEach(this::program);
                }
            }
        }
    }

    private void prepareSkins() {
        ofPart.set(Switch.VERTEX_LIT, true);
        List.of(Stage.SKIN, hasShells() && !growsHairs ? Stage.SKIN_UNDER_SHELLS : Stage.SKIN)
                .forEach(this::program);
        ofPart.set(Switch.VERTEX_LIT, false);
        List.of(
                        Stage.SKIN_DEPTH,
                        Stage.SKIN,
                        !hasShells() ? Stage.SKIN : growsHairs ? Stage.SKIN_UNDER_HAIRS : Stage.SKIN_UNDER_SHELLS)
                .forEach(this::program);
    }

    private void use(CoatRenderer with, MaterialState coat, SceneState scene) {
        renderer = with;
        material = coat;
        view = scene.view;
        growsHairs = coat.detail.hasHairs() && coat.maxShells() > 0 && scene.hairBudget > 0 && resources.canDrawHairs;
    }

    private MeshBuffers select(BodyState body) {
        model = body.model;
        bones = body.rows;
        tint = body.tint;
        wetness = body.wetness;
        fluids = null;
        touchCount = 0;
        instanceCount = 0;
        revision++;
        regions.choose(material().coat, body.mesh);
        renderer().sizePixels(this, viewportHeight);
        return resources.buffersOf(body.mesh);
    }

    private double wantHairs(MeshBuffers mesh) {
        return hairs.want(mesh, renderer().nearestPixelSize(this), material().detail == Detail.HAIRS);
    }

    // Coarser triangles cross the paint atlas's seams, and shells need all their vertices.
    private static int levelOf(Sighting one, PartBuffers part) {
        return one.hasMap() || one.shells > 0 ? 0 : part.levelFor(one.meshPixel);
    }

    /** Returns false if that part is not drawn. */
    private boolean selectPart(BodyState body, int index, int only) {
        PartData part = body.mesh.parts().get(index);
        if (part.indices.length == 0 || (only == Herd.ALL_PARTS ? part.leftToHost : index != only)) {
            return false;
        }
        PartBuffers own = resources.buffersOf(body.mesh).parts.get(index);
        buffers = own;
        own.morph(part, body.morphWeights);
        ofPart.copyFrom(material().variant)
                .set(Switch.INTEGER_JOINTS, false)
                .set(Switch.HAIRS, growsHairs)
                .set(Switch.HAIR_COLORS, regions.hasColors)
                .set(Switch.COLORED_FLUIDS, fluids != null && fluids.colorTexture() != 0)
                .locations
                .clear();
        ofPart.locations.putAll(own.locations);
        ofPart.locations.remove(Attribute.SAMPLES);
        // A clean body costs what one that cannot be painted does.
        if (fluids == null) {
            ofPart.locations.remove(Attribute.PAINT_UV);
        }
        if (!regions.any) {
            ofPart.locations.remove(Attribute.REGIONS);
        }
        if (!part.hasOwnTangents && !ofPart.combNeedsTangents()) {
            ofPart.locations.remove(Attribute.TANGENT);
        }
        if (body.mesh.triangleCount() < COARSE_TRIANGLES) {
            ofPart.set(Switch.PER_PIXEL_SHELLS, true);
        }
        return true;
    }

    private void describeInstances(BodyState body, int part, int soil, boolean strands) {
        ofPart.set(Switch.INSTANCED, true)
                .set(Switch.VERTEX_LIT, true)
                .set(Switch.STRANDS, strands && material().variant.has(Switch.STRANDS))
                .set(Switch.COLORED_FLUIDS, soil > 1);
        if (soil > 0) {
            PartBuffers own = Objects.requireNonNull(buffers);
            own.prepareSamples(body.mesh.parts().get(part), Objects.requireNonNull(body.mesh.paintMesh()));
            ofPart.locations.put(Attribute.SAMPLES, own.locations.get(Attribute.SAMPLES));
        }
    }

    private CoatRenderer renderer() {
        return Objects.requireNonNull(renderer);
    }

    private MaterialState material() {
        return Objects.requireNonNull(material);
    }

    @Override
    protected boolean hasShells() {
        return material().detail.hasShells();
    }

    @Override
    protected boolean hasVertexColors() {
        return ofPart.reads(Attribute.VERTEX_COLOR);
    }

    @Override
    protected ShaderProgram program(Stage stage) {
        wanted.copyFrom(ofPart)
                .at(stage)
                .set(Switch.VERTEX_LIT, ofPart.has(Switch.VERTEX_LIT) && stage.isLitSkin())
                .set(Switch.TOUCHED, touchCount > 0 && (stage.isShells() || stage.isGuides()));
        hairs.specialize(wanted);
        view.specialize(wanted);
        return resources.programs.program(wanted);
    }

    @Override
    protected int pattern(PatternTexture.Kind kind) {
        return resources.programs.patternName(kind);
    }

    @Override
    protected BoneBuffer boneBuffer() {
        return resources.bones;
    }

    @Override
    protected int comparingSampler() {
        return resources.comparingSampler;
    }

    @Override
    protected void bindOwn(ShaderProgram program, TextureUnits units) {
        hairs.bind(program, units);
        regions.bind(program, hairs.layer);
        if (instanceCount > 0) {
            resources.instances.bind(program, units);
        }
        if (touchCount > 0) {
            glUniform4fv(program.location(Uniform.TOUCHES), touches);
            glUniform3f(
                    program.location(Uniform.TOUCH_SETTINGS),
                    (float) touchCount,
                    Touches.DRY_SECONDS,
                    Touches.SOAKED_SECONDS);
        }
    }

    @Override
    protected void draw(int instances) {
        Objects.requireNonNull(buffers)
                .draw(
                        level,
                        wanted.stage.isShells() ? Span.COATED : span,
                        instanceCount > 0 ? instanceCount : instances);
    }
}
