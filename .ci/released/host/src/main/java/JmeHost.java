import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.control.Control;
import com.jme3.scene.shape.Sphere;
import com.jme3.system.AppSettings;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.jme.FurAppState;
import org.fakefur.gl.jme.FurControl;

/** The story in a jMonkeyEngine application. */
public final class JmeHost extends SimpleApplication {
    private JmeHost() {
        super(new AppState[0]);
    }

    public static void main(String[] args) {
        Logger.getLogger("").setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setAudioRenderer(null);
        settings.setResolution(Picture.SIZE, Picture.SIZE);
        JmeHost host = new JmeHost();
        host.setSettings(settings);
        host.setShowSettings(false);
        host.start();
    }

    @Override
    public void handleError(String message, Throwable cause) {
        cause.printStackTrace();
        System.exit(1);
    }

    @Override
    public void simpleInitApp() {
        cam.setParallelProjection(true);
        cam.setFrustum(0.1f, 2, -Picture.HALF_VIEW, Picture.HALF_VIEW, Picture.HALF_VIEW, -Picture.HALF_VIEW);
        cam.setLocation(new Vector3f(0, 0, 1));
        rootNode.addLight(new AmbientLight(ColorRGBA.Gray));
        rootNode.addLight(new DirectionalLight(new Vector3f(0, 0, -1), ColorRGBA.Gray));
        Geometry ball = new Geometry("ball", new Sphere(13, 24, Ball.RADIUS));
        ball.setMaterial(new Material(assetManager, "Common/MatDefs/Light/PBRLighting.j3md"));
        ball.getMaterial().setColor("BaseColor", new ColorRGBA(Story.GREY, Story.GREY, Story.GREY, 1));
        rootNode.attachChild(ball);

        FurAppState furs = new FurAppState(assetManager);
        stateManager.attach(furs);
        WornFur fur = furs.dress(ball, Dressing.of(Story.COAT).withGrooming(false));
        Story.play(fur.character(), (wetness, liquid) -> {
            ball.getControl(FurControl.class).fur().setWetness(wetness);
            Control drops = furs.createControl(liquid);
            rootNode.addControl(drops);
            stateManager.update(0);
            rootNode.updateLogicalState(0);
            rootNode.updateGeometricState();
            stateManager.render(renderManager);
            renderManager.renderViewPort(viewPort, 0);
            rootNode.removeControl(drops);
            return new Picture();
        });
        System.out.println("JmeHost passed");
        System.exit(0);
    }
}
