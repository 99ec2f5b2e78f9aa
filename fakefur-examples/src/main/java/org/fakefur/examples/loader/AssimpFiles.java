package org.fakefur.examples.loader;

import static org.lwjgl.assimp.Assimp.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fakefur.examples.files.BadInputException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;
import org.lwjgl.system.Callback;

/** Serves Assimp its files from Java, which gets paths right on every platform and hands it text as plain UTF-8. */
final class AssimpFiles implements AutoCloseable {
    private final Path model;
    private final Map<String, byte[]> contents = new HashMap<>();
    private final Map<String, String> failures = new LinkedHashMap<>();
    private final Map<Long, ByteBuffer> openFiles = new HashMap<>();

    private final AIFileReadProc read = AIFileReadProc.create(this::read);
    private final AIFileSeek seek = AIFileSeek.create(this::seek);
    private final AIFileTellProc tell =
            AIFileTellProc.create(file -> cursor(file).position());
    private final AIFileTellProc size =
            AIFileTellProc.create(file -> cursor(file).limit());
    private final AIFileIO io = AIFileIO.calloc()
            .OpenProc((unused, name, mode) -> open(memUTF8(name)))
            .CloseProc((unused, file) -> release(file));

    AssimpFiles(Path model, byte[] bytes) {
        this.model = model;
        contents.put(String.valueOf(model.getFileName()), bytes);
    }

    AIFileIO io() {
        return io;
    }

    /** What went wrong with the first file that could not be served. */
    Optional<String> firstFailure() {
        return failures.values().stream().findFirst();
    }

    private long open(String name) {
        byte[] bytes = contents.computeIfAbsent(name, this::load);
        if (bytes == null) {
            return NULL;
        }
        long file = AIFile.calloc()
                .ReadProc(read)
                .SeekProc(seek)
                .TellProc(tell)
                .FileSizeProc(size)
                .address();
        openFiles.put(file, ByteBuffer.wrap(bytes));
        return file;
    }

    // An exception must not unwind through Assimp's frames.
    private byte @Nullable [] load(String name) {
        try {
            return ModelFiles.bytes(References.require(model, name));
        } catch (BadInputException e) {
            failures.putIfAbsent(name, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            failures.putIfAbsent(name, model + ": \"" + name + "\" does not fit in memory; give java a larger -Xmx");
        }
        return null;
    }

    private long read(long file, long destination, long itemSize, long count) {
        ByteBuffer cursor = cursor(file);
        long items = itemSize <= 0 || count <= 0 ? 0 : Math.min(count, cursor.remaining() / itemSize);
        int length = (int) (items * itemSize);
        if (length > 0) {
            memByteBuffer(destination, length).put(cursor.slice(cursor.position(), length));
            cursor.position(cursor.position() + length);
        }
        return items;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer cursor = cursor(file);
        long target =
                offset + (origin == aiOrigin_CUR ? cursor.position() : origin == aiOrigin_END ? cursor.limit() : 0);
        if (target < 0 || target > cursor.limit()) {
            return aiReturn_FAILURE;
        }
        cursor.position((int) target);
        return aiReturn_SUCCESS;
    }

    private ByteBuffer cursor(long file) {
        return Objects.requireNonNull(openFiles.get(file));
    }

    private void release(long file) {
        if (openFiles.remove(file) != null) {
            nmemFree(file);
        }
    }

    @Override
    public void close() {
        List.copyOf(openFiles.keySet()).forEach(this::release);
        List.of(read, seek, tell, size, io.OpenProc(), io.CloseProc()).forEach(Callback::free);
        io.free();
    }
}
