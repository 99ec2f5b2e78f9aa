package org.fakefur.examples.engines;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.MorphControl;
import com.jme3.anim.tween.action.Action;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.MorphTarget;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.system.AppSettings;
import com.jme3.util.BufferUtils;
import java.nio.file.Path;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.jme.FurAppState;

/** Films {@link Takes} in a real jMonkeyEngine application. Its arguments are a folder, a model and a detail. */
public final class JmeTake extends SimpleApplication {
    private final Path folder;
    private final String name;
    private final FurDetail detail;
    private int frames;

    private JmeTake(Path folder, String name, FurDetail detail) {
        super(new AppState[0]);
        this.folder = folder;
        this.name = name;
        this.detail = detail;
    }

    public static void main(String[] args) {
        java.util.logging.Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setAudioRenderer(null);
        settings.setResolution(Takes.WIDTH, Takes.HEIGHT);
        JmeTake take = new JmeTake(Path.of(args[0]), args[1], FurDetail.valueOf(args[2]));
        take.setSettings(settings);
        take.setShowSettings(false);
        take.start();
    }

    @Override
    public void handleError(String message, Throwable cause) {
        cause.printStackTrace();
        System.exit(1);
    }

    @Override
    public void simpleInitApp() {
        JmeRig.light(rootNode, Takes.LIGHTING);
        setPauseOnLostFocus(false);
        speed = 1e-9f;
        viewPort.setBackgroundColor(new ColorRGBA(0.1f, 0.2f, 0.3f, 1));
        Geometry ball = new Geometry("ball", new Sphere(16, 16, Takes.BALL_RADIUS));
        ball.setMaterial(new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md"));
        ball.setLocalTranslation(JmeModels.vector(Takes.BALL));
        // After the fur, where it would meet any state that the fur had left.
        ball.setQueueBucket(RenderQueue.Bucket.Translucent);
        Geometry ground = new Geometry("ground", new Box(1, 0, 1));
        ground.setMaterial(new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md"));
        ground.setShadowMode(RenderQueue.ShadowMode.Receive);
        rootNode.attachChild(ball);
        rootNode.attachChild(ground);
        film("stock", 0);

        Spatial model = load();
        model.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        rootNode.attachChild(model);
        FurAppState furs = new FurAppState(assetManager);
        stateManager.attach(furs);
        WornFur fur = furs.dress(model, Dressing.of(Takes.COAT).withDetail(detail));
        pose(model, Takes.FIRST_POSE);
        film("dry", 0);
        fur.setWetness(1);
        film("soaked", 0);
        fur.setWetness(0);

        pose(model, Takes.SECOND_POSE);
        film("walked", 0);
        pose(model, Takes.SECOND_POSE - Takes.STEPS * Takes.STEP);
        for (int step = 0; step < Takes.STEPS; step++) {
            rootNode.updateLogicalState(Takes.STEP);
        }
        pose(model, Takes.SECOND_POSE);
        film("swaying", 0);
        fur.motion().reset();
        film("settled", 0);
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assetManager, 1024, 2);
        shadows.setLight(
                new DirectionalLight(JmeModels.vector(Takes.LIGHTING.toKey()).negate()));
        shadows.setShadowZExtend(4);
        viewPort.addProcessor(shadows);
        film("first-shadow", 0);
        film("shadowed", 0);
        film("behind", 180);
        Takes.throwWater(fur.character());
        film("painted", 0);
        film("painted-behind", 180);
        Liquid paint = Takes.drops(Fluids.PAINT);
        rootNode.addControl(furs.createControl(paint));
        film("blue", 0);
        paint.clear();
        rootNode.addControl(furs.createControl(Takes.drops(Fluids.HONEY)));
        film("poured", 0);
        restart();
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (++frames == 4) {
            film("restarted", 0);
            System.exit(0);
        }
    }

    private Spatial load() {
        org.fakefur.examples.model.Model source = Takes.model(name);
        if (name.contains("/")) {
            assetManager.registerLocator(Path.of(name).getParent().toString(), FileLocator.class);
            Spatial loaded = assetManager.loadModel(Path.of(name).getFileName().toString());
            BoundingBox box = (BoundingBox) loaded.getWorldBound().clone();
            float scale = source.bounds().longestSide() / 2 / box.getZExtent();
            return loaded.scale(scale)
                    .move(JmeModels.vector(source.bounds().center())
                            .subtract(box.getCenter().mult(scale)));
        }
        Node model = JmeModels.of(source, assetManager);
        for (int part = 0; name.equals("patchwork") && part < source.parts().size(); part++) {
            MorphTarget fat = new MorphTarget("fat");
            fat.setBuffer(
                    VertexBuffer.Type.Position,
                    BufferUtils.createFloatBuffer(
                            Takes.fattening(source.parts().get(part).mesh())));
            ((Geometry) model.getChild(part)).getMesh().addMorphTarget(fat);
            ((Geometry) model.getChild(part)).setMorphState(new float[] {Takes.MORPH_WEIGHT});
        }
        model.addControl(new MorphControl());
        return model;
    }

    private static void pose(Spatial model, float seconds) {
        model.depthFirstTraversal(spatial -> {
            AnimComposer composer = spatial.getControl(AnimComposer.class);
            if (composer != null) {
                Action walk = composer.setCurrentAction(composer.hasAnimClip("walk") ? "walk" : "Walk");
                ((BlendableAction) walk).setTransitionLength(0);
                composer.setTime(seconds);
            }
        });
    }

    private void film(String take, float yaw) {
        JmeRig.look(cam, Takes.camera(yaw).view(), Takes.camera(yaw).projection());
        rootNode.updateLogicalState(0);
        rootNode.updateGeometricState();
        stateManager.update(0);
        stateManager.render(renderManager);
        renderManager.renderViewPort(viewPort, 0);
        Takes.save(folder, take);
    }
}
