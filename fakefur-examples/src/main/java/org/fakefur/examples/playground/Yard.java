package org.fakefur.examples.playground;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Scent;
import org.fakefur.core.liquid.Colliders;
import org.fakefur.core.liquid.Emitter;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The playground's world, with no GL: two animals, the weather, a jar of honey, a hose, balloons, and all their liquid. */
public final class Yard {
    static final int MOST_HITS = 16_384;
    static final float LAST_STOP = 1.45f;
    static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final float START = -3.1f;
    private static final float FRIENDS_PLACE = 2.58f;
    private static final float WIND_SPEED = 3;
    /** The strength of a smell of honey, mud or wet dog at which the second animal notices. */
    private static final float NOTICING = 0.2f;

    final PaintQueue queue = new PaintQueue(MOST_HITS, PaintPolicy.BATCH);
    /** Its painter paints it, since time passes here in many small steps. */
    final FurScene scene = FurScene.create(queue, 512).setPaintBudget(0);

    final Actor dog;
    final Actor friend;
    final FurCharacter paving = new FurCharacter(Ground.paving(), queue);
    final Liquid liquid = new Liquid(20_000, 1);
    final Fade cloud = new Fade(0.5f);
    final Fade sun = new Fade(0.6f);
    final Fade wind = new Fade(0.9f);
    final Fade noticing = new Fade(0.25f);
    final Tools tools;
    float seconds;

    private final Emitter rain;
    private final Emitter snow;
    private final Emitter splashes;
    private boolean smells;

    public Yard(Subject subject) {
        dog = new Actor(Bleach.applied(subject), 1.1f, 0, START, scene);
        friend = new Actor(Subject.of(Animal.DACHSHUND), 0.68f, 0.1f, FRIENDS_PLACE, scene);
        liquid.add(dog.character).add(friend.character).add(Colliders.plane(new Vector3f(), UP), paving);
        rain = liquid.addEmitter(Fluids.WATER)
                .setVelocity(new Vector3f(0, -4.5f, -0.6f))
                .setNozzleRadius(0.8f)
                .setDropMillimeters(2.6f)
                .setSpread(0.05f);
        snow = liquid.addEmitter(Fluids.SNOW).setNozzleRadius(0.8f).setDropMillimeters(6);
        splashes = liquid.addEmitter(Fluids.MUD)
                .setVelocity(new Vector3f(0, 1.5f, 0))
                .setSpread(0.75f)
                .setNozzleRadius(0.13f)
                .setDropMillimeters(6);
        tools = new Tools(liquid);
    }

    /** Lets time pass. {@code direct} sets the controls before each of the liquid's steps. */
    public void advance(double elapsed, Controls controls, DoubleConsumer direct) {
        liquid.advance(elapsed, time -> {
            direct.accept(time);
            step((float) Liquid.STEP, controls);
        });
    }

    /** The animal that it all happens to. */
    public FurCharacter dog() {
        return dog.character;
    }

    /** How strongly the second animal smells what is on the dog, from 0 to 1. */
    public float smell() {
        Vector3fc nose = friend.at(0, 0.7f, 0);
        return Math.min(
                1,
                0.05f * dog.character.scent(Scent.WET, nose, wind())
                        + 0.4f * dog.character.scent(Scent.DIRT, nose, wind())
                        + 2 * dog.character.scent(Scent.STICKY, nose, wind()));
    }

    public boolean isNoticed() {
        return noticing.isOn();
    }

    Vector3f wind() {
        return new Vector3f(0, 0, WIND_SPEED * (2 * wind.value() - 1));
    }

    Vector3f cloudCenter() {
        return new Vector3f(0, 1.13f + 0.6f * (1 - cloud.value()), dog.position + 0.15f);
    }

    private void step(float elapsed, Controls controls) {
        seconds += elapsed;
        cloud.step(controls.rain || controls.snow, elapsed);
        sun.step(controls.sun, elapsed);
        wind.step(controls.windToRight, elapsed);
        for (FurCharacter each : List.of(dog.character, friend.character, paving)) {
            each.setDryingTime(controls.sun ? 2.5 : 90).setMeltingTime(controls.sun ? 6 : 300);
        }
        paving.advance(elapsed);
        dog.body.motion().setWind(0, 0, 0.4f * wind().z);
        dog.step(elapsed, controls.walk, controls.walk != 0, controls.shake);
        // Ten times a second is often enough to sniff.
        boolean sniffs = Math.round(seconds / elapsed) % 12 == 0;
        smells = sniffs ? smell() > (smells ? NOTICING / 2 : NOTICING) : smells;
        noticing.step(smells, elapsed);
        int toDog = dog.position < friend.position ? -1 : 1;
        friend.step(
                elapsed,
                noticing.isOn() ? toDog : 0,
                noticing.isOn() && Math.abs(dog.position - friend.position) > 1.02f,
                false);

        scene.advance(elapsed);
        boolean snows = cloud.isOn() && controls.snow;
        boolean rains = cloud.isOn() && !snows;
        rain.setPosition(cloudCenter()).setFlow(rains ? 75 : 0);
        snow.setPosition(cloudCenter()).setFlow(snows ? 40 : 0);
        if (rains) {
            dog.character.rain(Fluids.WATER, new Vector3f(0.5f, -1, -0.1f), 1.6f, 0, elapsed);
        }
        if (snows) {
            dog.character.rain(Fluids.SNOW, new Vector3f(0, -1, 0), 0.4f, 0, elapsed);
        }
        wade(elapsed, controls.walk != 0);
        tools.step(elapsed, controls, dog);
    }

    private void wade(float elapsed, boolean walks) {
        Vector3f paws = dog.at(0, 0, (int) (9 * seconds) % 2 == 0 ? 0.25f : -0.2f);
        boolean inPuddle = Ground.puddleDepth(paws.x, paws.z) > 0.03f;
        splashes.setPosition(paws.setComponent(1, 0.02f).add(-0.12f, 0, 0)).setFlow(inPuddle && walks ? 110 : 0);
        if (Ground.puddleDepth(0, dog.position) > 0) {
            dog.character.immerse(Fluids.MUD, new Vector3f(0, 0.02f, 0), UP, elapsed);
        }
    }
}
