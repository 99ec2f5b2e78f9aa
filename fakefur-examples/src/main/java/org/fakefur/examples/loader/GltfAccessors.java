package org.fakefur.examples.loader;

import static de.javagl.jgltf.model.GltfConstants.*;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.Optionals;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A glTF's accessors as floats, whether they are interleaved, sparse or stored as integers. Floats hold every index within the limits exactly. */
final class GltfAccessors {
    /** What 1 is stored as. */
    private static final Map<Integer, Float> UNITS = Map.of(
            GL_BYTE, 127f,
            GL_UNSIGNED_BYTE, 255f,
            GL_SHORT, 32_767f,
            GL_UNSIGNED_SHORT, 65_535f,
            GL_UNSIGNED_INT, 0x1p32f,
            GL_FLOAT, 1f);

    private final GltfFile file;
    private final GltfBuffers buffers;
    private final Map<Integer, float[]> decoded = new HashMap<>();

    GltfAccessors(GltfFile file, GltfBuffers buffers) {
        this.file = file;
        this.buffers = buffers;
    }

    /** How many elements it has. This reads no data. */
    int count(@Nullable Integer index) {
        int count = file.required(accessor(index).getCount(), "the count of accessor " + index);
        Preflight.checkCount(file.path, count, "elements in one accessor", 3L * ModelFiles.MAX_TRIANGLES);
        file.check(count >= 0, "accessor " + index + " has a negative count");
        return count;
    }

    /** As {@link #readAny}, and refuses what is not finite. */
    float[] read(@Nullable Integer index, String use, ElementType... types) {
        float[] values = readAny(index, use, types);
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw file.damaged("accessor " + index + " (" + use + ") has a value that is not a number");
            }
        }
        return values;
    }

    /** The array is shared. {@code use} says what it is for, in messages. */
    float[] readAny(@Nullable Integer index, String use, ElementType... types) {
        Accessor accessor = accessor(index);
        ElementType type = Arrays.stream(types)
                .filter(each -> each.name().equals(accessor.getType()))
                .findFirst()
                .orElseThrow(() -> file.damaged(
                        "accessor " + index + " is " + accessor.getType() + ", but " + use + " must be " + types[0]));
        return decoded.computeIfAbsent(
                index, at -> decode(accessor, type, count(at), "accessor " + at + " (" + use + ")"));
    }

    private Accessor accessor(@Nullable Integer index) {
        return file.element(file.root.getAccessors(), index, "accessor");
    }

    private float[] decode(Accessor accessor, ElementType type, int count, String name) {
        int width = type.getNumComponents();
        int component = component(accessor.getComponentType(), name);
        float[] values = accessor.getBufferView() == null
                ? new float[count * width]
                : stored(accessor.getBufferView(), accessor.getByteOffset(), component, type, count, name);
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            int changes = file.required(sparse.getCount(), "the sparse count of " + name);
            file.check(changes >= 0 && changes <= count, name + " has more sparse values than elements");
            AccessorSparseIndices where = file.required(sparse.getIndices(), "the list of sparse indices of " + name);
            AccessorSparseValues what = file.required(sparse.getValues(), "the list of sparse values of " + name);
            float[] places = stored(
                    where.getBufferView(),
                    where.getByteOffset(),
                    component(where.getComponentType(), name),
                    ElementType.SCALAR,
                    changes,
                    name);
            float[] others = stored(what.getBufferView(), what.getByteOffset(), component, type, changes, name);
            for (int i = 0; i < changes; i++) {
                if (!(places[i] >= 0 && places[i] < count)) {
                    throw file.damaged(name + " has a sparse index past its end");
                }
                System.arraycopy(others, i * width, values, width * (int) places[i], width);
            }
        }
        boolean normalized = Boolean.TRUE.equals(accessor.isNormalized()) && component != GL_FLOAT;
        float unit = UNITS.getOrDefault(component, 1f);
        for (int i = 0; i < values.length; i++) {
            values[i] = normalized ? Math.max(values[i] / unit, -1) : values[i];
        }
        return values;
    }

    private int component(@Nullable Integer type, String name) {
        int component = file.required(type, "the component type of " + name);
        file.check(UNITS.containsKey(component), name + " has the unknown component type " + component);
        return component;
    }

    private float[] stored(
            @Nullable Integer view,
            @Nullable Integer byteOffset,
            int component,
            ElementType type,
            int count,
            String name) {
        ByteBuffer bytes = buffers.view(view);
        int size = type.getByteStride(component);
        int given = Optionals.of(
                file.element(file.root.getBufferViews(), view, "buffer view").getByteStride(), 0);
        int stride = given == 0 ? size : given;
        int offset = Optionals.of(byteOffset, 0);
        file.check(stride >= size, name + " has elements of " + size + " bytes, but a stride of " + stride);
        file.check(
                offset >= 0 && offset + (count - 1L) * stride + size <= bytes.limit(),
                name + " reaches past the end of buffer view " + view);
        AccessorData data = AccessorDatas.create(component, bytes, offset, count, type, stride);
        float[] values = new float[data.getTotalNumComponents()];
        for (int i = 0; i < values.length; i++) {
            values[i] = number(data, i);
        }
        return values;
    }

    private static float number(AccessorData data, int at) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(at);
        }
        if (data instanceof AccessorShortData shorts) {
            return (float) shorts.getInt(at);
        }
        return data instanceof AccessorByteData bytes
                ? (float) bytes.getInt(at)
                : (float) ((AccessorIntData) data).getLong(at);
    }
}
