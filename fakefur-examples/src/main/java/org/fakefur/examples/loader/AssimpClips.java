package org.fakefur.examples.loader;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;

/** Copies Assimp's animations. */
final class AssimpClips {
    // What Assimp documents for files that give no rate.
    private static final double DEFAULT_TICKS_PER_SECOND = 25;

    private record Key(double tick, float[] value) {
        static Key ofVector(AIVectorKey key) {
            AIVector3D v = key.mValue();
            return new Key(key.mTime(), new float[] {v.x(), v.y(), v.z()});
        }

        static Key ofRotation(AIQuatKey key) {
            AIQuaternion q = key.mValue();
            return new Key(key.mTime(), new float[] {q.x(), q.y(), q.z(), q.w()});
        }

        boolean isFinite() {
            return Double.isFinite(tick) && IntStream.range(0, value.length).allMatch(i -> Float.isFinite(value[i]));
        }
    }

    private AssimpClips() {}

    static KeyframeClip read(
            AIAnimation animation, int index, List<Skeleton.Node> nodes, Map<String, Integer> nodeByName) {
        double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : DEFAULT_TICKS_PER_SECOND;
        Map<Integer, KeyframeClip.Motion> motions = new HashMap<>();
        for (AINodeAnim channel : Structs.list(animation.mChannels(), AINodeAnim::create)) {
            Integer node = nodeByName.get(channel.mNodeName().dataString());
            if (node != null) {
                Matrix4fc rest = nodes.get(node).localTransform();
                Quaternionf turn = rest.getUnnormalizedRotation(new Quaternionf());
                Vector3f scale = rest.getScale(new Vector3f());
                motions.put(
                        node,
                        new KeyframeClip.Motion(
                                track(channel.mPositionKeys(), Key::ofVector, rate, rest.m30(), rest.m31(), rest.m32()),
                                track(channel.mRotationKeys(), Key::ofRotation, rate, turn.x, turn.y, turn.z, turn.w),
                                track(channel.mScalingKeys(), Key::ofVector, rate, scale.x, scale.y, scale.z)));
            }
        }
        return new KeyframeClip(
                ModelFiles.clipName(animation.mName().dataString(), index),
                (float) (animation.mDuration() / rate),
                motions,
                Map.of());
    }

    private static <K> Track track(@Nullable Iterable<K> stored, Function<K, Key> read, double rate, float... rest) {
        Map<Float, float[]> keys = new TreeMap<>();
        for (K each : Objects.requireNonNullElse(stored, List.<K>of())) {
            Key key = read.apply(each);
            if (key.isFinite()) {
                keys.put((float) (key.tick() / rate), key.value());
            }
        }
        FloatBuffer times = FloatBuffer.allocate(keys.size());
        FloatBuffer values = FloatBuffer.allocate(keys.size() * rest.length);
        keys.keySet().forEach(times::put);
        keys.values().forEach(values::put);
        return keys.isEmpty()
                ? Track.constant(rest)
                : new Track(times.array(), values.array(), Track.Interpolation.LINEAR);
    }
}
