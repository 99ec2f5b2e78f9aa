package org.fakefur.examples.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.fakefur.examples.tools.patch.PatchCase;
import org.fakefur.examples.tools.patch.PatchShader;
import org.fakefur.examples.tools.patch.PatchTable;
import org.fakefur.gl.FurShading;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "shade",
        description =
                "Prints coverage and radiance for each row of a table of hair patches, as the fragment shader computes them.")
final class ShadeCommand implements Runnable {
    @Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(
            paramLabel = "CASES.tsv",
            description =
                    "A header, then length_mm, base_radius_mm, tip_radius_mm, hairs_per_mm2, lean_deg, eye_polar_deg, eye_azimuth_deg, light_polar_deg, light_azimuth_deg and albedo.")
    Path table;

    @Option(names = "--shading", paramLabel = "MODEL", description = "physical (default) or goldman.")
    FurShading shading = FurShading.PHYSICAL;

    @Override
    public void run() {

        List<PatchCase> cases = PatchTable.read(table);
        StringBuilder rows = new StringBuilder();
        for (PatchShader.Result result : Offscreen.get(() -> PatchShader.shade(cases, shading))) {
            rows.append(String.format(Locale.ROOT, "%.6f\t%.6f%n", result.coverage(), result.radiance()));
        }
        spec.commandLine().getOut().print(rows);
    }
}
