package org.fakefur.examples.loader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.fakefur.examples.model.Clip;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;

/** A file's animation: keys of position, rotation and scale for each node that it moves. */
final class KeyframeClip implements Clip {
    // What Assimp documents for files that give no rate.
    private static final double DEFAULT_TICKS_PER_SECOND = 25;

    /** Values are x, y, z and, for a rotation, w. */
    private record Key(double tick, Vector4fc value, int interpolation) {
        static Key ofVector(AIVectorKey key) {
            AIVector3D v = key.mValue();
            return new Key(key.mTime(), new Vector4f(v.x(), v.y(), v.z(), 1), key.mInterpolation());
        }

        static Key ofRotation(AIQuatKey key) {
            AIQuaternion q = key.mValue();
            return new Key(key.mTime(), new Vector4f(q.x(), q.y(), q.z(), q.w()).normalize(), key.mInterpolation());
        }

        boolean holds() {
            return interpolation == Assimp.aiAnimInterpolation_Step;
        }
    }

    private record Channel(
            NavigableMap<Double, Key> positions,
            NavigableMap<Double, Key> rotations,
            NavigableMap<Double, Key> scales) {}

    private final String name;
    private final double ticksPerSecond;
    private final float duration;
    private final Map<Integer, Channel> channels = new HashMap<>();

    KeyframeClip(AIAnimation animation, int index, Map<String, Integer> nodeByName) {
        String given = animation.mName().dataString();
        name = given.isBlank() ? Integer.toString(index) : given;
        ticksPerSecond = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : DEFAULT_TICKS_PER_SECOND;
        duration = (float) (animation.mDuration() / ticksPerSecond);
        for (AINodeAnim channel : Structs.list(animation.mChannels(), AINodeAnim::create)) {
            Integer node = nodeByName.get(channel.mNodeName().dataString());
            if (node != null) {
                channels.put(
                        node,
                        new Channel(
                                byTick(channel.mPositionKeys(), Key::ofVector),
                                byTick(channel.mRotationKeys(), Key::ofRotation),
                                byTick(channel.mScalingKeys(), Key::ofVector)));
            }
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public float duration() {
        return duration;
    }

    boolean moves(int node) {
        return channels.containsKey(node);
    }

    @Override
    public void apply(float seconds, Matrix4f[] localTransforms) {
        double tick = seconds * ticksPerSecond;
        channels.forEach((node, channel) -> {
            Matrix4f local = localTransforms[node];
            Vector3f position = local.getTranslation(new Vector3f());
            Quaternionf rotation = local.getUnnormalizedRotation(new Quaternionf());
            Vector3f scale = local.getScale(new Vector3f());
            sample(
                    channel.positions(),
                    tick,
                    (from, to, share) -> from.lerp(to, share, new Vector4f()).xyz(position));
            sample(
                    channel.scales(),
                    tick,
                    (from, to, share) -> from.lerp(to, share, new Vector4f()).xyz(scale));
            sample(
                    channel.rotations(),
                    tick,
                    (from, to, share) -> quaternion(from).slerp(quaternion(to), share, rotation));
            local.translationRotateScale(position, rotation.normalize(), scale);
        });
    }

    private interface Blend {
        void between(Vector4fc from, Vector4fc to, float share);
    }

    private static void sample(NavigableMap<Double, Key> keys, double tick, Blend blend) {
        if (!keys.isEmpty()) {
            Map.Entry<Double, Key> before = Objects.requireNonNullElse(keys.floorEntry(tick), keys.firstEntry());
            Map.Entry<Double, Key> after = Objects.requireNonNullElse(keys.higherEntry(tick), before);
            double span = after.getKey() - before.getKey();
            float share = span > 0 && !before.getValue().holds() ? (float) ((tick - before.getKey()) / span) : 0;
            blend.between(before.getValue().value(), after.getValue().value(), share);
        }
    }

    private static Quaternionf quaternion(Vector4fc value) {
        return new Quaternionf(value.x(), value.y(), value.z(), value.w());
    }

    private static <K> NavigableMap<Double, Key> byTick(@Nullable Iterable<K> stored, Function<K, Key> read) {
        NavigableMap<Double, Key> keys = new TreeMap<>();
        for (K each : Objects.requireNonNullElse(stored, List.<K>of())) {
            Key key = read.apply(each);
            if (key.value().isFinite() && Double.isFinite(key.tick())) {
                keys.put(key.tick(), key);
            }
        }
        return keys;
    }
}
