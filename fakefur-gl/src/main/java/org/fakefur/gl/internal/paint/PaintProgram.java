package org.fakefur.gl.internal.paint;

import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.shader.Sources;

/** The programs that change fluid maps. */
public enum PaintProgram {
    BLOBS("tile.vert", "paint.frag"),
    STAMPS("tile.vert", "paint.frag"),
    VOLUMES("tile.vert", "paint.frag"),
    RESAMPLE("tile.vert", "resample.frag"),
    CATCH_UP("tile.vert", "catch-up.frag"),
    FIND_STAINS("square.vert", "find-stains.frag"),
    HALVE("square.vert", "halve.frag"),
    GATHER("square.vert", "gather.frag");

    private final String vertex;
    private final String fragment;

    PaintProgram(String vertex, String fragment) {
        this.vertex = vertex;
        this.fragment = fragment;
    }

    public Sources.Pair stages() {
        String header = "#version 330 core\n#define FAKEFUR_TILES " + TileIndex.TILES + ".0\n#define FAKEFUR_" + name();
        return new Sources.Pair(
                new ShaderSource().add("header", header).addResource("paint/" + vertex),
                new ShaderSource().add("header", header).addResource("paint/" + fragment));
    }

    public ShaderProgram compile() {
        return stages().compile();
    }
}
