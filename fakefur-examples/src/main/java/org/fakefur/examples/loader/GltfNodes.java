package org.fakefur.examples.loader;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.Optionals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** A glTF's nodes as a skeleton's: breadth first, those of its scene before the rest. They are told apart by number, since names may repeat. */
final class GltfNodes {
    final List<Skeleton.Node> skeleton = new ArrayList<>(List.of(ModelAssembly.ROOT));
    /** The file's numbers of the nodes in its scene. */
    final List<Integer> shown;

    private final GltfFile file;
    private final List<Node> stored;
    /** In the skeleton, or 0 while there is none. */
    private final int[] places;

    GltfNodes(GltfFile file, Omissions omissions) {
        this.file = file;
        stored = file.all(file.root.getNodes(), "node");
        places = new int[stored.size()];
        BitSet children = new BitSet();
        stored.forEach(node -> file.all(node.getChildren(), "child").forEach(child -> children.set(checked(child))));
        List<Integer> roots = IntStream.range(0, places.length)
                .filter(node -> !children.get(node))
                .boxed()
                .toList();
        int scenes = Optionals.of(file.root.getScenes()).size();
        omissions.addIf(scenes > 1, "its other scenes");
        shown = walk(
                scenes == 0
                        ? roots
                        : file.all(
                                file.element(file.root.getScenes(), Optionals.of(file.root.getScene(), 0), "scene")
                                        .getNodes(),
                                "root"));
        omissions.addIf(
                IntStream.range(0, places.length)
                        .anyMatch(node -> places[node] == 0 && stored.get(node).getMesh() != null),
                "meshes outside the scene");
        omissions.addIf(shown.stream().anyMatch(node -> stored.get(node).getCamera() != null), "cameras");
        // Joints may lie outside the scene.
        for (int root : roots) {
            if (places[root] == 0
                    && file.all(stored.get(root).getChildren(), "child").stream()
                            .allMatch(child -> places[child] == 0)) {
                walk(List.of(root));
            }
        }
    }

    Node get(@Nullable Integer index) {
        return file.element(stored, index, "node");
    }

    /** In the skeleton. */
    int place(int index) {
        file.check(
                places[checked(index)] > 0, "node " + index + " is its own ancestor, or the parent of a scene's root");
        return places[index];
    }

    /** A node's translation, rotation and scale, as a motion that stays still. */
    KeyframeClip.Motion rest(int index) {
        Node node = get(index);
        return new KeyframeClip.Motion(
                Track.constant(file.numbers(node.getTranslation(), "the translation of node " + index, 0, 0, 0)),
                Track.constant(file.numbers(node.getRotation(), "the rotation of node " + index, 0, 0, 0, 1)),
                Track.constant(file.numbers(node.getScale(), "the scale of node " + index, 1, 1, 1)));
    }

    /** From sixteen numbers in columns. The last row is not read. */
    static Matrix4f affine(float[] m, int at) {
        return new Matrix4f(
                m[at],
                m[at + 1],
                m[at + 2],
                0,
                m[at + 4],
                m[at + 5],
                m[at + 6],
                0,
                m[at + 8],
                m[at + 9],
                m[at + 10],
                0,
                m[at + 12],
                m[at + 13],
                m[at + 14],
                1);
    }

    private int checked(int index) {
        get(index);
        return index;
    }

    private List<Integer> walk(List<Integer> roots) {
        List<Integer> found = new ArrayList<>();
        roots.forEach(root -> add(root, 0, found));
        for (int next = 0; next < found.size(); next++) {
            int parent = found.get(next);
            Optionals.of(stored.get(parent).getChildren()).forEach(child -> add(child, places[parent], found));
        }
        return found;
    }

    private void add(int index, int parent, List<Integer> found) {
        file.check(places[checked(index)] == 0, "node " + index + " has two parents, or is its own ancestor");
        places[index] = skeleton.size();
        found.add(index);
        String name = Optionals.of(stored.get(index).getName(), "");
        skeleton.add(new Skeleton.Node(name.isEmpty() ? "nodes[" + index + "]" : name, parent, transform(index)));
    }

    // Not JOML's translationRotateScale, which rounds otherwise than the first release did. Its saves hold a hash of
    // the vertices.
    private Matrix4f transform(int index) {
        if (stored.get(index).getMatrix() != null) {
            return affine(file.numbers(stored.get(index).getMatrix(), "the matrix of node " + index, new float[16]), 0);
        }
        KeyframeClip.Motion rest = rest(index);
        float[] t = rest.translation().values();
        float[] s = rest.scale().values();
        float[] q = rest.rotation().values();
        float x = q[0];
        float y = q[1];
        float z = q[2];
        float w = q[3];
        return new Matrix4f(
                s[0] * (1 - 2 * (y * y + z * z)),
                s[0] * (2 * (x * y + z * w)),
                s[0] * (2 * (x * z - y * w)),
                0,
                s[1] * (2 * (x * y - z * w)),
                s[1] * (1 - 2 * (x * x + z * z)),
                s[1] * (2 * (y * z + x * w)),
                0,
                s[2] * (2 * (x * z + y * w)),
                s[2] * (2 * (y * z - x * w)),
                s[2] * (1 - 2 * (x * x + y * y)),
                0,
                t[0],
                t[1],
                t[2],
                1);
    }
}
