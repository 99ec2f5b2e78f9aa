package org.fakefur.examples.loader;

import static de.javagl.jgltf.model.ElementType.*;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.Optionals;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reads a glTF's animations.
 *
 * @param morphs by the file's number of each node that has any
 */
record GltfClips(
        GltfFile file, GltfAccessors accessors, GltfNodes nodes, Map<Integer, Run> morphs, Omissions omissions) {
    /** Where one node's morphs lie among the model's weights. */
    record Run(int first, int count) {}

    List<KeyframeClip> read() {
        List<Animation> animations = file.all(file.root.getAnimations(), "animation");
        return IntStream.range(0, animations.size())
                .mapToObj(index -> clip(animations.get(index), index))
                .toList();
    }

    private KeyframeClip clip(Animation animation, int index) {
        Map<Integer, KeyframeClip.Motion> motions = new HashMap<>();
        Map<Integer, Track> weights = new HashMap<>();
        float duration = 0;
        for (AnimationChannel channel : file.all(animation.getChannels(), "channel")) {
            AnimationChannelTarget target = file.required(channel.getTarget(), "a target of animation " + index);
            AnimationSampler sampler = file.element(animation.getSamplers(), channel.getSampler(), "animation sampler");
            String path = String.valueOf(target.getPath());
            Integer node = target.getNode();
            if (node == null
                    || !List.of("translation", "rotation", "scale", "weights").contains(path)) {
                omissions.addIf(true, "animations of anything but nodes and morphs");
                continue;
            }
            float[] times = times(sampler);
            duration = Math.max(duration, times[times.length - 1]);
            Run run = morphs.get(node);
            if (!path.equals("weights")) {
                Track track = track(sampler, times, path, path.equals("rotation") ? VEC4 : VEC3, 1);
                KeyframeClip.Motion was = motions.getOrDefault(nodes.place(node), nodes.rest(node));
                motions.put(
                        nodes.place(node),
                        new KeyframeClip.Motion(
                                path.equals("translation") ? track : was.translation(),
                                path.equals("rotation") ? track : was.rotation(),
                                path.equals("scale") ? track : was.scale()));
            } else if (run != null) {
                weights.put(run.first(), track(sampler, times, path, SCALAR, run.count()));
            }
        }
        return new KeyframeClip(
                ModelFiles.clipName(Optionals.of(animation.getName(), ""), index), duration, motions, weights);
    }

    private float[] times(AnimationSampler sampler) {
        float[] times = accessors.read(sampler.getInput(), "times", SCALAR);
        file.check(
                times.length > 0 && IntStream.range(1, times.length).allMatch(key -> times[key] >= times[key - 1]),
                "the times in accessor " + sampler.getInput() + " do not rise");
        return times;
    }

    private Track track(AnimationSampler sampler, float[] times, String path, ElementType type, int elementsPerKey) {
        String name = Optionals.of(sampler.getInterpolation(), "LINEAR");
        Track.Interpolation interpolation = Arrays.stream(Track.Interpolation.values())
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> file.damaged("an animation has the unknown interpolation " + name));
        long wanted = (interpolation == Track.Interpolation.CUBICSPLINE ? 3L : 1L) * times.length * elementsPerKey;
        int count = accessors.count(sampler.getOutput());
        file.check(
                count == wanted,
                "accessor " + sampler.getOutput() + " (" + path + ") has " + count + " elements, but its keys need "
                        + wanted);
        return new Track(times, accessors.read(sampler.getOutput(), path, type), interpolation);
    }
}
