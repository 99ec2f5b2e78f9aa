package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.List;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.gl.FurMaterial;

/** What could make a frame late: building a material, and changing its coat. */
public final class MaterialsBench {
    private MaterialsBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        long start = System.nanoTime();
        try (FurMaterial first = FurMaterial.create(trial.coat())) {
            double firstMillis = millisSince(start);
            double[] further = new double[trial.rounds()];
            double[] packing = new double[trial.rounds()];
            for (int round = 0; round < further.length; round++) {
                start = System.nanoTime();
                FurMaterial another = FurMaterial.create(trial.coat());
                further[round] = millisSince(start);
                another.close();
                FurParameters fresh = trial.coat().with(FurParameter.TOUSLE, 1 + 10.0 * round / further.length);
                start = System.nanoTime();
                first.setCoat(fresh);
                packing[round] = millisSince(start);
            }
            return List.of(
                    Ratio.figure("firstMaterialMillis", firstMillis),
                    Ratio.figure("furtherMaterialMillis", Ratio.quantile(further, 0.5)),
                    Ratio.figure("newCoatMillis", Ratio.quantile(packing, 0.5)));
        }
    }

    private static double millisSince(long start) {
        glFinish();
        return (System.nanoTime() - start) / 1e6;
    }
}
