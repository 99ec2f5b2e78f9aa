package org.fakefur.examples.tools.hair;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.QRDecomposition;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.Dolly;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurMaterialBuilder;
import org.joml.Vector3f;

/**
 * Fits the gains of {@code fakefurHairBalance}, so that the bundled dog in real hairs has the far field's mean luminance. A picture is linear in them, so
 * it is drawn once with each, and they are found by least squares.
 */
public final class HairFit {
    /** For each colour and wetness. */
    public static final int VIEWS = 11;

    /** Of the dry coat, and again of the soaked one. */
    private static final int GAINS = 8;

    private static final int WIDTH = 320;
    private static final int HEIGHT = 360;
    private static final float[] GREYS = {0.03f, 0.3f, 0.87f};
    /** Keeps gains that the views cannot tell apart small. */
    private static final double RIDGE = 0.02;
    /** The dolly is what the manual promises, so the other views count for less. */
    private static final double OFF_DOLLY_WEIGHT = 0.5;

    private static final String HOOK = """
            #define FAKEFUR_FITTING_HAIRS_
            uniform vec4 FAKEFUR_HAIR_BALANCE_[4];
            void fakefurDeform(inout FakeFurVertex vertex) {}
            """;

    private final Model dog = Subject.of(Animal.DOG).model();
    private final float[] gains = new float[2 * GAINS];

    private HairFit() {}

    /** They do not depend on the ones that ship. Needs a current context. */
    public static double[] fit(int views) {
        HairFit fit = new HairFit();
        return DoubleStream.concat(Arrays.stream(fit.solve(0, views)), Arrays.stream(fit.solve(1, views)))
                .toArray();
    }

    public static String asGlsl(double[] gains) {
        return IntStream.range(0, gains.length / 4)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "vec4(%.3f, %.3f, %.3f, %.3f)",
                        gains[4 * i],
                        gains[4 * i + 1],
                        gains[4 * i + 2],
                        gains[4 * i + 3]))
                .collect(Collectors.joining(", ", "const vec4 FAKEFUR_HAIR_BALANCE_[4] = vec4[](", ");"));
    }

    private double[] solve(int wetness, int views) {
        Array2DRowRealMatrix effects = new Array2DRowRealMatrix(GAINS + GREYS.length * views, GAINS);
        ArrayRealVector missing = new ArrayRealVector(effects.getRowDimension());
        int row = 0;
        for (; row < GAINS; row++) {
            effects.setEntry(row, row, RIDGE);
        }
        for (float grey : GREYS) {
            try (GpuModel model = new GpuModel(dog.withSurfaces(surface -> surface.withColor(new Vector3f(grey))));
                    Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                    Painter hairs = Look.plain(Shading.PHYSICAL, FurDetail.AUTO).furPainter(model, this::expose);
                    RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0)) {
                for (int view = 0; view < views; view++, row++) {
                    Shot shot = shot(view).withWetness(wetness, 0);
                    double wanted = luminance(target, far, shot);
                    double unscaled = luminance(target, hairs, shot);
                    double weight = (view % 2 == 0 ? 1 : OFF_DOLLY_WEIGHT) / wanted;
                    missing.setEntry(row, weight * (wanted - unscaled));
                    for (int gain = 0; gain < GAINS; gain++) {
                        // Small enough that no hair's light is cut off at zero.
                        gains[GAINS * wetness + gain] = 0.5f;
                        effects.setEntry(row, gain, weight * 2 * (luminance(target, hairs, shot) - unscaled));
                        gains[GAINS * wetness + gain] = 0;
                    }
                }
            }
        }
        return new QRDecomposition(effects).getSolver().solve(missing).toArray();
    }

    private void expose(FurMaterialBuilder builder) {
        builder.hook(FurHook.DEFORM, HOOK)
                .hookUniforms(program -> glUniform4fv(glGetUniformLocation(program, "FAKEFUR_HAIR_BALANCE_"), gains));
    }

    /** Every other one is on the dolly, as far as hairs show. The rest are from all round, in other lights and coats too. */
    private Shot shot(int view) {
        Dolly dolly = new Dolly(dog, FurPresets.HUSKY, (float) WIDTH / HEIGHT);
        float share = view / 24f;
        Shot shot = dolly.shot(share);
        if (view % 2 == 0) {
            return shot;
        }
        float yaw = 111f * view;
        float pitch = 10f * (view % 5) - 5;
        LightRig rig = List.of(LightRig.STUDIO, LightRig.SUN, LightRig.SKY).get(view % 3);
        return shot.withCamera(Camera.orbit(
                        dog.bounds().center(), dolly.distance(0.04f + 0.6f * share), yaw, pitch, dolly.aspect()))
                .withLighting(rig.lighting(yaw, pitch))
                .withCoat(view % 4 == 1 ? FurPresets.HUSKY : view % 8 == 3 ? FurPresets.DACHSHUND : FurPresets.CAT);
    }

    private static double luminance(RenderTarget target, Painter painter, Shot shot) {
        target.begin(0, 0, 0, 0);
        painter.draw(shot);
        return target.meanLuminance();
    }
}
