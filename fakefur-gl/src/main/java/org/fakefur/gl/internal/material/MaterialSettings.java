package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.shader.Attribute;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a {@code FurMaterialBuilder} has been told, which documents each. */
public final class MaterialSettings {
    /** The switches, hooks and locations that were asked for. */
    public final Variant variant = new Variant().set(Switch.ENCODE_OUTPUT, true);

    public final Map<MapRole, Integer> maps = new EnumMap<>(MapRole.class);
    /** Null to go by the texture's format. */
    public @Nullable Boolean colorMapIsSrgb;

    public @Nullable Vector3fc skinColor;
    public @Nullable Detail detail;
    public IntConsumer hookUniforms = program -> {};
    public int firstUnit = TextureUnits.DEFAULT_FIRST;
    public int boneCount;
    public float alphaCutoff;
    public boolean savesState = true;

    /** For a body, which always has tangents. */
    Detail detail() {
        return detail != null ? detail : variant.has(Switch.GOLDMAN) ? Detail.FAR : Detail.AUTO;
    }

    /** Without tangents, tangent space comes from derivatives, which only a fragment has. */
    boolean lacksTangents() {
        return maps.containsKey(MapRole.TANGENT)
                && !variant.has(Switch.OBJECT_SPACE_TANGENTS)
                && !variant.reads(Attribute.TANGENT);
    }

    boolean hostsMeshHasShells() {
        return detail().hasShells() && !lacksTangents();
    }

    int unitCount() {
        return maps.size()
                + (boneCount > 0 ? 1 : 0)
                + (detail() != Detail.FAR ? 1 : 0)
                + (hostsMeshHasShells() ? 1 : 0)
                + (variant.reads(Attribute.PAINT_UV) ? 3 : 0);
    }

    /** The attributes that are read from the host's own mesh, with their locations. */
    Map<Attribute, Integer> attributes() {
        Map<Attribute, Integer> read = new EnumMap<>(
                Map.of(Attribute.POSITION, 0, Attribute.NORMAL, 1, Attribute.JOINTS, 4, Attribute.WEIGHTS, 5));
        if (maps.keySet().stream().anyMatch(role -> role != MapRole.ENVIRONMENT && role != MapRole.SHADOW)) {
            read.put(Attribute.UV, 2);
        }
        read.putAll(variant.locations);
        if (boneCount == 0) {
            read.remove(Attribute.JOINTS);
            read.remove(Attribute.WEIGHTS);
        }
        return read;
    }

    /** Refuses what the current context cannot do. */
    void check() {
        if (detail != null && detail.hasShells() && lacksTangents()) {
            throw new IllegalArgumentException(
                    "shells cannot follow a tangent map in tangent space without tangents; give attribute(FurAttribute.TANGENT, location), or choose detail(FurDetail.STRANDS)");
        }
        Checks.inRange(
                "the first texture unit",
                firstUnit,
                0,
                glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - Math.max(1, unitCount()));
        Map<Integer, Attribute> taken = new HashMap<>();
        attributes().forEach((attribute, location) -> {
            Checks.inRange("the location of " + attribute, location, 0, glGetInteger(GL_MAX_VERTEX_ATTRIBS) - 1);
            Attribute other = taken.put(location, attribute);
            if (other != null && !(other == Attribute.UV && attribute == Attribute.PAINT_UV)) {
                throw new IllegalArgumentException(other + " and " + attribute + " are both at attribute location "
                        + location + "; move one with attribute()");
            }
        });
    }
}
