package org.fakefur.examples.loader;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Skeleton;

/** The joints and weights of a primitive's vertices, in any number of sets of four. */
record GltfWeights(GltfFile file, List<float[]> joints, List<float[]> weights) {
    /** Chosen: above the rounding of byte weights, and too little to part two vertices by a visible crack. */
    private static final float TOLERANCE = 0.02f;

    private record Hold(int joint, float weight) {}

    boolean areAlike(int vertex, int other) {
        List<Hold> one = holds(vertex);
        List<Hold> two = holds(other);
        return one.isEmpty() == two.isEmpty()
                && one.stream().allMatch(hold -> Math.abs(on(one, hold.joint()) - on(two, hold.joint())) <= TOLERANCE);
    }

    /** For the vertices that copy these, each with its four heaviest joints. Bones that hold none are left out. */
    List<ModelAssembly.Influence> influences(int[] sources, List<Skeleton.Bone> bones, Omissions omissions) {
        int[] counts = new int[bones.size()];
        for (int source : sources) {
            for (Hold hold : heaviest(source, omissions)) {
                if (hold.joint() < 0 || hold.joint() >= bones.size()) {
                    throw file.damaged("a vertex is on joint " + hold.joint() + " of a skin that has " + bones.size());
                }
                counts[hold.joint()]++;
            }
        }
        List<ModelAssembly.Influence> all = IntStream.range(0, counts.length)
                .mapToObj(joint ->
                        new ModelAssembly.Influence(bones.get(joint), new int[counts[joint]], new float[counts[joint]]))
                .toList();
        Arrays.fill(counts, 0);
        for (int vertex = 0; vertex < sources.length; vertex++) {
            for (Hold hold : heaviest(sources[vertex], omissions)) {
                all.get(hold.joint()).vertices()[counts[hold.joint()]] = vertex;
                all.get(hold.joint()).weights()[counts[hold.joint()]++] = hold.weight();
            }
        }
        return all.stream().filter(influence -> influence.vertices().length > 0).toList();
    }

    private List<Hold> heaviest(int vertex, Omissions omissions) {
        List<Hold> holds = holds(vertex);
        if (holds.size() <= 4) {
            return holds;
        }
        omissions.addIf(true, "all but the four heaviest joints of a vertex");
        holds.sort(Comparator.comparingDouble((Hold hold) -> -hold.weight()).thenComparingInt(Hold::joint));
        float scale = 1
                / (holds.get(0).weight()
                        + holds.get(1).weight()
                        + holds.get(2).weight()
                        + holds.get(3).weight());
        return holds.stream()
                .limit(4)
                .map(hold -> new Hold(hold.joint(), scale * hold.weight()))
                .toList();
    }

    private List<Hold> holds(int vertex) {
        List<Hold> holds = new ArrayList<>();
        for (int set = 0; set < joints.size(); set++) {
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                if (weights.get(set)[slot] > 0) {
                    holds.add(new Hold((int) joints.get(set)[slot], weights.get(set)[slot]));
                }
            }
        }
        return holds;
    }

    private static double on(List<Hold> holds, int joint) {
        return holds.stream()
                .filter(hold -> hold.joint() == joint)
                .mapToDouble(Hold::weight)
                .sum();
    }
}
