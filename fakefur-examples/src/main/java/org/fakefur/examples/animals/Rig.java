package org.fakefur.examples.animals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An animal's joints. At rest no joint is turned, so all of them share the body's axes. */
final class Rig {
    static final int LEG_JOINTS = 4;

    private final List<String> names = new ArrayList<>();
    private final List<Integer> parents = new ArrayList<>();
    private final List<Vector3fc> positions = new ArrayList<>();

    final int hips;
    final int spine;
    final int chest;
    final int neck;
    final int head;
    final int[] tail;

    /** Left and right. */
    final int[] ears = new int[2];

    /** Front left, front right, hind left and hind right, each from the top. */
    final int[][] legs = new int[4][LEG_JOINTS];

    Rig(Build build, Head skull) {
        int root = add("root", -1, new Vector3f());
        Vector3f back = build.hind().joint(0).mul(0, 1, 1);
        Vector3f front = new Vector3f(0, back.y, build.front().joint(1).z);
        hips = add("hips", root, back);
        spine = add("spine", hips, back.lerp(front, 0.33f, new Vector3f()));
        chest = add("chest", spine, back.lerp(front, 0.7f, new Vector3f()));
        neck = add("neck", chest, Build.point(build.neck()[1]));
        head = add("head", neck, Build.point(build.neck()[build.neck().length - 1]));
        tail = new int[build.tail().length - 1];
        for (int i = 0; i < tail.length; i++) {
            tail[i] = add("tail" + i, i == 0 ? hips : tail[i - 1], Build.point(build.tail()[i]));
        }
        for (int side = 0; side < 2; side++) {
            String suffix = side == 0 ? ".L" : ".R";
            Vector3f mirror = new Vector3f(1 - 2 * side, 1, 1);
            ears[side] = add(
                    "ear" + suffix,
                    head,
                    skull.earRoot().mulPosition(skull.frame(), new Vector3f()).mul(mirror));
            addLeg(
                    legs[side],
                    build.front(),
                    chest,
                    mirror,
                    Stream.of("shoulder", "elbow", "wrist", "frontPaw")
                            .map(name -> name + suffix)
                            .toList());
            addLeg(
                    legs[2 + side],
                    build.hind(),
                    hips,
                    mirror,
                    Stream.of("hip", "knee", "hock", "hindPaw")
                            .map(name -> name + suffix)
                            .toList());
        }
    }

    int size() {
        return names.size();
    }

    int parent(int joint) {
        return parents.get(joint);
    }

    Vector3fc position(int joint) {
        return positions.get(joint);
    }

    /** Each joint is both the node and the bone of its index. With no clip, it stands as {@code stance} starts. */
    Skeleton skeleton(Clip stance) {
        Matrix4f[] local = Stream.generate(Matrix4f::new).limit(size()).toArray(Matrix4f[]::new);
        stance.apply(0, local);
        List<Skeleton.Node> nodes = new ArrayList<>();
        List<Skeleton.Bone> bones = new ArrayList<>();
        for (int joint = 0; joint < size(); joint++) {

            nodes.add(new Skeleton.Node(names.get(joint), parent(joint), local[joint]));
            bones.add(new Skeleton.Bone(
                    joint, new Matrix4f().translation(position(joint).negate(new Vector3f()))));
        }
        return new Skeleton(nodes, bones);
    }

    private void addLeg(int[] joints, Build.Leg leg, int parent, Vector3fc mirror, List<String> jointNames) {
        for (int i = 0; i < LEG_JOINTS; i++) {
            joints[i] = add(
                    jointNames.get(i),
                    i == 0 ? parent : joints[i - 1],
                    leg.joint(i).mul(mirror));
        }
    }

    private int add(String name, int parent, Vector3fc position) {
        names.add(name);
        parents.add(parent);
        positions.add(position);
        return names.size() - 1;
    }
}
