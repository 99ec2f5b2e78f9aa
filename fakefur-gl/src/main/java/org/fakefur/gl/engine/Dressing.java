package org.fakefur.gl.engine;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.FurDetail;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How an engine's model is to be given fur. Immutable.
 *
 * <pre>{@code
 * Dressing.of(FurPresets.FOX).onMaterials(name -> !name.equals("saddle")).withUnitsPerMeter(100)
 * }</pre>
 */
public final class Dressing {

    private final FurParameters coat;
    private FurDetail detail = FurDetail.AUTO;
    private Predicate<String> materials = Objects::nonNull;
    private Vector3fc forward = new Vector3f(0, 0, 1);
    private Vector3fc up = new Vector3f(0, 1, 0);
    private float unitsPerMeter = 1;
    private boolean groomed = true;
    private boolean paintable = true;

    private Dressing(FurParameters coat) {
        this.coat = coat;
    }

    /** For an animal in metres that faces +z: on every material, groomed, ready for fluids, and with automatic detail. */
    public static Dressing of(FurParameters coat) {
        return new Dressing(Objects.requireNonNull(coat, "coat"));
    }

    /** This dressing at another level of detail. */
    public Dressing withDetail(FurDetail level) {
        Dressing changed = copy();
        changed.detail = Objects.requireNonNull(level, "level");
        return changed;
    }

    /** This dressing only on the materials whose names pass. The rest are left as they are, and take no paint. */
    public Dressing onMaterials(Predicate<String> names) {
        Dressing changed = copy();
        changed.materials = Objects.requireNonNull(names, "names");
        return changed;
    }

    /** This dressing for an animal with those axes, in the model's own space. */
    public Dressing facing(Vector3fc forwardAxis, Vector3fc upAxis) {
        Checks.direction("forward", forwardAxis.x(), forwardAxis.y(), forwardAxis.z());
        Checks.direction("up", upAxis.x(), upAxis.y(), upAxis.z());
        Dressing changed = copy();
        changed.forward = new Vector3f(forwardAxis);
        changed.up = new Vector3f(upAxis);
        return changed;
    }

    /** This dressing for a world with that unit, so that hair has its size in millimetres: 100 for centimetres. */
    public Dressing withUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        Dressing changed = copy();
        changed.unitsPerMeter = units;
        return changed;
    }

    /**
     * Grooming combs the hair from the nose to the tail, shortens the face and paws, and bares eyes and what is named like them. Without
     * it, as for a rug, all hair is alike and lies backwards.
     */
    public Dressing withGrooming(boolean on) {
        Dressing changed = copy();
        changed.groomed = on;
        return changed;
    }

    /** Without fluids there is no {@link WornFur#character}, but dressing is quicker, and so is drawing. */
    public Dressing withFluids(boolean on) {
        Dressing changed = copy();
        changed.paintable = on;
        return changed;
    }

    /** The coat that the model starts in. */
    public FurParameters coat() {
        return coat;
    }

    /** See {@link #withDetail}. */
    public FurDetail detail() {
        return detail;
    }

    /** See {@link #onMaterials}. */
    public boolean covers(String material) {
        return materials.test(material);
    }

    /** See {@link #facing}. */
    public Vector3fc forward() {
        return forward;
    }

    /** See {@link #facing}. */
    public Vector3fc up() {
        return up;
    }

    /** See {@link #withUnitsPerMeter}. */
    public float unitsPerMeter() {
        return unitsPerMeter;
    }

    /** See {@link #withGrooming}. */
    public boolean hasGrooming() {
        return groomed;
    }

    /** See {@link #withFluids}. */
    public boolean hasFluids() {
        return paintable;
    }

    /** Two choices of materials are equal only if they are the same object. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dressing dressing && values().equals(dressing.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    private List<Object> values() {
        return List.of(coat, detail, materials, forward, up, unitsPerMeter, groomed, paintable);
    }

    private Dressing copy() {
        Dressing copy = new Dressing(coat);
        copy.detail = detail;
        copy.materials = materials;
        copy.forward = forward;
        copy.up = up;
        copy.unitsPerMeter = unitsPerMeter;
        copy.groomed = groomed;
        copy.paintable = paintable;
        return copy;
    }
}
