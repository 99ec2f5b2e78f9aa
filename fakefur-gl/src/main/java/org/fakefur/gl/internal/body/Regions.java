package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurRegion;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.CoatUniforms;
import org.fakefur.gl.internal.material.PackedCoat;

/** Which of a material's coats grows where on the body that is being drawn. It allocates nothing. */
final class Regions {
    private static final int MOST = FurRegion.MAX_PER_MESH;

    /** The main coat's first. */
    final List<CoatLayer> layers =
            IntStream.range(CoatLayer.MAIN, MOST).mapToObj(CoatLayer::new).toList();

    /** Whether any region has a coat. */
    boolean any;

    /** Of the longest hair, in millimetres. */
    double longest;

    /** Whether any coat has colours along its hair. */
    boolean hasColors;

    /** As regions.glsl reads it. */
    private final float[] data = new float[4 * (4 + MOST)];

    void choose(CoatUniforms coats, PreparedMesh mesh) {
        List<String> names = mesh.regionNames();
        layers.get(0).coat = coats.main();
        hasColors = coats.main().hasColors;
        Arrays.fill(data, 0);
        data[12] = coats.main().reach;
        longest = coats.main().longest;
        int found = 0;
        for (int region = 0; region < MOST; region++) {
            PackedCoat coat = region < names.size() ? coats.ofRegions().get(names.get(region)) : null;
            layers.get(1 + region).coat = coat;
            if (coat != null) {
                found++;
                longest = Math.max(longest, coat.longest);
                hasColors |= coat.hasColors;
                data[region] = coat.reach;
                data[4 + region] = coat.fullness;
                for (int channel = 0; channel < 4; channel++) {
                    data[16 + 4 * region + channel] = coat.meanColor.get(channel);
                }
            }
        }
        any = found > 0;
        if (found < coats.ofRegions().size()) {
            throw missing(coats, mesh);
        }
    }

    void bind(ShaderProgram program, CoatLayer drawn) {
        if (any) {
            for (int region = 0; region < MOST; region++) {
                data[8 + region] = region == drawn.region ? 1 : 0;
            }
            glUniform4fv(program.location(Uniform.REGION_DATA), data);
            drawn.coat().upload(program);
        }
    }

    private static IllegalArgumentException missing(CoatUniforms coats, PreparedMesh mesh) {
        Set<String> unknown = new TreeSet<>(coats.ofRegions().keySet());
        mesh.regionNames().forEach(unknown::remove);
        return new IllegalArgumentException("the material has a coat for the region \""
                + String.join("\" and \"", unknown) + "\", but " + mesh.name()
                + (mesh.regionNames().isEmpty()
                        ? " has no regions; name them when its mesh is built"
                        : " has only " + String.join(", ", mesh.regionNames())));
    }
}
