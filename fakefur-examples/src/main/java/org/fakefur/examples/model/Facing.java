package org.fakefur.examples.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fakefur.examples.files.InputFiles;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Guesses which way a model faces: +z, as glTF says, unless its bones or its shape clearly say otherwise. The thresholds are chosen. */
final class Facing {
    private static final Pattern WORD_GAP =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern SIDE = Pattern.compile("\\b(l|r|left|right)\\b");
    private static final Pattern FACE = Pattern.compile("\\b(eye(ball)?s?|nose|cornea|teeth|tongue)\\b");
    private static final int CELLS = 31;
    private static final double CLEAR_LEAD = 0.15;

    private record Patch(Vector3fc center, float area) {}

    private record Named(String words, Vector3fc place) {}

    // All is about the middle of the model's box, with y up and z the usual way to face, and the longest side is 1.
    private final Vector3f size;
    private final float[] points;
    private final List<Patch> patches = new ArrayList<>();
    private final List<Named> bones = new ArrayList<>();
    private final List<Named> parts = new ArrayList<>();

    private Facing(Model model, Bounds bounds, Matrix3f turn) {
        Matrix4f frame = new Matrix4f(turn)
                .scale(1 / bounds.longestSide())
                .translate(bounds.center().negate());
        size = frame.transformDirection(bounds.size()).absolute();
        Skeleton skeleton = model.skeleton().transformed(frame);
        Model framed = model.transformed(frame);
        Matrix4fc[] pose = skeleton.pose(null, 0);
        points = framed.posedPositions(pose);
        Matrix4f[] nodes = skeleton.nodeTransforms(null, 0);
        for (Skeleton.Bone bone : skeleton.bones()) {
            bones.add(new Named(
                    words(skeleton.nodes().get(bone.node()).name()),
                    nodes[bone.node()].getTranslation(new Vector3f())));
        }
        for (Part part : framed.parts()) {
            float[] own = part.mesh().posedPositions(pose);
            parts.add(new Named(words(part.name()), Bounds.of(own).center()));
            int[] indices = part.mesh().indices();
            for (int i = 0; i < indices.length; i += 3) {
                Vector3f a = Vectors.get(own, indices[i], new Vector3f());
                Vector3f b = Vectors.get(own, indices[i + 1], new Vector3f()).sub(a);
                Vector3f c = Vectors.get(own, indices[i + 2], new Vector3f()).sub(a);
                patches.add(
                        new Patch(a.fma(1 / 3f, b).fma(1 / 3f, c), b.cross(c).length()));
            }
        }
    }

    static Axis guess(Model model, Bounds bounds, Axis up) {
        Vector3f usual = (up.isAcross(Axis.PLUS_Z) ? Axis.PLUS_Z : Axis.MINUS_Y).vector();
        Matrix3f fileFromFrame = new Matrix3f(up.vector().cross(usual), up.vector(), usual);
        Facing facing = new Facing(model, bounds, fileFromFrame.transpose(new Matrix3f()));
        boolean isGltf = InputFiles.extension(model.name()).startsWith("gl");
        return Axis.along(facing.forward(isGltf && up == Axis.PLUS_Y).mul(fileFromFrame));
    }

