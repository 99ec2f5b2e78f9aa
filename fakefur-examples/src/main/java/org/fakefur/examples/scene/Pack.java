package org.fakefur.examples.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.CoarserList;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Lighting;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Animals that walk about, spread evenly over the ground that the camera sees from 2 to 60 m. */
public final class Pack {
    public static final int SIZE = 200;
    public static final float NEAREST = 2;
    public static final float FARTHEST = 60;

    private static final float FIELD_OF_VIEW = (float) Math.toRadians(40);
    private static final float EYE_HEIGHT = 1.35f;
    private static final float GOLDEN = 0.618034f;

    private record Walker(Vector3fc start, float heading, float phase, FurBody body) {}

    private final Model model;
    private final FurScene scene;
    private final FurParameters coat;
    private final Camera camera;
    private final @Nullable Clip walk;
    private final float speed;
    private final List<Walker> walkers = new ArrayList<>();
    private float seconds;

    /** Adds that many to the scene, each with a tint of its own. */
    public Pack(FurScene scene, Model model, boolean paintable, int size, FurParameters coat, float aspect) {
        this.scene = scene;
        FurMesh mesh = FurMeshes.of(model, paintable, CoarserList::of);
        this.model = model;
        this.coat = coat;
        walk = model.clipLike("walk");
        // A stride covers about two thirds of the height.
        speed = walk == null ? 0 : 0.65f * model.bounds().size().y / Math.max(walk.duration(), 0.1f);
        // Tilted so that the picture's lower edge meets the ground at the nearest distance.
        float tilt = (float) Math.atan2(EYE_HEIGHT, NEAREST) - FIELD_OF_VIEW / 2;
        camera = new Camera(
                new Matrix4f().rotateX(tilt).translate(0, -EYE_HEIGHT, 0),
                new Matrix4f().perspective(FIELD_OF_VIEW, aspect, 0.3f, 200));
        float halfAngle = (float) Math.atan(aspect * Math.tan(FIELD_OF_VIEW / 2));
        Random random = new Random(1);
        for (int i = 0; i < size; i++) {
            // Equal steps of area, the first and the last on the limits.
            float distance =
                    (float) Math.sqrt(NEAREST * NEAREST + (FARTHEST * FARTHEST - NEAREST * NEAREST) * i / (size - 1));
            float angle = 0.95f * halfAngle * (2 * ((0.5f + GOLDEN * i) % 1) - 1);
            float heading = i == 0 ? -2.1f : random.nextFloat(2 * (float) Math.PI);
            walkers.add(new Walker(
                    new Vector3f(0, 0, -distance).rotateY(angle), heading, random.nextFloat(10), scene.add(mesh)));
            float shade = 1 - 0.6f * (GOLDEN * i * i % 1);
            walkers.get(i)
                    .body()
                    .setTint(shade, shade * (0.7f + 0.3f * shade), shade * (0.5f + 0.5f * shade))
                    .motion()
                    .setWind(1.5f, 0, 0);
        }
    }

    /** Moves on, and returns a shot of each animal, the nearest first. */
    public List<Shot> advance(float step) {
        seconds += step;
        Lighting lighting = LightRig.STUDIO.lighting(90, 10);
        List<Shot> shots = new ArrayList<>();
        for (Walker walker : walkers) {
            Matrix4f place = new Matrix4f()
                    .translation(walker.start())
                    .rotateY(walker.heading())
                    .translate(0, 0, speed * seconds);
            Matrix4fc[] bones = model.skeleton().pose(walk, seconds + walker.phase());
            float[] morphs = model.skeleton().morphWeights(walk, seconds + walker.phase());
            shots.add(new Shot(camera, lighting, bones, coat)
                    .withMorphs(morphs)
                    .withPlace(place)
                    .withBody(FurMeshes.pose(walker.body(), place, bones, morphs)));
        }
        scene.setCamera(camera.view(), camera.projection()).advance(step);

        return shots;
    }
}
