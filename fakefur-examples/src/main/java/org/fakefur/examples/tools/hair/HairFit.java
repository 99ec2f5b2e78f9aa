package org.fakefur.examples.tools.hair;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Sphere;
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
 * Fits the gains of {@code fakefurHairBalance}, so that the bundled dog and a ball in real hairs have the far field's mean luminance. A picture is linear in them, so
 * it is drawn once with each, and they are found by least squares.
 */
public final class HairFit {
    /** For each colour and wetness. */
    public static final int VIEWS = 14;

    /** Of the dry coat, and again of the soaked one. */
    private static final int GAINS = 8;

    private static final int DOLLY_VIEWS = 6;
    private static final int DOG_VIEWS = 12;

    /** The gain that each is drawn with. */
    private static final float TRIAL = 0.5f;

    private static final int WIDTH = 320;
    private static final int HEIGHT = 360;
    private static final float[] GREYS = {0.03f, 0.3f, 0.87f};
    /** Keeps gains that the views cannot tell apart small. */
    private static final double RIDGE = 0.02;

    private static final String HOOK = """
            #define FAKEFUR_FITTING_HAIRS_
            uniform vec4 FAKEFUR_HAIR_BALANCE_[4];
            void fakefurDeform(inout FakeFurVertex vertex) {}
            """;

    private final Model dog = Subject.of(Animal.DOG).model();
    private final Model ball = Sphere.model();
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
        List<double[]> effects = new ArrayList<>(List.of(MatrixUtils.createRealIdentityMatrix(GAINS)
                .scalarMultiply(RIDGE)
                .getData()));
        List<Double> missing = new ArrayList<>(Collections.nCopies(GAINS, 0.0));
        for (float grey : GREYS) {
            for (Model subject : List.of(dog, ball)) {
                try (GpuModel model =
                                new GpuModel(subject.withSurfaces(surface -> surface.withColor(new Vector3f(grey))));
                        Painter far =
                                Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                        Painter hairs =
                                Look.plain(Shading.PHYSICAL, FurDetail.AUTO).furPainter(model, this::expose);
                        RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0)) {
                    boolean isDog = subject.name().equals(dog.name());
                    for (int view = isDog ? 0 : DOG_VIEWS; view < Math.min(views, isDog ? DOG_VIEWS : VIEWS); view++) {
                        Shot shot = shot(view).withWetness(wetness, 0);
                        double wanted = luminance(target, far, shot);
                        double unscaled = luminance(target, hairs, shot);
                        double weight = weight(view, wetness) / wanted;
                        missing.add(weight * (wanted - unscaled));
                        effects.add(IntStream.range(GAINS * wetness, GAINS * (wetness + 1))
                                .mapToDouble(gain -> {
                                    gains[gain] = TRIAL;
                                    double effect = (luminance(target, hairs, shot) - unscaled) / TRIAL;
                                    gains[gain] = 0;
                                    return weight * effect;
                                })
                                .toArray());
                    }
                }
            }
        }
        return new QRDecomposition(new Array2DRowRealMatrix(effects.toArray(double[][]::new)))
                .getSolver()
                .solve(new ArrayRealVector(missing.toArray(Double[]::new)))
                .toArray();
    }

    /** The manual promises the dolly, and the paper's darkening on the first ball, so the other views count for less; soaked ones least, since they differ most. */
    private static double weight(int view, int wetness) {
        return view < DOLLY_VIEWS || view == DOG_VIEWS ? 1 : (view < DOG_VIEWS ? 0.15 : 0.5) * (wetness == 0 ? 1 : 0.7);
    }

    private void expose(FurMaterialBuilder builder) {
        builder.hook(FurHook.DEFORM, HOOK)
                .hookUniforms(program -> glUniform4fv(glGetUniformLocation(program, "FAKEFUR_HAIR_BALANCE_"), gains));
    }

    /** The first are on the dolly, as far as hairs show. The next are close and from all round, in other lights and coats too. The last are of a ball, which no map trims. */
    private Shot shot(int view) {
        if (view >= DOG_VIEWS) {
            Shot whole = Shot.of(
                    ball, view == DOG_VIEWS ? FurPresets.DACHSHUND : FurPresets.HUSKY, 0, 10, (float) WIDTH / HEIGHT);
            return view % 2 == 0 ? whole.withLighting(LightRig.SUN.lighting(0, 10)) : whole;
        }
        Dolly dolly = new Dolly(dog, FurPresets.HUSKY, (float) WIDTH / HEIGHT);
        Shot shot = dolly.shot(view / 12f);
        if (view < DOLLY_VIEWS) {
            return shot;
        }
        float yaw = 111f * view;
        float pitch = 10f * (view % 4);
        LightRig rig = List.of(LightRig.STUDIO, LightRig.SUN, LightRig.STUDIO, LightRig.SKY)
                .get(view % 4);
        FurParameters coat = view % 3 > 0 ? FurPresets.HUSKY : view % 2 == 0 ? FurPresets.DACHSHUND : FurPresets.CAT;
        Vector3f flank = new Vector3f(dog.bounds().center())
                .add(0, 0.12f * dog.bounds().size().y(), 0);
        Camera camera = Camera.orbit(flank, dolly.distance(0.03f + 0.04f * (view % 5)), yaw, pitch, dolly.aspect());
        return shot.withCamera(camera).withLighting(rig.lighting(yaw, pitch)).withCoat(coat);
    }

    private static double luminance(RenderTarget target, Painter painter, Shot shot) {
        target.begin(0, 0, 0, 0);
        painter.draw(shot);
        return target.meanLuminance();
    }
}
