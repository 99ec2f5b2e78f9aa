package org.fakefur.examples.engines;

import static org.lwjgl.opengl.GL33C.glDepthMask;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Sphere;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import org.fakefur.gl.jme.FurAppState;

/** jMonkeyEngine's renderer with the adapter, drawing whole frames into a picture of floats. Its view holds a ball of 20 cm. */
final class JmeStage {
    static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";
    static final String PHONG = "Common/MatDefs/Light/Lighting.j3md";

    final JmeRig rig;
    final FurAppState furs;
    private final FrameBuffer target;

    JmeStage(int width, int height) {
        // A new renderer takes the state for GL's default, and an earlier stage may have left depth writes off.
        glDepthMask(true);
        rig = new JmeRig(width, height);
        furs = new FurAppState(rig.assets);
        target = new FrameBuffer(width, height, 1);
        target.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA32F));
        target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth));
        aim(rig.viewPort, new Vector3f(0, 0, 1), 17);
    }

    /** Another view of the scene, drawn after those that it has. */
    ViewPort addView(Camera camera) {
        ViewPort view = rig.renderManager.createMainView("other", camera);
        view.attachScene(rig.scene);
        return view;
    }

    /** At the origin. */
    void aim(ViewPort view, Vector3f eye, float degrees) {
        view.setOutputFrameBuffer(target);
        view.setClearFlags(true, true, true);
        view.getCamera().setLocation(eye);
        view.getCamera().lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
        view.getCamera().setFrustumPerspective(degrees, 1, 0.1f, 10);
    }

    Geometry ball(String definition, ColorRGBA color) {
        return shape(new Sphere(16, 24, 0.1f), definition, color);
    }

    Geometry shape(Mesh mesh, String definition, ColorRGBA color) {
        Material material = new Material(rig.assets, definition);
        if (definition.equals(PBR)) {
            material.setFloat("Metallic", 0);
            material.setColor("BaseColor", color);
        } else {
            material.setBoolean("UseMaterialColors", true);
            material.setColor("Diffuse", color);
        }
        return new Geometry("shape", mesh, material);
    }

    Pixels frame(float seconds) {
        rig.update(seconds);
        furs.render(rig.renderManager);
        rig.renderManager.render(seconds, false);
        return new Pixels(0, target.getWidth(), target.getHeight());
    }
}
