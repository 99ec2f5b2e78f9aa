package org.fakefur.examples.context;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** Loads LWJGL's native libraries, one process at a time: two that extract the same file at once can crash. */
public final class Natives {
    private static final List<String> CLASSES_THAT_LOAD = List.of(
            "org.lwjgl.system.Library",
            "org.lwjgl.opengl.GL",
            "org.lwjgl.glfw.GLFW",
            "org.lwjgl.stb.LibSTB",
            "org.lwjgl.assimp.Assimp",
            "org.lwjgl.nuklear.Nuklear",
            "org.lwjgl.util.meshoptimizer.LibMeshOptimizer");

    private static boolean loaded;

    private Natives() {}

    /** Call before any other use of LWJGL. Later calls do nothing. */
    public static synchronized void load() {
        if (loaded) {
            return;
        }
        // Each kind of context picks the driver's library itself.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW works off the first thread, so java needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
            Configuration.GLFW_CHECK_THREAD0.set(false);
        }
        String user = Integer.toHexString(System.getProperty("user.name", "").hashCode());
        Path lockFile = Path.of(System.getProperty("java.io.tmpdir"), "fakefur-natives-" + user + ".lock");
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            initializeClasses();
        } catch (IOException cannotLock) {
            // LWJGL knows other folders to try when the temporary one is unusable.
            initializeClasses();
        }
        loaded = true;
    }

    private static void initializeClasses() {
        ClassLoader loader = Natives.class.getClassLoader();
        for (String name : CLASSES_THAT_LOAD) {
            try {
                Class.forName(name, true, loader);
            } catch (ClassNotFoundException notOnThisClasspath) {
                // The library's tests run with only some of the modules.
            }
        }
    }
}
