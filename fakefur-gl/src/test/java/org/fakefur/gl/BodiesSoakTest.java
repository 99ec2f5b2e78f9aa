package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.body.FurRegion;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.Spot;
import org.fakefur.fixtures.TestMesh;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Minutes long, so it runs only with -Dsoak=true. */
@NeedsGl
@EnabledIfSystemProperty(named = "soak", matches = "true")
class BodiesSoakTest {
    private static final int BODIES = 12;
    private static final int FRAMES = 10_000;
    /** The process grows by some megabytes outside the heap before it levels off. */
    private static final int WARM_UP = 3000;

    private static final double STEP = 1 / 60.0;
    private static final Vector3fc AWAY = new Vector3f(0, 0, -1);

    private final TestMesh ball = TestMesh.ball(8, Globe.RADIUS);
    private final FurMesh mesh = ball.builder()
            .region("mane", FurRegion.ofCapsule(new Vector3f(0, 0.1f, 0), new Vector3f(0, 0.1f, 0.01f), 0.05f))
            .build();
    private final List<FurBody> bodies = new ArrayList<>();
    private final Random random = new Random(1);

    @Test
    void nothingGrowsWhileHairyBodiesComeAndGoAndFluidsRun() throws Exception {
        Canvas canvas = new Canvas(GL_RGBA8, 32);
        List<Footprint> footprints = new ArrayList<>();
        double dripped = 0;
        // It claims a taller viewport than it has, so that near bodies get hairs and maps at little cost.
        try (FurScene scene = FurScene.create(new PaintQueue(), 256)
                        .setCamera(new Matrix4f(), HerdView.PROJECTION)
                        .setViewportHeight(256)
                        .setHairBudget(600)
                        .setPaintMemory(8_000_000);
                FurMaterial fur = Globe.builder(FurPresets.HUSKY).build().setCoat("mane", FurPresets.COLLIE)) {
            IntStream.range(0, BODIES).forEach(i -> bodies.add(scene.add(mesh)));
            for (int frame = 1; frame <= FRAMES; frame++) {
                int chosen = random.nextInt(BODIES);
                if (frame % 23 == 0) {
                    dripped += bodies.get(chosen).character().drippedVolume();
                    bodies.set(chosen, scene.add(mesh)).close();
                } else if (frame % 37 == 0) {
                    bodies.get(random.nextInt(BODIES))
                            .character()
                            .restore(Snapshot.fromBytes(
                                    bodies.get(chosen).fluidMap().capture().toBytes()));
                }
                pose(frame);
                Spot spot = bodies.get(chosen).character().locate(new Vector3f(), AWAY);
                bodies.get(chosen).touch(spot.worldPosition(), 0.03f);
                if (frame % 4 == 0) {
                    bodies.get(chosen)
                            .character()
                            .splash(
                                    spot,
                                    Fluids.all().get(random.nextInt(Fluids.all().size())),
                                    60,
                                    AWAY);
                }
                draw(scene, fur, canvas);
                if (frame % 1000 == 0) {
                    footprints.add(footprint(scene, fur, canvas));
                }
            }
        }
        System.out.printf("%s%n%.0f ml dripped%n", footprints, dripped);
        assertThat(dripped).isGreaterThan(1000);
        Footprint.assertFlat(footprints.subList(WARM_UP / 1000 - 1, footprints.size()));
    }

    /** Each goes from close by to far away and back. */
    private void pose(int frame) {
        for (int i = 0; i < BODIES; i++) {
            bodies.get(i)
                    .setPose(HerdView.place(0, 0, (float) Math.exp(1 + 1.8 * Math.sin(0.01 * frame + i)))
                            .rotateY(0.02f * frame));
        }
    }

    private void draw(FurScene scene, FurMaterial fur, Canvas canvas) {
        scene.advance(STEP);
        fur.bind(0);
        canvas.draw(() -> fur.draw(bodies));
    }

    /** With new bodies in one state, since what the old ones hold depends on what has hit them. The scene and the material go on. */
    private Footprint footprint(FurScene scene, FurMaterial fur, Canvas canvas) throws IOException {
        for (int i = 0; i < BODIES; i++) {
            bodies.set(i, scene.add(mesh)).close();
        }
        pose(0);
        bodies.forEach(body ->
                body.character().paint(Hit.sphere(body.character().locate(new Vector3f(), AWAY), Fluids.BLOOD, 0.05f)));
        IntStream.range(0, 3).forEach(frame -> draw(scene, fur, canvas));
        return Footprint.now();
    }
}
