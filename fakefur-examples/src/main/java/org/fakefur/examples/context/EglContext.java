package org.fakefur.examples.context;

import static org.lwjgl.egl.EGL14.*;
import static org.lwjgl.egl.KHRCreateContext.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context with no window and no display, on a hardware device if there is one. */
public final class EglContext implements GlContext {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MAX_DEVICES = 16;

    /** How many contexts each display has. NVIDIA's driver crashes at exit if a display is left initialised. */
    private static final Map<Long, Integer> USERS = new HashMap<>();

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
        synchronized (USERS) {
            USERS.merge(display, 1, Integer::sum);
        }
    }

    /**
     * Opens a context of at least the given version, with the core or the compatibility profile.
     *
     * @throws NoGlException if EGL is missing or has no such context
     */
    public static EglContext open(int major, int minor, boolean core) {
        Natives.OPENGL.load();
        for (long display : displays()) {
            long context = makeCurrent(display, major, minor, core);
            if (context != EGL_NO_CONTEXT) {
                GlFunctions.load(/* fromEgl= */ true);
                return new EglContext(display, context);
            }
        }
        throw new NoGlException("EGL has no driver for OpenGL " + major + "." + minor);
    }

    private static List<Long> displays() {
        long getPlatformDisplay;
        try {
            getPlatformDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        } catch (LinkageError | IllegalStateException e) {
            throw new NoGlException("EGL is not installed");
        }
        List<Long> displays = new ArrayList<>();
        if (getPlatformDisplay != NULL) {
            // Called by address, because LWJGL's wrapper refuses the null display that surfaceless needs.
            for (long device : hardwareDevices()) {
                displays.add(JNI.callPPP(PLATFORM_DEVICE, device, NULL, getPlatformDisplay));
            }
            displays.add(JNI.callPPP(PLATFORM_SURFACELESS, NULL, NULL, getPlatformDisplay));
        }
        displays.removeIf(display -> display == EGL_NO_DISPLAY);
        return displays;
    }

    private static List<Long> hardwareDevices() {
        List<Long> hardware = new ArrayList<>();
        EGLCapabilities egl = EGL.getCapabilities();
        if (egl.eglQueryDevicesEXT == NULL
                || egl.eglQueryDeviceStringEXT == NULL
                || System.getenv("LIBGL_ALWAYS_SOFTWARE") != null) {
            return hardware;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            for (int i = 0; i < count.get(0); i++) {
                String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(devices.get(i), EGL_EXTENSIONS);
                if (extensions != null && !extensions.contains("EGL_MESA_device_software")) {
                    hardware.add(devices.get(i));
                }
            }
        }
        return hardware;
    }

    private static long makeCurrent(long display, int major, int minor, boolean core) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer found = stack.callocInt(1);
            IntBuffer wanted =
                    stack.ints(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
            if (!eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))
                    || !eglBindAPI(EGL_OPENGL_API)
                    || !eglChooseConfig(display, wanted, config, found)
                    || found.get(0) == 0) {
                return EGL_NO_CONTEXT;
            }
            int profile =
                    core ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT_KHR : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT_KHR;
            IntBuffer attributes = stack.ints(
                    EGL_CONTEXT_MAJOR_VERSION_KHR,
                    major,
                    EGL_CONTEXT_MINOR_VERSION_KHR,
                    minor,
                    EGL_CONTEXT_OPENGL_PROFILE_MASK_KHR,
                    profile,
                    EGL_NONE);
            long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
            if (context != EGL_NO_CONTEXT && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                eglDestroyContext(display, context);
                return EGL_NO_CONTEXT;
            }
            return context;
        }
    }

    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        GL.setCapabilities(null);
        synchronized (USERS) {
            if (USERS.merge(display, -1, Integer::sum) == 0) {
                eglTerminate(display);
            }
        }
        EGL12.eglReleaseThread();
    }
}
