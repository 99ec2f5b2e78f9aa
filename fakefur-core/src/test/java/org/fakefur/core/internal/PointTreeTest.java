package org.fakefur.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PointTreeTest {
    enum Shape {
        SPHERE,
        SHEET,
        THREAD,
        TWO_PLACES
    }

    private final Random random = new Random(1);

    private Vector3f anywhere() {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }

    /** In no order, as the points of many small bones nearly are. */
    private float[] points(Shape shape, int count) {
        float[] positions = new float[3 * count];
        for (int i = 0; i < count; i++) {
            Vector3f point = switch (shape) {
                case SPHERE -> anywhere().normalize();
                case SHEET -> anywhere().mul(1, 0, 1);
                case THREAD -> anywhere().mul(1, 0, 0);
                case TWO_PLACES -> new Vector3f(i % 2);
            };
            Triples.put(point, positions, i);
        }
        return positions;
    }

    private static double[] distances(float[] positions, Vector3f place, IntStream points) {
        return points.mapToDouble(point -> place.distanceSquared(Triples.get(positions, point, new Vector3f())))
                .toArray();
    }

    @ParameterizedTest
    @EnumSource
    void findsWhatLookingAtEveryPointFinds(Shape shape) {
        float[] positions = points(shape, 2000);
        PointTree tree = new PointTree(positions);
        for (int trial = 0; trial < 200; trial++) {
            Vector3f place = anywhere().mul(1.5f);
            int oneIn = 1 + trial * trial / 100;
            IntPredicate wanted = point -> point % oneIn == 0;
            double[] all = distances(positions, place, IntStream.range(0, 2000).filter(wanted));
            int[] found = tree.nearest(place, 10, wanted);
            assertThat(Arrays.stream(found)).doesNotHaveDuplicates().allMatch(wanted::test);
            assertThat(distances(positions, place, Arrays.stream(found)))
                    .isEqualTo(Arrays.stream(all).sorted().limit(10).toArray());
        }
    }

    @ParameterizedTest
    @EnumSource
    void thirtyTwoTimesThePointsTakeUnderTwiceTheWorkEach(Shape shape) {
        assertThat(visitsForEachPoint(shape, 64_000)).isLessThan(2 * visitsForEachPoint(shape, 2000));
    }

    private double visitsForEachPoint(Shape shape, int count) {
        float[] positions = points(shape, count);
        PointTree tree = new PointTree(positions);
        for (int point = 0; point < count; point++) {
            tree.nearest(Triples.get(positions, point, new Vector3f()), 10, any -> true);
        }
        return (double) tree.visits() / count;
    }
}
