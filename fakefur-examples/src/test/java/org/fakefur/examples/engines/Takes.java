package org.fakefur.examples.engines;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Axis;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Placement;
import org.fakefur.examples.model.Surface;
import org.fakefur.examples.model.Texture;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.Lighting;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurMap;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The scene that each engine films in a child JVM, and that FurMaterial draws for comparison. */
final class Takes {
    static final int WIDTH = 420;
    static final int HEIGHT = 280;
    static final float FIRST_POSE = 0.2f;
    static final float SECOND_POSE = 0.5f;
    static final float STEP = 1 / 60f;
    /** Of walking on the spot, up to the second pose. */
    static final int STEPS = 12;

    static final float MORPH_WEIGHT = 0.8f;
    static final FurParameters COAT = FurPresets.HUSKY;
    static final Vector3fc BALL = new Vector3f(0, 0.68f, -0.46f);
    static final float BALL_RADIUS = 0.06f;
    static final Vector3fc AMBIENT = new Vector3f(0.2f, 0.22f, 0.25f);
    static final Lighting LIGHTING = new Lighting(
            Lighting.direction(-50, 50),
            new Vector3f(0.75f, 0.7f, 0.65f),
            Lighting.direction(60, 30),
            new Vector3f(0.2f, 0.22f, 0.3f),
            AMBIENT,
            AMBIENT);

    private Takes() {}

    static Camera camera(float yaw) {
        return Camera.orbit(new Vector3f(0, 0.36f, 0), 2.1f, yaw, 12, (float) WIDTH / HEIGHT);
    }

    /** "dog", "patchwork" or a file. Only its colour map is kept, as an engine's stock material would have. */
    static Model model(String name) {
        Model model = Subject.open(
                        name.equals("patchwork") ? "dog" : name,
                        new Placement(0.9f, Axis.PLUS_Z, Axis.PLUS_Y),
                        false,
                        List.of(),
                        note -> {})
                .model();
        Model plain = model.withParts(part -> new Part(
                part.mesh(),
                Optional.ofNullable(part.surface().maps().get(FurMap.COLOR))
                        .map(colors -> Surface.plain(part.surface().color()).withMap(FurMap.COLOR, colors))
                        .orElse(part.surface()),
                part.name()));
        return name.equals("patchwork") ? patchwork(plain) : plain;
    }

    /** The morph target: a fat middle. */
    static float[] fattening(Mesh mesh) {
        float[] offsets = new float[mesh.positions().length];
        for (int at = 0; at < offsets.length; at += 3) {
            float near = (float) Math.exp(
                    -new Vector3f(0, mesh.positions()[at + 1] - 0.36f, mesh.positions()[at + 2]).lengthSquared()
                            / 0.02);
            for (int axis = 0; axis < 3; axis++) {
                offsets[at + axis] = 0.06f * near * mesh.normals()[at + axis];
            }
        }
        return offsets;
    }

    static void throwWater(FurCharacter animal) {
        Vector3fc eye = camera(0).eye();
        animal.paint(Hit.sphere(animal.raycast(eye, camera(0).through(0.5f, 0.56f), 9), Fluids.WATER, 0.09f));
    }

    /** Two big drops: one between the camera and the animal, and one hidden behind it. */
    static Liquid drops(Fluid fluid) {
        Liquid liquid = new Liquid(10, 1).setGravity(new Vector3f());
        for (float distance : new float[] {1.5f, 2.7f}) {
            liquid.addEmitter(fluid)
                    .setDropMillimeters(20)
                    .setPosition(camera(0)
                            .through(distance < 2 ? 0.42f : 0.52f, 0.52f)
                            .normalize(distance)
                            .add(camera(0).eye()))
                    .burst(33.5);
        }
        liquid.advance(Liquid.STEP);
        return liquid;
    }

    static void save(Path folder, String name) {
        int[] bottomUp = new int[WIDTH * HEIGHT];
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
        Image image = new Image(WIDTH, HEIGHT);
        Arrays.setAll(image.pixels(), i -> 0xFF000000 | bottomUp[(HEIGHT - 1 - i / WIDTH) * WIDTH + i % WIDTH]);
        ImageFiles.writePng(image, folder.resolve(name + ".png"));
        if (glGetError() != GL_NO_ERROR) {
            throw new IllegalStateException("a GL error in " + name);
        }
    }

    /** Its front is striped through UVs that both flanks share, and its back is grey only under its vertex colours. */
    private static Model patchwork(Model dog) {
        Mesh whole = dog.parts().get(0).mesh();
        float[] uvs = new float[2 * whole.vertexCount()];
        for (int vertex = 0; vertex < whole.vertexCount(); vertex++) {
            uvs[2 * vertex] = 0.5f + whole.positions()[3 * vertex + 2];
            uvs[2 * vertex + 1] = whole.positions()[3 * vertex + 1];
        }
        Image stripes = new Image(64, 64);
        Arrays.setAll(stripes.pixels(), i -> i / 4 % 2 == 0 ? 0xFFC08040 : 0xFF805030);
        List<Part> parts = new ArrayList<>();
        for (boolean front : new boolean[] {true, false}) {
            int[] used = IntStream.range(0, whole.indices().length)
                    .filter(i -> whole.positions()[3 * whole.indices()[i / 3 * 3] + 2] > 0 == front)
                    .map(i -> whole.indices()[i])
                    .toArray();
            int[] kept = Arrays.stream(used).distinct().sorted().toArray();
            int count = whole.vertexCount();
            Mesh half = new Mesh(
                    Remapping.apply(whole.positions(), count, kept),
                    Remapping.apply(whole.normals(), count, kept),
                    Remapping.apply(uvs, count, kept),
                    Remapping.apply(whole.joints(), count, kept),
                    Remapping.apply(whole.weights(), count, kept),
                    Arrays.stream(used).map(i -> Arrays.binarySearch(kept, i)).toArray());
            Surface grey = Surface.plain(new Vector3f(0.2f, 0.22f, 0.3f));
            float[] blues = Triples.changed(half.positions(), color -> color.set(0.25f, 0.5f, 0.75f));
            parts.add(
                    front
                            ? new Part(half, grey.withMap(FurMap.COLOR, new Texture(stripes)), "front")
                            : new Part(
                                    half,
                                    Surface.plain(new Vector3f(0.8f, 0.44f, 0.4f)),
                                    "back",
                                    blues,
                                    new float[0],
                                    List.of()));
        }
        return new Model("patchwork", parts, dog.skeleton(), dog.clips());
    }
}