    private Vector3f forward(boolean followsGltf) {
        // A flat thing has a front and no head. Turned so, it shows the camera what the file's own would see.
        if (size.z < 0.03f) {
            return new Vector3f(-1, 0, 0);
        }
        Vector3f left = towardsLeft();
        boolean paired =
                Math.max(Math.abs(left.x), Math.abs(left.z)) > 2 * Math.min(Math.abs(left.x), Math.abs(left.z)) + 0.05f;
        int axis = (paired ? Math.abs(left.z) > Math.abs(left.x) : liesAlongX()) ? 0 : 2;

        float head = mean(bones, words -> words.contains("head")).get(axis);
        float face = mean(bones, words -> FACE.matcher(words).find())
                .add(mean(parts, words -> FACE.matcher(words).find()))
                .get(axis);
        float lean = centroid(point -> point.y() > 0).get(axis);
        float evidence;
        if (Math.abs(head) > 0.2f) {
            evidence = head;
        } else if (paired) {
            evidence = left.cross(0, 1, 0).get(axis);
        } else if (Math.abs(face) > 0.2f * size.get(axis)) {
            evidence = face;
        } else {
            // The head is the end with more skin up high. A raised tail can outweigh it, which is why glTF's word
            // counts for more.
            evidence = axis == 2 && followsGltf ? 1 : Math.abs(lean) > 0.02f ? lean : axis == 2 ? 1 : -1;
        }
        return new Vector3f().setComponent(axis, Math.signum(evidence));
    }

    private boolean liesAlongX() {
        double lead = symmetry(2) - symmetry(0);
        return size.x > 1.2f * size.z ? lead > -CLEAR_LEAD && !standsWithArmsOut() : lead > 2 * CLEAR_LEAD;
    }

    // Its head is over its feet, which are close together.
    private boolean standsWithArmsOut() {
        Predicate<Vector3fc> low = point -> point.y() < -0.35f * size.y;
        float feet = centroid(low).x;
        return size.y > 0.6f * size.x
                && Math.abs(centroid(point -> point.y() > 0.35f * size.y).x - feet) < 0.15f * size.y
                && patches.stream()
                        .map(Patch::center)
                        .filter(low)
                        .allMatch(point -> Math.abs(point.x() - feet) < 0.3f * size.y);
    }

    /** The share of the occupied cells whose mirror image along an axis is occupied too. */
    private double symmetry(int axis) {
        BitSet cells = new BitSet();
        BitSet mirrored = new BitSet();
        Vector3f point = new Vector3f();
        for (int i = 0; i < points.length / 3; i++) {
            cells.set(cell(Vectors.get(points, i, point)));
            mirrored.set(cell(point.setComponent(axis, -point.get(axis))));
        }
        mirrored.and(cells);
        return (double) mirrored.cardinality() / cells.cardinality();
    }

    private static int cell(Vector3fc point) {
        int cell = 0;
        for (int axis = 0; axis < 3; axis++) {
            cell = cell * CELLS + Math.max(0, Math.min(CELLS - 1, (int) ((point.get(axis) + 0.5f) * CELLS)));
        }
        return cell;
    }

    /** The sum over the bones that are named in pairs, such as "arm.L" and "arm.R". */
    private Vector3f towardsLeft() {
        Map<String, Vector3fc> lefts = new HashMap<>();
        Map<String, Vector3fc> rights = new HashMap<>();
        for (Named bone : bones) {
            Matcher side = SIDE.matcher(bone.words());
            if (side.find()) {
                // Exporters number the bones, which makes a pair's names differ.
                (side.group().startsWith("l") ? lefts : rights)
                        .putIfAbsent(side.replaceFirst("").replaceAll("[\\d ]", ""), bone.place());
            }
        }
        Vector3f sum = new Vector3f();
        lefts.forEach((name, place) -> sum.add(place).sub(rights.getOrDefault(name, place)));
        return sum;
    }

    /** Of the skin that passes, or zero. */
    private Vector3f centroid(Predicate<Vector3fc> where) {
        Vector3f sum = new Vector3f();
        float area = 1e-20f;
        for (Patch patch : patches) {
            if (where.test(patch.center())) {
                sum.fma(patch.area(), patch.center());
                area += patch.area();
            }
        }
        return sum.div(area);
    }

    private static Vector3f mean(List<Named> things, Predicate<String> wanted) {
        List<Named> found =
                things.stream().filter(thing -> wanted.test(thing.words())).toList();
        Vector3f mean = new Vector3f();
        found.forEach(thing -> mean.fma(1f / found.size(), thing.place()));
        return mean;
    }

    private static String words(String name) {
        return WORD_GAP.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT);
    }
}
