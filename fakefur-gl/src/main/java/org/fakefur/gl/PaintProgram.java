package org.fakefur.gl;

import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.ShaderSource;

/** The programs that change fluid maps. */
enum PaintProgram {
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

    MaterialSources.Stages stages() {
        String header = "#version 330 core\n#define FAKEFUR_TILES " + TileIndex.TILES + ".0\n#define FAKEFUR_" + name();
        return new MaterialSources.Stages(
                new ShaderSource().add("header", header).addResource("paint/" + vertex),
                new ShaderSource().add("header", header).addResource("paint/" + fragment));
    }

    ShaderProgram compile() {
        MaterialSources.Stages stages = stages();
        return new ShaderProgram(stages.vertex(), stages.fragment());
    }
}
