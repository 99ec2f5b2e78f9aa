package org.fakefur.examples.samples;

import com.jme3.anim.AnimComposer;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.shadow.EdgeFilteringMode;
import com.jme3.system.AppSettings;
import java.nio.file.Path;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Emitter;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.jme.FurAppState;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** Fur in jMonkeyEngine. Give it a glTF file that faces +z and whose bones do not scale it, or it takes a ball. Click to throw mud; hold H to pour honey. */
public final class JmeSample extends SimpleApplication {
    private final List<String> files;

    private JmeSample(List<String> files) {
        super(new AppState[0]);
        this.files = files;
    }

    public static void main(String[] args) {
        if (Platform.get() == Platform.MACOSX) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        AppSettings settings = new AppSettings(true);
        settings.setTitle("fakefur");
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setAudioRenderer(null);
        settings.setResolution(960, 640);
        JmeSample sample = new JmeSample(List.of(args));
        sample.setSettings(settings);
        sample.setShowSettings(false);
        sample.start();
    }

    @Override
    public void simpleInitApp() {
        boolean isAnimal = !files.isEmpty();
        Spatial model = isAnimal ? load(Path.of(files.get(0)).toAbsolutePath()) : createBall();
        rootNode.attachChild(model);

        FurAppState furs = new FurAppState(assetManager);
        stateManager.attach(furs);
        WornFur fur = furs.dress(model, Dressing.of(FurPresets.HUSKY).withGrooming(isAnimal));
        fur.setWetness(0.1f);

        Liquid liquid = new Liquid(2000, 1).add(fur.character());
        Emitter jar = liquid.addEmitter(Fluids.HONEY).setDropMillimeters(7).setPosition(0.03f, 0.9f, 0);
        rootNode.addControl(furs.createControl(liquid));

        model.depthFirstTraversal(JmeSample::walk);
        stage(model);
        inputManager.addMapping("throw", new MouseButtonTrigger(MouseInput.BUTTON_LEFT));
        inputManager.addListener((ActionListener) (name, pressed, seconds) -> throwMud(fur.character()), "throw");
        inputManager.addMapping("pour", new KeyTrigger(KeyInput.KEY_H));
        inputManager.addListener((ActionListener) (name, pressed, seconds) -> jar.setFlow(pressed ? 80 : 0), "pour");
    }

    private void throwMud(FurCharacter animal) {
        Vector3f from = cam.getLocation();
        Vector3f way =
                cam.getWorldCoordinates(inputManager.getCursorPosition(), 1).subtractLocal(from);
        Spot spot = animal.raycast(
                new org.joml.Vector3f(from.x, from.y, from.z), new org.joml.Vector3f(way.x, way.y, way.z), 100);
        if (spot != null) {
            animal.paint(Hit.sphere(spot, Fluids.MUD, 0.08f));
        }
    }

    private Spatial createBall() {
        Geometry ball = new Geometry("ball", new Sphere(48, 64, 0.25f));
        ball.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        ball.getMaterial().setColor("Color", new ColorRGBA(0.45f, 0.03f, 0.02f, 1));
        return ball.move(0, 0.27f, 0);
    }

    private Spatial load(Path file) {
        assetManager.registerLocator(String.valueOf(file.getParent()), FileLocator.class);
        Spatial model = assetManager.loadModel(String.valueOf(file.getFileName()));
        Vector3f half = ((BoundingBox) model.getWorldBound()).getExtent(null);
        return model.scale(0.55f / Math.max(half.x, Math.max(half.y, half.z)));
    }

    private static void walk(Spatial spatial) {
        AnimComposer composer = spatial.getControl(AnimComposer.class);
        if (composer != null) {
            composer.getAnimClipsNames().stream()
                    .filter("walk"::equalsIgnoreCase)
                    .findFirst()
                    .ifPresent(composer::setCurrentAction);
        }
    }

    private void stage(Spatial model) {
        DirectionalLight sun =
                new DirectionalLight(new Vector3f(-0.5f, -0.75f, -0.45f).normalizeLocal(), ColorRGBA.White.mult(1.1f));
        rootNode.addLight(sun);
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.3f, 0.33f, 0.38f, 1)));
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assetManager, 2048, 1);
        shadows.setLight(sun);
        shadows.setShadowIntensity(0.45f);
        shadows.setEdgeFilteringMode(EdgeFilteringMode.PCF4);
        viewPort.addProcessor(shadows);
        viewPort.setBackgroundColor(new ColorRGBA(0.25f, 0.32f, 0.42f, 1));
        model.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);

        Geometry ground = new Geometry("ground", new Box(1.5f, 0, 1.5f));
        ground.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        ground.getMaterial().setColor("Color", new ColorRGBA(0.2f, 0.22f, 0.2f, 1));
        ground.setShadowMode(RenderQueue.ShadowMode.Receive);
        rootNode.attachChild(ground);
        cam.setFrustumPerspective(28, 1.5f, 0.5f, 10);
        cam.setLocation(new Vector3f(2.1f, 0.8f, 0.9f));
        cam.lookAt(new Vector3f(0, 0.36f, 0), Vector3f.UNIT_Y);
    }
}
