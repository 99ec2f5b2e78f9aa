package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Objects;
import org.fakefur.core.Shells;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.Touches;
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
import org.jspecify.annotations.Nullable;

/** A material on the parts of a body. One serves a whole scene, and allocates only for a variant that is new. */
public final class BodyCall extends DrawCall {
    /** All but those that are left to the host. */
    public static final int ALL_PARTS = -1;

    /** Below this, vertices are too far apart to carry the shells' light and shadow. */
    private static final int COARSE_TRIANGLES = 8000;

    private final SharedResources resources;
    /** Of the part that is being drawn, before its stage and its light. */
    private final Variant ofPart = new Variant();

    private final Variant wanted = new Variant();
    private final Regions regions = new Regions();
    private final HairPasses hairs;
    private final float[] touches = new float[Touches.FLOATS * Touches.MOST_MARKS];
    private int touchCount;
    private @Nullable PartBuffers buffers;
    private boolean hasShells;
    private boolean hasHairs;
    private boolean showsHairs;

    BodyCall(SharedResources resources) {
        this.resources = resources;
        hairs = new HairPasses(this, resources, regions.layers);
    }

    /** A null pass is every skin and then the shells, or one part's skin would cover another's fringe. Returns the number of shells. */
    float draw(CoatRenderer renderer, MaterialState material, BodyState body, @Nullable Pass pass, int part) {
        view = body.scene.view;
        camera = body.scene.cameraFor(pass);
        model = body.model;
        bones = body.rows;
        fluids = body.paintedMap();
        hasShells = material.detail.hasShells();
        hasHairs = false;
        revision++;
        regions.choose(material.coat, body.mesh);
        touchCount = body.touches.count();
        body.touches.pack(camera.eye(), touches);
        float shells = renderer.chooseShells(material, this);
        showsHairs = false;
        if (shells != CoatRenderer.NO_SHELLS
                && material.detail.hasHairs()
                && body.scene.hairBudget > 0
                && resources.canDrawHairs) {
            shells = 0;
            showsHairs = pass != Pass.DEPTH;
            if (showsHairs) {
                int budget =
                        body.scene.hairBudget * Math.min(material.maxShells(), Shells.DEFAULT_CAP) / Shells.DEFAULT_CAP;
                hairs.choose(
                        resources.buffersOf(body.mesh),
                        budget,
                        renderer.nearestPixelSize(this),
                        material.detail == Detail.HAIRS,
                        pass == Pass.SHADOW);
            }
            hasHairs = true;
        }
        renderer.state.beginOwnGeometry();
        try {
            drawParts(renderer, material, body, pass == null ? Pass.SKIN : pass, part, shells);
            if (pass == null) {
                drawParts(renderer, material, body, Pass.SHELLS, part, shells);
            }
        } finally {
            renderer.units.returnBorrowed();
            renderer.state.endOwnGeometry();
        }
        return Math.max(shells, 0);
    }

    private void drawParts(
            CoatRenderer renderer, MaterialState material, BodyState body, Pass pass, int only, float shells) {
        List<PartBuffers> all = resources.buffersOf(body.mesh).parts;
        for (int index = 0; index < all.size(); index++) {
            PartData part = body.mesh.parts().get(index);
            if (part.indices.length > 0 && (only == ALL_PARTS ? !part.leftToHost : index == only)) {
                buffers = all.get(index);
                buffers.morph(part, body.morphWeights);
                describe(material, body, part, all.get(index));
                if (showsHairs && hairs.coverSkin() && pass == Pass.SKIN) {
                    renderer.drawSkin(material, this, Stage.SKIN_UNDER_HAIRS, 0);
                } else {
                    renderer.draw(material, this, pass, shells);
                }
                if (showsHairs && pass != Pass.SKIN) {
                    hairs.draw(renderer, material, body, index, pass == Pass.SHADOW);
                }
            }
        }
    }

    private void describe(MaterialState material, BodyState body, PartData part, PartBuffers own) {
        ofPart.copyFrom(material.variant)
                .set(Switch.INTEGER_JOINTS, false)
                .set(Switch.HAIRS, hasHairs)
                .set(Switch.HAIR_COLORS, regions.hasColors)
                .set(Switch.COLORED_FLUIDS, fluids != null && fluids.colorTexture() != 0)
                .locations
                .clear();
        ofPart.locations.putAll(own.locations);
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
    }

    @Override
    protected boolean hasShells() {
        return hasShells;
    }

    @Override
    protected boolean hasVertexColors() {
        return ofPart.reads(Attribute.VERTEX_COLOR);
    }

    @Override
    protected ShaderProgram program(Stage stage) {
        wanted.copyFrom(ofPart).at(stage).set(Switch.TOUCHED, touchCount > 0 && (stage.isShells() || stage.isGuides()));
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
        Objects.requireNonNull(buffers).draw(instances);
    }
}
