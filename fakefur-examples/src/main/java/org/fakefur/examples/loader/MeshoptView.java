package org.fakefur.examples.loader;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.*;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.files.InputFiles;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** A buffer view that is compressed as gltfpack does it. The fields are those of EXT_meshopt_compression. */
record MeshoptView(
        @Nullable Integer buffer,
        int byteOffset,
        int byteLength,
        int byteStride,
        int count,
        @Nullable String mode,
        @Nullable String filter) {

    ByteBuffer decode(ByteBuffer packed, int length, GltfFile file, String name) {
        String kind = mode + " " + Objects.requireNonNullElse(filter, "NONE");
        // The decoders bear any data, but not a stride or count that their mode does not have.
        file.check(
                count > 0 && fits(kind) && (long) count * byteStride == length,
                name + " cannot be " + count + " elements of " + byteStride + " bytes, compressed as " + kind);
        Preflight.checkCount(file.path, length, "bytes in one buffer view", (long) InputFiles.MAX_MEGABYTES << 20);
        Natives.MESH_OPTIMIZER.load();
        ByteBuffer source = BufferUtils.createByteBuffer(byteLength).put(0, packed, 0, byteLength);
        ByteBuffer data = BufferUtils.createByteBuffer(length);
        int status = switch (kind) {
            case "TRIANGLES NONE" -> meshopt_decodeIndexBuffer(data, count, byteStride, source);
            case "INDICES NONE" -> meshopt_decodeIndexSequence(data, count, byteStride, source);
            default -> meshopt_decodeVertexBuffer(data, count, byteStride, source);
        };
        file.check(status == 0, "the compressed data of " + name + " is damaged");
        switch (kind) {
            case "ATTRIBUTES OCTAHEDRAL" -> meshopt_decodeFilterOct(data, count, byteStride);
            case "ATTRIBUTES QUATERNION" -> meshopt_decodeFilterQuat(data, count, byteStride);
            case "ATTRIBUTES EXPONENTIAL" -> meshopt_decodeFilterExp(data, count, byteStride);
            case "ATTRIBUTES COLOR" -> meshopt_decodeFilterColor(data, count, byteStride);
            default -> {}
        }
        return data;
    }

    private boolean fits(String kind) {
        return switch (kind) {
            case "TRIANGLES NONE" -> count % 3 == 0 && (byteStride == 2 || byteStride == 4);
            case "INDICES NONE" -> byteStride == 2 || byteStride == 4;
            case "ATTRIBUTES NONE", "ATTRIBUTES EXPONENTIAL" ->
                byteStride > 0 && byteStride <= 256 && byteStride % 4 == 0;
            case "ATTRIBUTES OCTAHEDRAL", "ATTRIBUTES COLOR" -> byteStride == 4 || byteStride == 8;
            case "ATTRIBUTES QUATERNION" -> byteStride == 8;
            default -> false;
        };
    }
}
