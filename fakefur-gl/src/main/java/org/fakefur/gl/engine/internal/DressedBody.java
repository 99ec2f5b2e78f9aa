package org.fakefur.gl.engine.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.internal.body.BodyState;
import org.fakefur.gl.internal.material.Detail;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.shader.Switch;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One dressed object: a body, its coat, and the way to read its pose from the engine. */
public final class DressedBody {
    /** Where an engine has things now. */
    public interface Posture {
        Matrix4f worldFromBody(Matrix4f dest);

        /** Under one of a part's joints, or -1 for none. */
        Matrix4f bodyFromMesh(int part, int joint, Matrix4f dest);

        default float morphWeight(int part, int target) {
            return 0;
        }
    }

    public final EngineModel model;
    public final EngineScene engine;
    public final FurBody body;
    /** An adapter gives it a part's colour, maps and switches just before drawing that. */
    public final MaterialState material;

    private final BodyState state;
    private final Matrix4f[] bones;
    private final float[] morphWeights;
    private final Matrix4f scratch = new Matrix4f();
    private final Vector3f color = new Vector3f();
    private @Nullable Supplier<Posture> postures;
    /** Below 0 until it has been set. */
    private float wetness = -1;

    private boolean closed;

    public DressedBody(EngineModel model, EngineScene engine) {
        this.model = model;
        this.engine = engine;
        body = engine.scene.add(model.mesh);
        state = Opener.open(body);
        DressingSettings settings = model.settings;
        if (settings.unitsPerMeter() != DressingSettings.UNITS_BY_GROOM) {
            state.setUnitsPerMeter(settings.unitsPerMeter());
        }
        material = new MaterialState(settings.coat());
        Optional.ofNullable(settings.groom())
                .ifPresent(groom -> groom.regionCoats().forEach(material.coat::setCoat));
        settings.regions().forEach(region -> material.coat.setCoat(region.name(), region.coat()));
        material.setDetail(Detail.valueOf(settings.detail().name()));
        Vector3f back = settings.forward()
                .normalize(-1, new Vector3f())
                .add(settings.up().normalize(-0.5f, new Vector3f()));
        material.coat.setComb(back.x, back.y, back.z);
        bones = Stream.generate(Matrix4f::new).limit(model.bones.size()).toArray(Matrix4f[]::new);
        morphWeights = new float[model.targets.size()];
    }

    /** With the same settings, but clean and in still air. */
    public DressedBody copy() {
        DressedBody copy = new DressedBody(model, engine);
        copy.material.coat.copyCoatsFrom(material.coat);
        copy.material.setMaxShells(material.maxShells());
        copy.material.colors.copyFrom(material.colors);
        copy.wetness = wetness;
        return copy;
    }

    /** Says how to read the object's present pose. */
    public void follow(Supplier<Posture> source) {
        postures = source;
    }

    public void update(double seconds) {
        pose();
        state.advance(seconds);
    }

    public void pose() {
        if (closed) {
            return;
        }
        Posture posture = Objects.requireNonNull(postures).get();
        for (int i = 0; i < bones.length; i++) {
            EngineModel.Bone bone = model.bones.get(i);
            posture.bodyFromMesh(bone.part(), bone.joint(), bones[i]).mul(bone.meshFromBody());
        }
        for (int i = 0; i < morphWeights.length; i++) {
            morphWeights[i] = posture.morphWeight(
                    model.targets.get(i).part(), model.targets.get(i).target());
        }
        body.setPose(posture.worldFromBody(scratch), bones, morphWeights);
        if (model.settings.unitsPerMeter() == DressingSettings.UNITS_BY_GROOM) {
            followScale(scratch);
        }
    }

    // A game may scale a model at any time, even to nothing.
    private void followScale(Matrix4f worldFromBody) {
        float units = (float) Math.cbrt(Math.abs(worldFromBody.determinant3x3())) / model.mesh.metersPerUnit();
        if (units > 0 && Float.isFinite(units)) {
            state.setUnitsPerMeter(units);
        }
    }

    /** Poses one part for drawing alone, as an engine that hands over each draw's own matrices wants it. */
    public void poseToDraw(int part, Posture posture) {
        int[] own = model.bonesOfPart.get(part);
        for (int joint = 0; joint < own.length; joint++) {
            if (own[joint] >= 0) {
                posture.bodyFromMesh(part, joint == own.length - 1 ? -1 : joint, scratch)
                        .mul(model.bones.get(own[joint]).meshFromBody());
                Objects.requireNonNull(state.rows).store(own[joint], scratch);
            }
        }
        state.model.setModel(posture.worldFromBody(scratch));
    }

    /** Vertex colours are taken to have the same encoding. A cut-off of 0 keeps all. */
    public void setColor(float red, float green, float blue, boolean isSrgb, float alphaCutoff) {
        color.set(clamped(red), clamped(green), clamped(blue));
        if (isSrgb) {
            Colors.toLinear(color);
        }
        material.coat.setColor(color.x, color.y, color.z);
        material.coat.setAlphaCutoff(alphaCutoff);
        material.variant.set(Switch.ALPHA_CUTOFF, alphaCutoff > 0).set(Switch.DECODE_VERTEX_COLOR, isSrgb);
    }

    /** The material's wetness counts until the object has its own. Returns the number of shells. */
    public float draw(Pass pass, int part, float materialsWetness) {
        if (closed) {
            return 0;
        }
        material.coat.setWetness(
                wetness >= 0 ? wetness : (float) Checks.clampedFraction("Wetness", materialsWetness), 0);
        material.variant
                .set(Switch.ENCODE_OUTPUT, engine.encodesOutput)
                .set(Switch.DECODE_COLOR_MAP, engine.decodesMaps)
                .finalColorHook = engine.fog;
        return state.draw(engine.coats(), material, pass, part);
    }

    public void setWetness(float level) {
        wetness = (float) Checks.clampedFraction("wetness", level);
    }

    /** Checked here, since an error in the engine's draw would be far from its cause. */
    public void setCoat(String region, @Nullable FurParameters coat) {
        List<String> known = model.mesh.regionNames();
        if (!known.contains(region)) {
            throw new IllegalArgumentException("this fur has no region \"" + region + "\"; "
                    + (known.isEmpty() ? "add it with Dressing.withRegion" : "it has " + String.join(", ", known)));
        }
        material.coat.setCoat(region, coat);
    }

    public void touch(Vector3fc from, Vector3fc to, float radius) {
        pose();
        body.touch(from, to, radius);
    }

    public FurMotion motion() {
        return state.motion;
    }

    public FurCharacter character() {
        if (!model.settings.hasFluids()) {
            throw new IllegalStateException("this fur takes no fluids; dress it without withFluids(false)");
        }
        return state.character();
    }

    public void close() {
        closed = true;
        state.close();
    }

    private static float clamped(float channel) {
        return channel > 0 ? Math.min(channel, 1) : 0;
    }
}
