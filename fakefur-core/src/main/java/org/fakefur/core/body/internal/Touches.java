package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix4f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What presses one body's coat now, and the trail that it has left. Each mark is a capsule that rides on the nearest bone. It allocates only at the first touch. */
public final class Touches {
    public static final int MOST_MARKS = 24;

    /** For each mark: one end and the radius, the other end and its age in seconds, and the way of the stroke and 0. */
    public static final int FLOATS = 12;

    /** Chosen: the seconds in which a dry and a soaked coat spring back. */
    public static final float DRY_SECONDS = 1.5f;

    public static final float SOAKED_SECONDS = 12;

    /** In radii: how far a stroke goes before it leaves a mark, and the furthest that it goes in a frame. */
    private static final float STRIDE = 0.6f;

    private static final float LEAP = 4;
    private static final int SAMPLES = 512;

    /** All on the mesh at rest, but for the radius. */
    private static final class Mark {
        final Vector3f from = new Vector3f();
        final Vector3f to = new Vector3f();

        /** Where {@link #from} first was. */
        final Vector3f begun = new Vector3f();

        final Vector3f stroke = new Vector3f();
        float radius;
        int bone;
        double age;

        /** Since it was last touched. */
        int frames;
    }

    private record Sample(Vector3fc position, int bone) {}

    /** Writes the matrix from the mesh at rest to the world, under a bone or -1 for none. */
    public interface Posture {
        Matrix4f worldFromRest(int bone, Matrix4f dest);
    }

    private final PreparedMesh mesh;
    private final Posture posture;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Sample> samples = new ArrayList<>();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f point = new Vector3f();
    private final Vector3f stroke = new Vector3f();

    /** Of the first marks, which are in use. */
    private int count;

    public Touches(PreparedMesh mesh, Posture posture) {
        this.mesh = mesh;
        this.posture = posture;
    }

    public int count() {
        return count;
    }

    public void touch(Vector3fc from, Vector3fc to, float radius) {
        Checks.finite("a touch's start", from.x(), from.y(), from.z());
        Checks.finite("a touch's end", to.x(), to.y(), to.z());
        Checks.positive("a touch's radius", radius);
        if (marks.isEmpty()) {
            prepare();
        }
        Mark last = lastOfStroke(from, radius);
        float gone = last == null
                ? 0
                : posture.worldFromRest(last.bone, matrix)
                        .transformPosition(last.begun, point)
                        .distance(from);
        boolean goesOn = last != null && gone < STRIDE * radius;
        if (last == null) {
            stroke.zero();
        } else if (goesOn) {
            matrix.transformDirection(last.stroke, stroke);
        } else {
            from.sub(point, stroke);
            last.frames = 2;
        }
        int bone = last != null && goesOn ? last.bone : nearestBone(from, to);
        if (posture.worldFromRest(bone, matrix).invertAffine().isFinite()) {
            Mark mark = last != null && goesOn ? last : freeMark();
            matrix.transformPosition(from, mark.from);
            matrix.transformPosition(to, mark.to);
            matrix.transformDirection(stroke, mark.stroke);
            mark.begun.set(goesOn ? mark.begun : mark.from);
            mark.radius = radius;
            mark.bone = bone;
            mark.age = 0;
            mark.frames = 0;
        }
    }

    /** A mark starts to age once a frame has passed with no touch. */
    public void advance(double seconds) {
        for (int i = count - 1; i >= 0; i--) {
            Mark mark = marks.get(i);
            mark.age += mark.frames > 0 ? seconds : 0;
            mark.frames = Math.min(mark.frames + 1, 2);
            if (mark.age >= SOAKED_SECONDS) {
                Collections.swap(marks, i, --count);
            }
        }
    }

    /** In the world, measured from the eye. */
    public void pack(Vector3dc eye, float[] dest) {
        for (int i = 0; i < count; i++) {
            Mark mark = marks.get(i);
            posture.worldFromRest(mark.bone, matrix);
            matrix.setTranslation((float) (matrix.m30() - eye.x()), (float) (matrix.m31() - eye.y()), (float)
                    (matrix.m32() - eye.z()));
            put(matrix.transformPosition(mark.from, point), mark.radius, dest, FLOATS * i);
            put(matrix.transformPosition(mark.to, point), (float) mark.age, dest, FLOATS * i + 4);
            put(Triples.unit(matrix.transformDirection(mark.stroke, point)), 0, dest, FLOATS * i + 8);
        }
    }

    private static void put(Vector3fc vector, float last, float[] dest, int at) {
        dest[at] = vector.x();
        dest[at + 1] = vector.y();
        dest[at + 2] = vector.z();
        dest[at + 3] = last;
    }

    /** The nearest of those with that radius that were touched in the last frame, or in this one at the same place. */
    private @Nullable Mark lastOfStroke(Vector3fc from, float radius) {
        Mark nearest = null;
        float least = LEAP * radius;
        for (int i = 0; i < count; i++) {
            Mark mark = marks.get(i);
            float distance = posture.worldFromRest(mark.bone, matrix)
                    .transformPosition(mark.from, point)
                    .distance(from);
            if (mark.radius == radius
                    && distance < least
                    && (mark.frames == 1 || (mark.frames == 0 && distance < 0.01f * radius))) {
                nearest = mark;
                least = distance;
            }
        }
        return nearest;
    }

    /** Or else the oldest. */
    private Mark freeMark() {
        if (count < MOST_MARKS) {
            return marks.get(count++);
        }
        Mark oldest = marks.get(0);
        for (int i = 1; i < count; i++) {
            oldest = marks.get(i).age > oldest.age ? marks.get(i) : oldest;
        }
        return oldest;
    }

    private int nearestBone(Vector3fc from, Vector3fc to) {
        int nearest = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            posture.worldFromRest(sample.bone, matrix).transformPosition(sample.position, point);
            float distance = point.distanceSquared(from) + point.distanceSquared(to);
            if (distance < least) {
                least = distance;
                nearest = sample.bone;
            }
        }
        return nearest;
    }

    private void prepare() {
        Stream.generate(Mark::new).limit(MOST_MARKS).forEach(marks::add);
        int stride = 1 + mesh.parts().stream().mapToInt(PartData::vertexCount).sum() / SAMPLES;
        for (PartData part : mesh.parts()) {
            float[] weights = part.get(VertexData.WEIGHTS);
            for (int vertex = 0; 4 * vertex < weights.length; vertex += stride) {
                int strongest = IntStream.range(4 * vertex, 4 * vertex + 4)
                        .reduce(4 * vertex, (best, slot) -> weights[slot] > weights[best] ? slot : best);
                samples.add(new Sample(
                        Triples.get(part.get(VertexData.POSITIONS), vertex, new Vector3f()),
                        weights[strongest] > 0 ? (int) part.get(VertexData.JOINTS)[strongest] : -1));
            }
        }
    }
}
