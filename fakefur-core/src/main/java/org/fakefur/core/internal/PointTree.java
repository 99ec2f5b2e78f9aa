package org.fakefur.core.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds the points nearest to a place exactly, in a tree of boxes that are each cut across their longest side. For one thread. */
public final class PointTree {
    private static final int LEAF_POINTS = 12;

    /** Holds the points of {@link #order} from {@code from} up to {@code to}. A leaf has no halves. */
    private record Node(
            Vector3fc least,
            Vector3fc most,
            int from,
            int to,
            @Nullable Node low,
            @Nullable Node high) {
        float distanceSquared(Vector3fc place) {
            return place.distanceSquared(
                    Math.max(least.x(), Math.min(most.x(), place.x())),
                    Math.max(least.y(), Math.min(most.y(), place.y())),
                    Math.max(least.z(), Math.min(most.z(), place.z())));
        }
    }

    private final float[] positions;
    private final int[] order;
    private final Node root;
    private long visits;

    public PointTree(float[] positions) {
        this.positions = positions;
        order = IntStream.range(0, positions.length / 3).toArray();
        root = build(0, order.length);
    }

    /** The {@code count} nearest of the points that are wanted, the nearest first, or as many as there are. */
    public int[] nearest(Vector3fc place, int count, IntPredicate wanted) {
        Search search = new Search(place, count, wanted);
        search.visit(root);
        return Arrays.copyOf(search.found, search.size);
    }

    /** How many boxes all searches have opened, which measures their work. */
    public long visits() {
        return visits;
    }

    private Node build(int from, int to) {
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int i = from; i < to; i++) {
            least.min(Triples.get(positions, order[i], point));
            most.max(point);
        }
        if (to - from <= LEAF_POINTS) {
            return new Node(least, most, from, to, null, null);
        }
        int axis = most.sub(least, point).maxComponent();
        int cut = partition(from, to, axis, (least.get(axis) + most.get(axis)) / 2);
        if (cut == from || cut == to) {
            cut = (from + to) >>> 1; // They coincide.
        }
        return new Node(least, most, from, to, build(from, cut), build(cut, to));
    }

    private int partition(int from, int to, int axis, float middle) {
        int cut = from;
        for (int i = from; i < to; i++) {
            int point = order[i];
            if (positions[3 * point + axis] < middle) {
                order[i] = order[cut];
                order[cut++] = point;
            }
        }
        return cut;
    }

    private final class Search {
        private final Vector3fc place;
        private final IntPredicate wanted;
        private final int[] found;
        private final float[] distances;
        private int size;

        Search(Vector3fc place, int count, IntPredicate wanted) {
            this.place = place;
            this.wanted = wanted;
            found = new int[count];
            distances = new float[count];
        }

        void visit(Node node) {
            visits++;
            Node low = node.low();
            Node high = node.high();
            if (low == null || high == null) {
                for (int i = node.from(); i < node.to(); i++) {
                    offer(order[i]);
                }
                return;
            }
            float toLow = low.distanceSquared(place);
            float toHigh = high.distanceSquared(place);
            if (wouldKeep(Math.min(toLow, toHigh))) {
                visit(toLow <= toHigh ? low : high);
            }
            if (wouldKeep(Math.max(toLow, toHigh))) {
                visit(toLow <= toHigh ? high : low);
            }
        }

        private boolean wouldKeep(float distance) {
            return size < found.length || distance < distances[size - 1];
        }

        private void offer(int point) {
            float distance =
                    place.distanceSquared(positions[3 * point], positions[3 * point + 1], positions[3 * point + 2]);
            if (wouldKeep(distance) && wanted.test(point)) {
                size = Math.min(size + 1, found.length);
                int at = size - 1;
                for (; at > 0 && distances[at - 1] > distance; at--) {
                    distances[at] = distances[at - 1];
                    found[at] = found[at - 1];
                }
                distances[at] = distance;
                found[at] = point;
            }
        }
    }
}
