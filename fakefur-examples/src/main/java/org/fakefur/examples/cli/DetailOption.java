package org.fakefur.examples.cli;

import org.fakefur.core.Shells;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.gl.FurDetail;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The level of detail, for every command that draws fur. */
final class DetailOption {
    @Option(
            names = "--detail",
            paramLabel = "LEVEL",
            description = "far, strands, shells or auto. Default: auto, or far with goldman.")
    @Nullable
    FurDetail level;

    @Option(names = "--shells", paramLabel = "N", description = "The most shells, 0 to 64. Default: 24.")
    int maxShells = Shells.DEFAULT_CAP;

    Look look(Shading shading, boolean staged) {
        if (maxShells < 0 || maxShells > Shells.MAX) {
            throw new BadInputException("--shells", "must be from 0 to " + Shells.MAX + ", was " + maxShells);
        }
        return new Look(shading, level, maxShells, staged, null, null);
    }
}
