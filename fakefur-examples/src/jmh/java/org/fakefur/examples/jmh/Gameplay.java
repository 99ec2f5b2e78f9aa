package org.fakefur.examples.jmh;

import java.util.concurrent.TimeUnit;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.*;

/** What a game calls each frame, on the bundled dog. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class Gameplay {
    private final Model model = Animal.DOG.generate();
    private final Matrix4fc[] bones = model.skeleton().pose(null, 0);
    private final Matrix4fc place = new Matrix4f();
    private final FurCharacter dog = new FurCharacter(FurMeshes.of(model, true).paintMesh(), new PaintQueue());
    private final Vector3fc muzzle = new Vector3f(2, 0.42f, 0);
    private final Vector3fc aim = new Vector3f(-1, 0, 0);
    private final Hit hit = Hit.sphere(dog.locate(muzzle, aim), Fluids.MUD, 0.05f);

    @Benchmark
    public @Nullable Spot poseAndRaycast() {
        return dog.setPose(place, bones).raycast(muzzle, aim, 9);
    }

    @Benchmark
    public void hit() {
        dog.paint(hit);
    }

    @Benchmark
    public float dryAndAskWetness() {
        dog.paint(hit);
        return dog.advance(0.016).wetness();
    }
}
