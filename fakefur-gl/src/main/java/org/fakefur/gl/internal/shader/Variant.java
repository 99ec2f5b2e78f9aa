package org.fakefur.gl.internal.shader;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a program's text depends on. It can be refilled and looked up each frame with no allocation; one that is a key must not change. */
public final class Variant {
    public static final int ANY_LIGHTS = -1;

    public final Set<Switch> switches = EnumSet.noneOf(Switch.class);
    public final Map<Attribute, Integer> locations = new EnumMap<>(Attribute.class);
    public Stage stage = Stage.SKIN;
    public int directionalLights = ANY_LIGHTS;

    /** Along each ribbon. */
    public int segments = Sources.FEWEST_SEGMENTS;
    /** 0 for a single shadow map, or none. */
    public int cascades;

    // GLSL, or empty.
    public String deformHook = "";
    public String visibilityHook = "";
    public String finalColorHook = "";
    /** An engine's own falloff and reflections. */
    public String hostChunk = "";

    public Variant copyFrom(Variant other) {
        switches.clear();
        switches.addAll(other.switches);
        locations.clear();
        locations.putAll(other.locations);
        stage = other.stage;
        directionalLights = other.directionalLights;
        cascades = other.cascades;
        segments = other.segments;
        deformHook = other.deformHook;
        visibilityHook = other.visibilityHook;
        finalColorHook = other.finalColorHook;
        hostChunk = other.hostChunk;
        return this;
    }

    public Variant at(Stage next) {
        stage = next;
        return this;
    }

    public Variant set(Switch feature, boolean on) {
        if (on) {
            switches.add(feature);
        } else {
            switches.remove(feature);
        }
        return this;
    }

    public boolean has(Switch feature) {
        return switches.contains(feature);
    }

    public boolean reads(Attribute attribute) {
        return locations.containsKey(attribute);
    }

    /** Whether the comb comes from a map in tangent space, which a vertex can read only with tangents. */
    public boolean combNeedsTangents() {
        return has(Switch.TANGENT_MAP) && !has(Switch.OBJECT_SPACE_TANGENTS);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Variant other
                && stage == other.stage
                && switches.equals(other.switches)
                && locations.equals(other.locations)
                && directionalLights == other.directionalLights
                && cascades == other.cascades
                && segments == other.segments
                && deformHook.equals(other.deformHook)
                && visibilityHook.equals(other.visibilityHook)
                && finalColorHook.equals(other.finalColorHook)
                && hostChunk.equals(other.hostChunk);
    }

    // A set's own hash would allocate.
    @Override
    public int hashCode() {
        return 31 * (31 * stage.hashCode() + locations.hashCode()) + switches.size();
    }
}
