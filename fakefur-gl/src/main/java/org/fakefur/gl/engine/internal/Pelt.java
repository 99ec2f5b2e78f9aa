package org.fakefur.gl.engine.internal;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fakefur.core.FurMotion;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.gl.FluidMap;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.internal.CoatUniforms;
import org.fakefur.gl.internal.FluidColors;
import org.fakefur.gl.internal.Locations;
import org.fakefur.gl.internal.ShellUniforms;
import org.fakefur.gl.internal.TransformUniforms;
import org.fakefur.gl.internal.Uniform;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** One dressed object's state, and the uniforms that draw it. An adapter brings the matrices, the lights and the textures. */
public final class Pelt {
    /** Where an engine has things now. */
    public interface Posture {
        Matrix4f worldFromBody(Matrix4f dest);

        /** Under one of a patch's joints, or -1 for none. */
        Matrix4f worldFromMesh(int patch, int joint, Matrix4f dest);
    }

    public final Outfit outfit;
    public final Wardrobe wardrobe;
    public final TransformUniforms transforms = new TransformUniforms();
    public final CoatUniforms coat;
    public final ShellUniforms shells;
    public final FluidColors colors = new FluidColors();
    public final FurMotion motion;
    private final @Nullable FurCharacter character;
    private final Matrix4f[] bones;
    private final Matrix4f worldFromBody = new Matrix4f();
    private final Matrix4f scratch = new Matrix4f();
    private final float[] matrix = new float[16];
    private @Nullable Supplier<Posture> postures;

    /** Below 0 until it has been set. */
    private float wetness = -1;

    private float shellCount = ShellUniforms.NO_SHELLS;

    public Pelt(Outfit outfit, Wardrobe wardrobe) {
        this.outfit = outfit;
        this.wardrobe = wardrobe;
        Cut cut = outfit.cut();
        coat = new CoatUniforms(cut.coat(), true, 0, null);
        shells = new ShellUniforms(cut.detail() == FurDetail.AUTO);
        shells.setBounds(outfit.center(), outfit.radius());
        transforms.setUnitsPerMeter(cut.unitsPerMeter());
        motion = new FurMotion().setUnitsPerMeter(cut.unitsPerMeter());
        PaintMesh mesh = outfit.paintMesh();
        character = mesh == null ? null : new FurCharacter(mesh, wardrobe.queue).setUnitsPerMeter(cut.unitsPerMeter());
        bones = Stream.generate(Matrix4f::new).limit(outfit.bones().size()).toArray(Matrix4f[]::new);
    }

    /** With the same settings, but clean and in still air. */
    public Pelt copy() {
        Pelt copy = new Pelt(outfit, wardrobe);
        copy.coat.setCoat(coat.parameters());
        copy.shells.setCap(shells.cap());
        copy.colors.copyFrom(colors);
        copy.wetness = wetness;
        return copy;
    }

    /** Says how to read the object's present pose. */
    public void follow(Supplier<Posture> source) {
        postures = source;
    }

    public void update(double seconds) {
        pose();
        motion.advance(seconds, worldFromBody);
        if (character != null) {
            character.advance(seconds);
        }
    }

    public void pose() {
        Posture posture = Objects.requireNonNull(postures).get();
        posture.worldFromBody(worldFromBody);
        if (character != null) {
            for (int i = 0; i < bones.length; i++) {
                Outfit.Bone bone = outfit.bones().get(i);
                posture.worldFromMesh(bone.patch(), bone.joint(), bones[i]).mul(bone.meshFromBody());
            }
            character.setPose(scratch.identity(), bones);
        }
    }

    /** Takes a camera, and chooses the number of shells for it. */
    public void look(Matrix4fc view, Matrix4fc projection, int viewportHeight) {
        transforms.setCamera(view, projection);
        transforms.setModel(worldFromBody);
        shells.viewport.state(viewportHeight);
        shells.setMotion(motion);
        FurDetail detail = outfit.cut().detail();
        shellCount = detail == FurDetail.AUTO || detail == FurDetail.SHELLS
                ? shells.choose(coat.parameters(), transforms)
                : ShellUniforms.NO_SHELLS;
    }

    /** For the last camera; 0 if there are none. */
    public int shellInstances() {
        return (int) Math.ceil(Math.max(shellCount, 0));
    }

    /** Sets the current program's uniforms, but for its lights and samplers. The material's wetness counts until the object has its own. */
    public void upload(Locations program, int patch, Matrix4fc worldFromNode, float materialsWetness) {
        coat.setWetness(wetness >= 0 ? wetness : (float) Checks.clampedFraction("Wetness", materialsWetness), 0);
        Fitted fitted = outfit.patches().get(patch);
        transforms.setModel(worldFromNode);
        transforms.setSkinScale(fitted.skinScale());
        transforms.upload(program);
        coat.upload(program);
        colors.upload(program);
        shells.uploadCount(program, shellCount, transforms.unitsPerMillimeter(), false);
        shells.uploadMotion(program);
        glUniform1f(program.location(Uniform.LEAST_ALPHA), ShellUniforms.FAINTEST);
        glUniformMatrix4fv(
                program.location(Uniform.BODY_FROM_MESH),
                false,
                fitted.bodyFromMesh().get(matrix));
    }

    /** How far above the skin to look a shadow up, in scene units. Only the skin casts one, so a part of the coat clears it. */
    public float shadowLift() {
        return 0.25f * coat.height() * transforms.unitsPerMillimeter();
    }

    public void close() {
        if (character != null) {
            character.close();
        }
    }

    public void setWetness(float level) {
        wetness = (float) Checks.clampedFraction("wetness", level);
    }

    public FurCharacter character() {
        if (character == null) {
            throw new IllegalStateException("this fur takes no fluids; dress it without withFluids(false)");
        }
        return character;
    }

    public FluidMap fluidMap() {
        return wardrobe.painter().mapOf(character());
    }
}
