package org.fakefur.examples.loader;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.io.IO;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.examples.files.InputFiles;
import org.jspecify.annotations.Nullable;

/** The bytes of a glTF's buffer views and URIs. Each is read when it is first needed, and never from a network. */
final class GltfBuffers {
    private final GltfFile file;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<Integer, ByteBuffer> views = new HashMap<>();

    GltfBuffers(GltfFile file) {
        this.file = file;
    }

    ByteBuffer view(@Nullable Integer index) {
        BufferView view = file.element(file.root.getBufferViews(), index, "buffer view");
        String name = "buffer view " + index;
        int length = file.required(view.getByteLength(), "the length of " + name);
        return views.computeIfAbsent(
                index,
                unused -> file.extension(view, "EXT_meshopt_compression", MeshoptView.class)
                        .or(() -> file.extension(view, "KHR_meshopt_compression", MeshoptView.class))
                        .map(packed -> packed.decode(
                                slice(packed.buffer(), packed.byteOffset(), packed.byteLength(), name),
                                length,
                                file,
                                name))
                        .orElseGet(() -> slice(view.getBuffer(), Optionals.of(view.getByteOffset(), 0), length, name))
                        .order(ByteOrder.LITTLE_ENDIAN));
    }

    /** {@code owner} names an embedded URI in messages. */
    byte[] read(String uri, String owner) {
        if (!uri.regionMatches(true, 0, "data:", 0, 5)) {
            return InputFiles.bytes(References.require(file.path, uri));
        }
        try {
            return IO.readDataUri(uri);
        } catch (IllegalArgumentException e) {
            throw file.damaged("the data of " + owner + " is not base64");
        }
    }

    private ByteBuffer slice(@Nullable Integer index, int offset, int length, String name) {
        Buffer buffer = file.element(file.sources().buffers(), index, "buffer");
        ByteBuffer bytes = buffers.computeIfAbsent(index, at -> load(buffer, at));
        file.check(
                offset >= 0 && length >= 0 && (long) offset + length <= bytes.limit(),
                name + " reaches past the end of buffer " + index);
        return bytes.slice(offset, length);
    }

    private ByteBuffer load(Buffer buffer, int index) {
        String name = "buffer " + index;
        ByteBuffer bytes = buffer.getUri() != null
                ? ByteBuffer.wrap(read(buffer.getUri(), name))
                : file.required(index == 0 ? file.binaryChunk : null, "the data of " + name);
        int length = file.required(buffer.getByteLength(), "the length of " + name);
        file.check(bytes.limit() >= length, name + " is cut short, at " + bytes.limit() + " of " + length + " bytes");
        return bytes;
    }
}
