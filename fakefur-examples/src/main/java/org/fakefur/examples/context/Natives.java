package org.fakefur.examples.context;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;

/**
 * LWJGL's native libraries. Load one through here before its first use: two processes that extract the same file at once
 * can crash.
 */
public enum Natives {
    OPENGL("org.lwjgl.opengl.GL"),
    GLFW("org.lwjgl.glfw.GLFW"),
    STB("org.lwjgl.stb.LibSTB"),
    ASSIMP("org.lwjgl.assimp.Assimp"),
    NUKLEAR("org.lwjgl.nuklear.Nuklear"),
    MESH_OPTIMIZER("org.lwjgl.util.meshoptimizer.LibMeshOptimizer");

    private static final Set<Natives> LOADED = new HashSet<>();

    static {
        // Each kind of context picks the driver's library itself.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW works off the first thread, so java needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
            Configuration.GLFW_CHECK_THREAD0.set(false);
        }
    }

    private final String classThatLoads;

    Natives(String classThatLoads) {
        this.classThatLoads = classThatLoads;
    }

    /** Later calls do nothing. */
    public void load() {
        synchronized (LOADED) {
            if (LOADED.contains(this)) {
                return;
            }
            String user =
                    Integer.toHexString(System.getProperty("user.name", "").hashCode());
            Path lockFile = Path.of(System.getProperty("java.io.tmpdir"), "fakefur-natives-" + user + ".lock");
            try (FileChannel channel =
                    FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                initialize();
            } catch (IOException cannotLock) {
                // LWJGL knows other folders to try when the temporary one is unusable.
                initialize();
            }
            LOADED.add(this);
        }
    }

    private void initialize() {
        Library.initialize();
        try {
            Class.forName(classThatLoads);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("LWJGL's " + this + " module is not on the classpath", e);
        }
    }
}
