package org.fakefur.gl.internal.paint;

import java.util.List;
import java.util.stream.Stream;
import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.shader.Sources;
import org.jspecify.annotations.Nullable;

/** The programs that change fluid maps. Most have a second form, for colour maps. */
public enum PaintProgram {
    BLOBS("tile.vert", "paint.frag", "colors.frag"),
    STAMPS("tile.vert", "paint.frag", "colors.frag"),
    VOLUMES("tile.vert", "paint.frag", "colors.frag"),
    THAWS("tile.vert", "paint.frag", "colors.frag"),
    WET("tile.vert", "wet.frag", null),
    RESAMPLE("tile.vert", "resample.frag", "resample.frag"),
    CATCH_UP("tile.vert", "catch-up.frag", "catch-up-colors.frag"),
    FIND_STAINS("square.vert", "find-stains.frag", "find-stains.frag"),
    HALVE("square.vert", "halve.frag", "halve.frag"),
    GATHER("square.vert", "gather.frag", "gather.frag");

    private final String vertex;
    private final String fragment;
    private final @Nullable String colorFragment;

    PaintProgram(String vertex, String fragment, @Nullable String colorFragment) {
        this.vertex = vertex;
        this.fragment = fragment;
        this.colorFragment = colorFragment;
    }

    public static List<PaintProgram> all(boolean forColors) {
        return Stream.of(values())
                .filter(program -> !forColors || program.colorFragment != null)
                .toList();
    }

    public Sources.Pair stages(boolean forColors) {
        String header = "#version 330 core\n#define FAKEFUR_TILES " + TileIndex.TILES + ".0\n#define FAKEFUR_" + name()
                + (forColors ? "\n#define FAKEFUR_COLORS" : "");
        ShaderSource source = new ShaderSource().add("header", header).addResource("paint/layers.glsl");
        if (fragment.equals("paint.frag")) {
            source.addResource("paint/jobs.glsl");
        }
        return new Sources.Pair(
                new ShaderSource().add("header", header).addResource("paint/" + vertex),
                source.addResource("paint/" + (forColors ? colorFragment : fragment)));
    }
}
