package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The choices that fix a material's program and bindings. {@link FurMaterialBuilder} fills it in. */
final class MaterialSettings {
    private static final Logger LOG = LoggerFactory.getLogger(MaterialSettings.class);

    // Above the units that most hosts use, and well inside the 48 that GL 3.3 guarantees.
    private static final int DEFAULT_FIRST_UNIT = 16;

    final Map<FurAttribute, Integer> locations = new EnumMap<>(FurAttribute.class);
    final Map<FurMap, Integer> maps = new EnumMap<>(FurMap.class);
    final Map<FurHook, String> hooks = new EnumMap<>(FurHook.class);

    @Nullable
    ColorEncoding colorMapEncoding;

    @Nullable
    FurPrograms programs;

    @Nullable
    Vector3fc skinColor;

    @Nullable
    FurDetail detail;

    FurShading shading = FurShading.PHYSICAL;
    ColorEncoding output = ColorEncoding.SRGB;
    TangentSpace tangentSpace = TangentSpace.TANGENT;
    int firstUnit = DEFAULT_FIRST_UNIT;
    int boneCount;

    /** -1 for any mix of lights. */
    int directionalLights = -1;

    boolean integerJoints;
    boolean twoSided;
    boolean perPixelShells;
    boolean flipsGreen;
    float alphaCutoff;
    boolean savesState = true;

    int unitCount() {
        return maps.size()
                + (boneCount > 0 ? 1 : 0)
                + (hasStrands() ? 1 : 0)
                + (hasShells() ? 1 : 0)
                + (hasFluids() ? FluidUniforms.UNITS : 0);
    }

    FurDetail detail() {
        if (detail != null) {
            return detail;
        }
        return shading == FurShading.GOLDMAN ? FurDetail.FAR : vertexKnowsComb() ? FurDetail.AUTO : FurDetail.STRANDS;
    }

    boolean hasStrands() {
        return detail() != FurDetail.FAR;
    }

    boolean hasFluids() {
        return locations.containsKey(FurAttribute.PAINT_UV);
    }

    boolean hasShells() {
        return detail() == FurDetail.SHELLS || detail() == FurDetail.AUTO;
    }

    // Without tangents, tangent space comes from derivatives, which only a fragment has.
    private boolean vertexKnowsComb() {
        return !maps.containsKey(FurMap.TANGENT)
                || tangentSpace == TangentSpace.OBJECT
                || locations.containsKey(FurAttribute.TANGENT);
    }

    /** The attributes that the program reads, with their locations. */
    Map<FurAttribute, Integer> attributes() {
        Map<FurAttribute, Integer> read = new EnumMap<>(FurAttribute.class);
        read.put(FurAttribute.POSITION, 0);
        read.put(FurAttribute.NORMAL, 1);
        if (maps.keySet().stream().anyMatch(FurMap::needsUvs)) {
            read.put(FurAttribute.UV, 2);
        }
        read.put(FurAttribute.JOINTS, 4);
        read.put(FurAttribute.WEIGHTS, 5);
        read.putAll(locations);
        if (boneCount == 0) {
            read.remove(FurAttribute.JOINTS);
            read.remove(FurAttribute.WEIGHTS);
        }
        return read;
    }

    /** Refuses what the current context cannot do. */
    void check() {
        if (hasShells() && !vertexKnowsComb()) {
            throw new IllegalArgumentException(
                    "shells cannot follow a tangent map in tangent space without tangents; give attribute(FurAttribute.TANGENT, location), or choose detail(FurDetail.STRANDS)");
        }
        if (detail == null && detail() == FurDetail.STRANDS) {
            LOG.warn(
                    "This material shows strands and no shells, which need tangents to follow its tangent map; give attribute(FurAttribute.TANGENT, location)");
        }
        int units = glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        Checks.inRange("the first texture unit", firstUnit, 0, units - Math.max(1, unitCount()));
        Map<Integer, FurAttribute> taken = new HashMap<>();
        attributes().forEach((attribute, location) -> {
            Checks.inRange("the location of " + attribute, location, 0, glGetInteger(GL_MAX_VERTEX_ATTRIBS) - 1);
            FurAttribute other = taken.put(location, attribute);
            if (other != null && !(other == FurAttribute.UV && attribute == FurAttribute.PAINT_UV)) {
                throw new IllegalArgumentException(other + " and " + attribute + " are both at attribute location "
                        + location + "; move one with attribute()");
            }
        });
    }
}
