package org.fakefur.examples.cli;

import org.fakefur.gl.FurDetail;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The level of detail, for every command that draws fur. */
final class DetailOption {
    @Option(
            names = "--detail",
            paramLabel = "LEVEL",
            description = "far or strands. Default: strands, or far with goldman.")
    @Nullable
    FurDetail level;
}
