package org.fakefur.gl.internal.material;

import static org.fakefur.core.FurParameter.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.Locks;
import org.fakefur.core.shading.CoatPacking;
import org.fakefur.core.shading.internal.Curls;
import org.fakefur.core.shading.internal.HairColors;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Sources;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** One coat as the shaders read it, and what its hairs need of the passes. Immutable. */
public final class PackedCoat {
    /** Chosen, in millimetres: hair that reaches further drapes and swings. */
    private static final double LONG = 60;

    /** Chosen, in degrees: hair whose tips lean less than this starts to stand in round locks. */
    private static final double UPRIGHT = 55;

    // Chosen: with fewer, corners show.
    private static final int LONG_SEGMENTS = 9;
    private static final int SEGMENTS_PER_CURL = 8;
    private static final int SEGMENTS_PER_WAVE = 6;

    private static final Map<FurParameters, PackedCoat> KNOWN = new WeakHashMap<>();

    public final FurParameters parameters;

    /** How far the dry hairs' tips are from their roots, in millimetres. */
    public final float reach;

    /** How far any hair can get from its root, in millimetres. */
    public final double longest;

    /** How far the dry tips are above the skin. */
    public final float height;

    /** How much of the skin it hides, from 0 to 1. */
    public final float fullness;

    public final boolean isLong;

    /** Whether it has curls, waves, frizz or guard hairs. */
    public final boolean isStyled;

    public final boolean hasColors;

    /** Along each ribbon. */
    public final int segments;

    /** How much longer than wide a lock's patch of skin is. A curl, or hair that stands, gathers from all round. */
    public final int lockStretch;

    /** For {@code fakefurAsHair}. */
    public final Vector4fc meanColor;

    final float[] packed;
    private final float[] style;

    /** Packing is slow, so each coat is packed once for as long as the host keeps it. */
    static synchronized PackedCoat of(FurParameters coat) {
        return KNOWN.computeIfAbsent(Objects.requireNonNull(coat, "coat"), PackedCoat::new);
    }

    private PackedCoat(FurParameters coat) {
        // A copy, or it would keep its own key alive.
        parameters = coat.toBuilder().build();
        packed = CoatPacking.pack(coat);
        reach = (float) (coat.get(HAIR_LENGTH) * Curls.reach(coat, 0));
        longest = 2 * coat.get(HAIR_LENGTH) * Math.max(1, coat.get(GUARD_LENGTH));
        isLong = reach > LONG;
        height = (float) (coat.overcoat().hair(0).height() * Math.min(reach, LONG) / coat.get(HAIR_LENGTH));
        fullness = (float) (1 - Math.exp(-coat.overcoat().hairArea(0)));
        isStyled = coat.get(CURL) + coat.get(WAVE) + coat.get(FRIZZ) + coat.get(GUARD_SHARE) > 0;
        double forCurls = coat.get(HAIR_LENGTH)
                / coat.get(CURL_SIZE)
                * (coat.get(CURL) > 0 ? SEGMENTS_PER_CURL : coat.get(WAVE) > 0 ? SEGMENTS_PER_WAVE : 0);
        // In steps, since each number has its own programs.
        segments = Sources.FEWEST_SEGMENTS
                * (int) Math.ceil(Math.min(Math.max(forCurls, isLong ? LONG_SEGMENTS : 1), Sources.MOST_SEGMENTS)
                        / Sources.FEWEST_SEGMENTS);

        double standing = Math.max(0, Math.min(1, (UPRIGHT - coat.get(TIP_LEAN)) / 20));
        lockStretch = (int) Math.round(Locks.STRAIGHT - (Locks.STRAIGHT - 1) * Math.max(coat.get(CURL), standing));

        HairColors colors = HairColors.of(coat);
        hasColors = !colors.isPlain();
        meanColor = hasColors ? new Vector4f(colors.scale().sub(1, 1, 1), colors.grey()) : new Vector4f(0);
        style = pack(List.of(
                new Vector4f().set(Curls.angle(coat, 0), Curls.angle(coat, 1), coat.get(WAVE), coat.get(CURL_SIZE)),
                new Vector4f()
                        .set(coat.get(FRIZZ), coat.get(GUARD_SHARE), coat.get(GUARD_LENGTH), 2 * coat.get(BASE_RADIUS)),
                new Vector4f(colors.root(), colors.bandStart()),
                new Vector4f(colors.band(), colors.bandEnd()),
                new Vector4f(colors.tip(), colors.greyShare()),
                new Vector4f()
                        .set(
                                coat.get(CLUMPING),
                                coat.get(WET_CLUMPING),
                                HairColors.GREY,
                                (Locks.STRAIGHT - lockStretch) / (Locks.STRAIGHT - 1.0))));
    }

    public void upload(ShaderProgram program) {
        glUniform4fv(program.location(Uniform.COAT), packed);
        glUniform4fv(program.location(Uniform.STYLE_DATA), style);
        program.set(Uniform.MEAN_COLOR, meanColor);
    }

    private static float[] pack(List<Vector4f> rows) {
        float[] floats = new float[4 * rows.size()];
        for (int at = 0; at < floats.length; at++) {
            floats[at] = rows.get(at / 4).get(at % 4);
        }
        return floats;
    }
}
