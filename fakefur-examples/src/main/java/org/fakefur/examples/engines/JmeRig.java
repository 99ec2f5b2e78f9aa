package org.fakefur.examples.engines;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Node;
import com.jme3.system.NanoTimer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.fakefur.examples.render.Lighting;
import org.joml.Matrix4fc;

/** jMonkeyEngine's renderer in the current context, with no application or window. It draws into whatever framebuffer is bound. */
public final class JmeRig {
    public final AssetManager assets;
    public final RenderManager renderManager;
    public final Node scene = new Node("scene");
    public final ViewPort viewPort;

    public JmeRig(int width, int height) {
        Logger.getLogger("com.jme3").setLevel(Level.SEVERE);
        LwjglGL gl = new LwjglGL();
        GLRenderer renderer = new GLRenderer(gl, new LwjglGLExt(), new LwjglGLFboGL3());
        renderer.initialize();
        renderer.setLinearizeSrgbImages(true);
        assets = new DesktopAssetManager(true);
        renderManager = new RenderManager(renderer);
        renderManager.setTimer(new NanoTimer());
        viewPort = renderManager.createMainView("main", new Camera(width, height));
        viewPort.attachScene(scene);
    }

    public static void look(Camera camera, Matrix4fc view, Matrix4fc projection) {
        Matrix4f world = JmeModels.matrix(view).invertLocal();
        camera.setLocation(world.toTranslationVector());
        camera.lookAtDirection(world.multNormal(new Vector3f(0, 0, -1), null), world.multNormal(Vector3f.UNIT_Y, null));
        camera.setFrustumPerspective(
                (float) Math.toDegrees(projection.perspectiveFov()),
                projection.m11() / projection.m00(),
                projection.perspectiveNear(),
                projection.perspectiveFar());
    }

    /** Two distant lights, and the sky's colour as an ambient one. */
    public static void light(Node scene, Lighting lighting) {
        scene.addLight(new DirectionalLight(
                JmeModels.vector(lighting.toKey()).negate(), JmeModels.color(lighting.keyColor())));
        scene.addLight(new DirectionalLight(
                JmeModels.vector(lighting.toFill()).negate(), JmeModels.color(lighting.fillColor())));
        scene.addLight(new AmbientLight(JmeModels.color(lighting.skyColor())));
    }

    public void update(float seconds) {
        scene.updateLogicalState(seconds);
        scene.updateGeometricState();
    }

    public void draw() {
        renderManager.renderViewPort(viewPort, 0);
    }
}
