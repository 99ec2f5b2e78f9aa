package org.fakefur.gl.jme;

import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.system.JmeVersion;
import java.util.Set;
import org.fakefur.gl.engine.internal.EngineScene;

/** What the adapter must know of the engine that it runs in. */
final class JmeContext {
    static final String GL_SETTING = "call settings.setRenderer(AppSettings.LWJGL_OPENGL33)";

    /** From 3.10 the engine's PBR material divides light by pi, and fades lamps by the inverse square. Its others do not. */
    static final boolean HAS_PHYSICAL_PBR = !JmeVersion.VERSION_NUMBER.matches("3\\.\\d(\\D.*)?");

    private JmeContext() {}

    /** It asks the engine, since a desktop GL call on another kind of context could end the process. */
    static boolean canDraw(RenderManager renderManager) {
        return renderManager.getRenderer().getCaps().contains(Caps.GLSL330);
    }

    static void check(RenderManager renderManager, EngineScene engine) {
        if (!canDraw(renderManager)) {
            Set<Caps> caps = renderManager.getRenderer().getCaps();
            throw engine.wrongContext(caps.contains(Caps.OpenGLES20) || caps.contains(Caps.OpenGLES30));
        }
    }
}
