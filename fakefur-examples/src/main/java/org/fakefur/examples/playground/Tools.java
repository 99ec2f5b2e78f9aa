package org.fakefur.examples.playground;

import java.util.List;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Emitter;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.Spot;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The jar of honey and the hose, which come in over the dog when they are wanted, and balloons to throw at it. */
final class Tools {
    private static final float JET_SPEED = 6;
    private static final List<Fluid> BALLOONS = List.of(Fluids.PAINT, Fluids.SLIME, Fluids.BLOOD);

    final Fade jarIn = new Fade(0.45f);
    final Fade hoseIn = new Fade(0.4f);
    final Vector3f spout = new Vector3f();
    final Vector3f nozzle = new Vector3f();
    final Vector3f jet = new Vector3f(0, 0, 1);

    private final Emitter honey;
    private final Emitter water;
    private float pouring;
    private float hosing;
    private int thrown;

    Tools(Liquid liquid) {
        honey = liquid.addEmitter(Fluids.HONEY)
                .setVelocity(new Vector3f(0, -0.7f, 0))
                .setDropMillimeters(8);
        water = liquid.addEmitter(Fluids.WATER).setSpread(0.125f).setDropMillimeters(3.2f);
    }

    void step(float elapsed, Controls controls, Actor dog) {
        if (controls.balloon) {
            controls.balloon = false;
            throwBalloon(controls.aim, dog);
        }
        jarIn.step(controls.honey, elapsed);
        hoseIn.step(controls.hose, elapsed);
        pouring = jarIn.shows() ? pouring + elapsed : 0;
        hosing = hoseIn.shows() ? hosing + elapsed : 0;

        // The jar lingers here and there, and wanders off the spine, so that the honey runs in tongues of several
        // lengths.
        float halting = pouring + 0.19f * sine(0.9f * pouring);
        float along =
                controls.aim == null ? dog.position - 0.05f + 0.17f * sine(0.16f * halting - 0.3f) : controls.aim.z();
        spout.set(
                -0.055f + 0.028f * sine(0.9f * pouring + 0.25f),
                dog.size.y() + 0.13f + 0.6f * (1 - jarIn.value()),
                along);
        honey.setPosition(spout).setFlow(jarIn.isOn() ? 100 : 0);

        // From the tail to the chest, while it goes up and down.
        float progress = 0.5f - 0.5f * sine(0.25f + hosing / 8.6f);
        Vector3fc target = controls.aim != null
                ? controls.aim
                : new Vector3f(
                        0,
                        dog.size.y() * (0.42f + 0.37f * sine(1.7f * hosing)),
                        dog.position + dog.size.z() * (0.82f * progress - 0.46f));
        nozzle.set(-0.5f, 0.74f, target.z() - 0.22f - 0.3f * progress - 1.2f * (1 - hoseIn.value()));
        float flight = nozzle.distance(target) / JET_SPEED;
        target.sub(nozzle, jet).add(0, 9.81f * flight * flight / 2, 0).normalize();
        water.setPosition(nozzle)
                .setVelocity(jet.mul(JET_SPEED, new Vector3f()))
                .setFlow(hoseIn.isOn() ? 600 : 0);
    }

    /** From the camera's side. With no aim, each lands further along the flank. */
    private void throwBalloon(@Nullable Vector3fc aim, Actor dog) {
        Vector3fc target = aim != null ? aim : dog.at(0, 0.6f, 0.2f * sine(0.29f * thrown + 0.2f) - 0.05f);
        Vector3f velocity = new Vector3f(4, -1, 1.5f);
        Spot spot = dog.character.raycast(target.fma(-0.25f, velocity, new Vector3f()), velocity, 2);
        if (spot != null) {
            dog.character.splash(spot, BALLOONS.get(thrown % BALLOONS.size()), 150, velocity);
        }
        thrown++;
    }

    private static float sine(float turns) {
        return (float) Math.sin(2 * Math.PI * turns);
    }
}
