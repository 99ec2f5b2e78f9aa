package org.fakefur.examples.playground;

import java.util.Arrays;
import org.fakefur.core.FurParameters;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An animal on the path, which runs along z. It stands, walks, turns and shakes. */
final class Actor {
    // Chosen, against the clips' own pace: a brisk walk, and a shake at about the 4.5 Hz of a real Labrador.
    private static final float WALKING_PACE = 1.3f;
    private static final float SHAKING_PACE = 1.35f;

    final Model model;
    final FurBody body;
    final FurParameters coat;
    final FurCharacter character;

    final Matrix4f place = new Matrix4f();
    final Vector3fc size;
    Matrix4fc[] bones;
    float position;

    private final float scale;
    private final float side;
    private final @Nullable Clip idle;
    private final @Nullable Clip walk;
    private final @Nullable Clip shake;
    private final Fade walking = new Fade(0.3f);
    private final Fade shaking = new Fade(0.2f);
    private final Fade facingLeft = new Fade(0.9f);
    private float seconds;
    private float shakeSeconds;

    Actor(Subject subject, float length, float side, float position, FurScene scene) {
        model = subject.model();
        body = scene.add(FurMeshes.of(model, true));
        coat = subject.coat();
        character = body.character();
        scale = length / model.bounds().longestSide();
        size = model.bounds().size().mul(scale);
        idle = model.clipLike("idle");
        walk = model.clipLike("walk");
        shake = model.clipLike("shake");
        bones = model.skeleton().pose(null, 0);
        this.side = side;
        this.position = position;
        step(0, 0, false, false);
    }

    /** It walks only the way that it faces. */
    void step(float elapsed, int facing, boolean walks, boolean shakes) {
        seconds += elapsed;
        shakeSeconds = shaking.shows() ? shakeSeconds + elapsed : 0;
        boolean turning = facingLeft.shows() && !facingLeft.isOn();
        walking.step((walks || turning) && !shakes, elapsed);
        shaking.step(shakes, elapsed);
        facingLeft.step(facing == 0 ? facingLeft.value() > 0.5f : facing < 0, elapsed);
        // A stride covers about two thirds of the height.
        float speed = WALKING_PACE * 0.65f * size.y() / (walk == null ? 1 : Math.max(walk.duration(), 0.1f));
        float turn = (float) Math.PI * facingLeft.value();
        position += elapsed * speed * walking.value() * (float) Math.cos(turn);
        position = Math.max(-Ground.LENGTH / 2 + 1, Math.min(Ground.LENGTH / 2 - 1, position));

        float reach = 0.28f * size.z() * (float) Math.cos(turn);
        float front = size.y() * Ground.puddleDepth(side, position + reach);
        float back = size.y() * Ground.puddleDepth(side, position - reach);
        place.translation(side, -(front + back) / 2, position)
                .rotateY(-turn)
                .rotateX(0.7f * (front - back) / (0.56f * size.z()));
        if (shake == null) {
            place.rotateAround(
                    new Quaternionf().rotateZ(0.3f * shaking.value() * (float) Math.sin(28 * shakeSeconds)),
                    0,
                    size.y() / 2,
                    0);
        }
        place.scale(scale);
        bones = model.skeleton().pose(idle, seconds);
        blend(walk, WALKING_PACE * seconds, walking.value());
        blend(shake, SHAKING_PACE * shakeSeconds, shaking.value());
        FurMeshes.pose(body, place, bones);
    }

    /** A point given in shares of its size, from the ground under its middle. */
    Vector3f at(float across, float up, float along) {
        return new Vector3f(across, up, along).mul(size).div(scale).mulPosition(place);
    }

    private void blend(@Nullable Clip clip, float time, float share) {
        if (clip != null && share > 0) {
            Matrix4fc[] other = model.skeleton().pose(clip, time);
            Arrays.setAll(bones, bone -> bones[bone].lerp(other[bone], share, new Matrix4f()));
        }
    }
}
