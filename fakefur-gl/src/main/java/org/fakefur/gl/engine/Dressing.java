package org.fakefur.gl.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurGroom;
import org.fakefur.core.body.FurRegion;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.engine.internal.DressingSettings;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How an engine's model is to be given fur. Immutable.
 *
 * <pre>{@code
 * Dressing.of(FurPresets.FOX).withMaterials(name -> !name.equals("saddle")).withUnitsPerMeter(100)
 * }</pre>
 */
public final class Dressing extends Handle<DressingSettings> {
    private static final Predicate<String> EVERY_MATERIAL = Objects::nonNull;

    // Here, since a dressing comes before any fur.
    static {
        Opener.register(WornFur.class, DressedBody.class, WornFur::new);
    }

    private Dressing(DressingSettings settings) {
        super(settings);
    }

    /** For an animal in metres that faces +z: on every material, groomed, ready for fluids, and with automatic detail. */
    public static Dressing of(FurParameters coat) {
        Objects.requireNonNull(coat, "coat");
        return new Dressing(new DressingSettings(
                coat,
                FurDetail.AUTO,
                EVERY_MATERIAL,
                new Vector3f(0, 0, 1),
                new Vector3f(0, 1, 0),
                1,
                true,
                true,
                List.of(),
                null));
    }

    /**
     * With a groom's strokes, coats and axes. Hair has the size that it had on the groomed model, however large the model is in the world, unless you
     * give {@link #withUnitsPerMeter}.
     */
    public static Dressing of(FurGroom groom) {
        return of(groom.coat()).withAxes(groom.forward(), groom.up()).changed(draft -> {
            draft.groom = groom;
            draft.unitsPerMeter = DressingSettings.UNITS_BY_GROOM;
        });
    }

    /** This dressing at another level of detail. */
    public Dressing withDetail(FurDetail detail) {
        Objects.requireNonNull(detail, "detail");
        return changed(draft -> draft.detail = detail);
    }

    /** This dressing only on the materials whose names pass. The rest are left as they are, and take no paint. */
    public Dressing withMaterials(Predicate<String> names) {
        Objects.requireNonNull(names, "names");
        return changed(draft -> draft.materials = names);
    }

    /** This dressing for an animal with those axes, in the model's own space. */
    public Dressing withAxes(Vector3fc forward, Vector3fc up) {
        Checks.direction("forward", forward.x(), forward.y(), forward.z());
        Checks.direction("up", up.x(), up.y(), up.z());
        return changed(draft -> {
            draft.forward = new Vector3f(forward);
            draft.up = new Vector3f(up);
        });
    }

    /** This dressing for a world with that unit, so that hair has its size in millimetres: 100 for centimetres. The model's scale counts. */
    public Dressing withUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        return changed(draft -> draft.unitsPerMeter = units);
    }

    /**
     * Grooming combs the hair from the nose to the tail, shortens the face and paws, and bares eyes and what is named like them. Without
     * it, as for a rug, all hair is alike and lies backwards.
     */
    public Dressing withGrooming(boolean on) {
        return changed(draft -> draft.hasGrooming = on);
    }

    /** Without fluids there is no {@link WornFur#character}, but dressing is quicker. */
    public Dressing withFluids(boolean on) {
        return changed(draft -> draft.hasFluids = on);
    }

    /** This dressing with another coat in one place, such as a mane. Bones and materials have the engine's names. */
    public Dressing withRegion(String name, FurRegion place, FurParameters coat) {
        DressingSettings.Region region = new DressingSettings.Region(
                Objects.requireNonNull(name, "name"),
                Objects.requireNonNull(place, "place"),
                Objects.requireNonNull(coat, "coat"));
        return changed(draft -> draft.regions.add(region));
    }

    /** Two choices of materials, two places or two grooms are equal only if they are the same object. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dressing dressing && Opener.open(this).equals(Opener.open(dressing));
    }

    @Override
    public int hashCode() {
        return Opener.open(this).hashCode();
    }

    private Dressing changed(Consumer<Draft> change) {
        DressingSettings settings = Opener.open(this);
        Draft draft = new Draft(settings);
        change.accept(draft);
        return new Dressing(new DressingSettings(
                settings.coat(),
                draft.detail,
                draft.materials,
                draft.forward,
                draft.up,
                draft.unitsPerMeter,
                draft.hasGrooming,
                draft.hasFluids,
                List.copyOf(draft.regions),
                draft.groom));
    }

    private static final class Draft {
        FurDetail detail;
        Predicate<String> materials;
        Vector3fc forward;
        Vector3fc up;
        float unitsPerMeter;
        boolean hasGrooming;
        boolean hasFluids;
        final List<DressingSettings.Region> regions;

        @Nullable
        FurGroom groom;

        Draft(DressingSettings settings) {
            detail = settings.detail();
            materials = settings.materials();
            forward = settings.forward();
            up = settings.up();
            unitsPerMeter = settings.unitsPerMeter();
            hasGrooming = settings.hasGrooming();
            hasFluids = settings.hasFluids();
            regions = new ArrayList<>(settings.regions());
            groom = settings.groom();
        }
    }
}
