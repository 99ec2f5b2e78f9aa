package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Surface;
import org.fakefur.examples.model.Texture;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Vector3f;

/** Paints an animal's six maps. */
final class MapBaker {
    static final int DATA_SIZE = 512;

    private static final int COLOR_SIZE = 1024;

    /** sRGB by the square root of the linear value, which spaces the entries evenly enough. A power for each texel is slow. */
    private static final int[] ENCODED = IntStream.rangeClosed(0, 1023)
            .map(i -> Math.round(255 * Srgb.fromLinear(i * i / (1023f * 1023))))
            .toArray();

    private final AnimalMesh animal;
    private final Breed breed;
    private final Map<FurMap, Texture> maps = new ConcurrentSkipListMap<>();

    private MapBaker(AnimalMesh animal, Breed breed) {
        this.animal = animal;
        this.breed = breed;
    }

    static Surface bake(AnimalMesh animal, Breed breed) {
        MapBaker baker = new MapBaker(animal, breed);
        Face face = new Face(breed.head(), breed.pattern().features());
        CompletableFuture<Void> data = CompletableFuture.runAsync(() -> baker.bake(
                DATA_SIZE,
                Map.of(
                        FurMap.TANGENT,
                        MapBaker::tangent,
                        FurMap.WETTING,
                        baker::wetting,
                        FurMap.DRYING,
                        baker::drying,
                        FurMap.LENGTH,
                        baker::length),
                point -> {}));
        baker.bake(COLOR_SIZE, Map.of(FurMap.COLOR, MapBaker::color, FurMap.MASK, point -> grey(point.mask)), point -> {
            point.followHair(breed.coat().overcoat().hair(0).length() / 10);
            breed.pattern().paint(point);
            face.paint(point);
        });
        data.join();
        return new Surface(new Vector3f(1), baker.maps, TangentSpace.OBJECT, false, 0);
    }

    private void bake(int size, Map<FurMap, ToIntFunction<SkinPoint>> readers, Consumer<SkinPoint> painter) {
        record Output(Image image, ToIntFunction<SkinPoint> reader) {}
        List<Output> outputs = new ArrayList<>();
        readers.forEach((map, reader) -> {
            Image image = new Image(size, size);
            outputs.add(new Output(image, reader));
            maps.put(map, new Texture(image, Texture.Wrap.CLAMP, Texture.Wrap.CLAMP));
        });
        TexelMap texels = new TexelMap(animal.mesh(), size);
        IntStream.range(0, size).parallel().forEach(y -> {
            SkinPoint point = new SkinPoint(animal, breed.head());
            texels.visitRow(y, point, texel -> {
                painter.accept(point);
                for (Output output : outputs) {
                    output.image().pixels()[texel] = output.reader().applyAsInt(point);
                }
            });
        });
        outputs.forEach(output -> texels.fillGaps(output.image()));
    }

    // Creases are darkened in the paint, as game artists do, since no light here knows about them.
    private static int color(SkinPoint point) {
        Vector3f color = point.color.mul((float) (1 - 0.6 * point.occlusion * point.mask));
        return 0xFF000000 | encode(color.x) << 16 | encode(color.y) << 8 | encode(color.z);
    }

    private static int encode(float linear) {
        return ENCODED[Math.min(1023, (int) (1023 * Math.sqrt(linear) + 0.5))];
    }

    private static int tangent(SkinPoint point) {
        Vector3f direction = point.comb.normalize();
        return Image.pack(0.5f + direction.x / 2, 0.5f + direction.y / 2, 0.5f + direction.z / 2, 1);
    }

    /** Short on the face, ears and legs, and longest on the tail. It lengthens slowly down the neck. */
    private int length(SkinPoint point) {
        double onHead = 0.1 + 0.55 * ramp(5, -5, point.onHead.z);
        double onNeck = 0.35 + 0.55 * ramp(6, 24, point.onHead.length());
        double onLegs = 0.16
                + 0.14 * ramp(0.02, 0.15, point.position.y / breed.build().withers())
                + 0.48 * ramp(0.25, 0.75, point.position.y / breed.build().withers());
        return grey(0.8 * point.in(Region.TORSO)
                + onNeck * point.in(Region.NECK)
                + point.in(Region.TAIL)
                + 0.25 * point.in(Region.EAR)
                + onHead * point.in(Region.HEAD)
                + onLegs * point.inLegs());
    }

    /** Rain wets what faces up first, and runs down in streaks. */
    private int wetting(SkinPoint point) {
        double height = point.position.y / breed.build().withers();
        return grey(ramp(1.05, -0.3, 0.38 * point.normal.y + 0.62 * Math.min(height, 1.05) + 0.11 * streaks(point)));
    }

    /** Water drains downwards, so the belly, legs and ear tips stay wet longest. */
    private int drying(SkinPoint point) {
        double height = point.position.y / breed.build().withers();
        return grey(ramp(
                -0.2,
                1.2,
                0.28 * point.normal.y
                        + 0.8 * Math.min(height, 1.1)
                        - 0.3 * point.in(Region.EAR)
                        + 0.11 * streaks(point)));
    }

    private double streaks(SkinPoint point) {
        double size = 4.5 * breed.build().unit();
        return Ramps.noise(point.position.x / size, point.position.y / size / 4, point.position.z / size);
    }

    private static int grey(double value) {
        return Image.pack((float) value, (float) value, (float) value, 1);
    }
}
