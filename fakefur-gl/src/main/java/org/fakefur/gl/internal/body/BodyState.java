package org.fakefur.gl.internal.body;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.FurMotion;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.body.internal.BoneBalls;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.core.body.internal.Touches;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.paint.MapPainter;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.fakefur.gl.internal.scene.BoneRows;
import org.fakefur.gl.internal.scene.CameraUniforms;
import org.fakefur.gl.internal.scene.Matrices;
import org.fakefur.gl.internal.scene.ModelUniforms;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** One animal. Its one pose drives its skinning, its hair's motion, and its hits, paint and liquid. */
public final class BodyState {
    private static final Matrix4fc[] NO_BONES = {};
    private static final Matrix4fc IDENTITY = new Matrix4f();
    private static final float EARTHS_GRAVITY = 9.81f;

    public final SceneState scene;
    public final PreparedMesh mesh;
    public final FurMotion motion = new FurMotion();
    public final ModelUniforms model = new ModelUniforms();
    /** Null if it has no bones. */
    public final @Nullable BoneRows rows;

    public final Touches touches;
    public final Vector3f tint = new Vector3f(1);
    public final WetnessTracker wetness = new WetnessTracker();
    final float[] morphWeights;

    /** The seconds that it has been advanced by. */
    double clock;

    private final @Nullable FurCharacter character;
    private final Matrix4f[] bones;
    private final Vector3f center = new Vector3f();
    private final Vector3f gravity = new Vector3f();
    private final Matrix4f scratch = new Matrix4f();
    private final List<BodyState> alone = List.of(this);
    private boolean closed;

    BodyState(SceneState scene, PreparedMesh mesh) {
        this.scene = scene;
        this.mesh = mesh;
        touches = new Touches(mesh, this::worldFromRest);
        boolean skinned = mesh.parts().stream().anyMatch(part -> part.has(VertexData.WEIGHTS));
        bones = Stream.generate(Matrix4f::new)
                .limit(skinned ? mesh.boneNames().size() : 0)
                .toArray(Matrix4f[]::new);
        rows = skinned ? new BoneRows(bones.length) : null;
        morphWeights = new float[mesh.morphNames().size()];
        PaintMesh paintMesh = mesh.paintMesh();
        character = paintMesh == null ? null : new FurCharacter(paintMesh, scene.queue);
        if (character != null) {
            Opener.open(character).isInScene = true;
        }
        model.setSkinScale(mesh.skinScale());
        model.setBounds(mesh.center(), mesh.radius());
    }

    public void setPose(Matrix4fc place, Matrix4fc[] skinning, float[] weights) {
        check();
        checkBones(skinning);
        Checks.morphWeights(mesh.name(), weights, morphWeights.length);
        model.setModel(place);
        Arrays.fill(morphWeights, 0);
        System.arraycopy(weights, 0, morphWeights, 0, weights.length);
        if (rows != null) {
            for (int bone = 0; bone < bones.length; bone++) {
                rows.store(bone, bones[bone].set(skinning.length == 0 ? IDENTITY : skinning[bone]));
            }
            // Clips can carry the whole animal away from the model's origin.
            model.setBounds(
                    bones[mesh.mainBone()].transformPosition(mesh.center(), center), mesh.radius() * mesh.skinScale());
        }
        if (character != null) {
            character.setPose(place, rows == null ? NO_BONES : bones, morphWeights);
        }
    }

    public void setUnitsPerMeter(float units) {
        model.setUnitsPerMeter(units);
        motion.setUnitsPerMeter(units);
        if (character != null) {
            character.setUnitsPerMeter(units);
        }
    }

    public void advance(double seconds) {
        motion.advance(seconds, model.model(), bones);
        touches.advance(seconds);
        clock += seconds;
        if (character != null) {
            character.setGravity(motion.weight(gravity).mul(EARTHS_GRAVITY)).advance(seconds);
        }
    }

    public FurCharacter character() {
        if (character == null) {
            throw new IllegalStateException(mesh.name() + " takes no fluids; build its mesh without paintable(false)");
        }
        return character;
    }

    /** A null pass is the skin and then the shells. Returns the number of shells. */
    public float draw(CoatRenderer renderer, MaterialState material, @Nullable Pass pass, int part) {
        check();
        Herd herd = scene.resources().herd;
        herd.draw(renderer, material, alone, pass, part);
        return herd.mostShells;
    }

    public void check() {
        if (scene.isClosed() || closed) {
            throw new IllegalStateException(
                    scene.isClosed() ? "the FurScene of this body has been closed" : "this FurBody has been closed");
        }
    }

    public void close() {
        if (!closed && character != null) {
            character.close();
        }
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    private Matrix4f worldFromRest(int bone, Matrix4f dest) {
        return bone < 0 ? dest.set(model.model()) : model.model().mulAffine(bones[bone], dest);
    }

    /** Null if it takes no paint, or nothing in its scene has been painted. */
    @Nullable
    PaintedMap paint() {
        MapPainter painter = scene.existingPainter();
        return painter == null || character == null ? null : painter.mapFor(Opener.open(character));
    }

    int boneCount() {
        return bones.length;
    }

    void followMotion() {
        model.setMotion(motion);
        if (rows != null) {
            rows.setMotion(motion);
        }
    }

    /** Of the ball around it at rest. */
    float pixelsAcross(CameraUniforms camera, int viewportHeight) {
        return (float) (2
                * model.worldRadius()
                * viewportHeight
                / Math.max(camera.viewHeightAtUnitDepth() * model.depth(camera, 0), 1e-20));
    }

    /** Quick, but wrong for a limb that reaches far from where it rests. */
    boolean seemsInView(CameraUniforms camera) {
        return camera.sidesOutside(model.worldCenter(center), model.worldRadius()) == 0;
    }

    /** False only if nothing of it can show, with hair of that many millimetres. */
    boolean isInView(CameraUniforms camera, BoneBalls skin, double hairLength) {
        if (seemsInView(camera)) {
            return true;
        }
        float widening = skin.widening(morphWeights);
        int sides = ~0;
        for (int bone = 0; bone < skin.balls.size() && sides != 0; bone++) {
            Vector4fc ball = skin.balls.get(bone);
            if (ball.w() >= 0) {
                Matrix4f posed = rows != null && bone < bones.length
                        ? model.model().mulAffine(rows.load(bone, scratch), scratch)
                        : scratch.set(model.model());
                // No direction is stretched by more than the length of all three scales.
                float radius = (ball.w() + widening) * posed.getScale(center).length()
                        + (float) hairLength * model.unitsPerMillimeter();
                sides &= camera.sidesOutside(posed.transformPosition(ball.x(), ball.y(), ball.z(), center), radius);
            }
        }
        return sides == 0;
    }

    private void checkBones(Matrix4fc[] skinning) {
        if (skinning.length != 0 && skinning.length != mesh.boneNames().size()) {
            throw new IllegalArgumentException(mesh.name() + " has "
                    + mesh.boneNames().size() + " bones, but was given " + skinning.length + " matrices");
        }
        for (int bone = 0; bone < skinning.length; bone++) {
            // Asked first, so that the name is built only to fail.
            if (!Matrices.isAffine(skinning[bone])) {
                Matrices.checkAffine(
                        "the matrix of bone " + bone + " (" + mesh.boneNames().get(bone) + ")", skinning[bone]);
            }
        }
    }
}
