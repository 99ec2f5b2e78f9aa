package org.fakefur.examples.cli;

import org.fakefur.core.Shells;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The level of detail, for every command that draws fur. */
final class DetailOption {
    @Option(
            names = "--detail",
            paramLabel = "LEVEL",
            description = "far, strands, shells, hairs or auto. Default: auto, or far with goldman.")
    @Nullable
    FurDetail level;

    @Option(names = "--shells", paramLabel = "N", description = "The most shells, 0 to 64. Default: 24.")
    int maxShells = Shells.DEFAULT_CAP;

    @Option(
            names = "--hairs",
            paramLabel = "N",
            description = "The most ribbons of real hair in a picture, 0 to " + FurScene.MAX_HAIR_BUDGET
                    + ". 0 gives shells. Default: " + FurScene.DEFAULT_HAIR_BUDGET + ".")
    int hairBudget = FurScene.DEFAULT_HAIR_BUDGET;

    Look look(Shading shading, boolean staged) {
        if (maxShells < 0 || maxShells > Shells.MAX) {
            throw new BadInputException("--shells", "must be from 0 to " + Shells.MAX + ", was " + maxShells);
        }
        if (hairBudget < 0 || hairBudget > FurScene.MAX_HAIR_BUDGET) {
            throw new BadInputException(
                    "--hairs", "must be from 0 to " + FurScene.MAX_HAIR_BUDGET + ", was " + hairBudget);
        }
        return new Look(shading, level, maxShells, hairBudget, staged, null, null);
    }
}
