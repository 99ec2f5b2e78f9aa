package org.fakefur.examples.engines;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.utils.ScreenUtils;
import com.jme3.light.AmbientLight;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.fakefur.core.body.FurGroom;
import org.fakefur.examples.render.Camera;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.gdx.FurShaderProvider;
import org.fakefur.gl.jme.FurAppState;
import org.joml.Vector3f;

/** Films the dog of {@link Takes} on green, with a folder's groom and without, in a world where it is ten times too large. */
public final class GroomedTake {
    static final String MODEL = "patchwork";
    static final String GROOM = "dog.groom";

    private static final float SCALE = 10;

    private GroomedTake() {}

    static Camera camera(float scale) {
        return Camera.orbit(new Vector3f(0, 0.36f * scale, 0), 2.1f * scale, 0, 0, (float) Takes.WIDTH / Takes.HEIGHT);
    }

    private static Map<String, Dressing> dressings(Path folder) throws IOException {
        FurGroom groom = FurGroom.load(folder.resolve(GROOM));
        return Map.of(
                "groomed", Dressing.of(groom).withDetail(FurDetail.SHELLS).withFluids(false),
                "plain",
                        Dressing.of(groom.coat())
                                .withUnitsPerMeter(SCALE)
                                .withDetail(FurDetail.SHELLS)
                                .withFluids(false));
    }

    /** In the current context. */
    static void inJMonkeyEngine(Path folder) throws IOException {
        JmeRig rig = new JmeRig(Takes.WIDTH, Takes.HEIGHT);
        FurAppState furs = new FurAppState(rig.assets);
        FrameBuffer target = new FrameBuffer(Takes.WIDTH, Takes.HEIGHT, 1);
        target.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
        target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth));
        rig.viewPort.setOutputFrameBuffer(target);
        rig.viewPort.setClearFlags(true, true, true);
        rig.viewPort.setBackgroundColor(ColorRGBA.Green);
        rig.scene.addLight(new AmbientLight(ColorRGBA.White));
        JmeRig.look(
                rig.viewPort.getCamera(), camera(SCALE).view(), camera(SCALE).projection());
        dressings(folder).forEach((take, dressing) -> {
            Spatial dog = JmeModels.of(Takes.model(MODEL), rig.assets).scale(SCALE);
            rig.scene.detachAllChildren();
            rig.scene.attachChild(dog);
            furs.dress(dog, dressing);
            rig.update(0);
            furs.render(rig.renderManager);
            rig.draw();
            Takes.save(folder, take);
        });
    }

    /** In libGDX. Its argument is the folder. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Map<String, Dressing> dressings = dressings(folder);
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setWindowedMode(Takes.WIDTH, Takes.HEIGHT);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        dressings.forEach((take, dressing) -> {
                            drawInLibGdx(dressing);
                            Takes.save(folder, take);
                        });
                        System.exit(0);
                    }
                },
                configuration);
    }

    private static void drawInLibGdx(Dressing dressing) {
        ModelInstance dog = new ModelInstance(GdxModels.of(Takes.model(MODEL)));
        dog.transform.scl(SCALE);
        FurShaderProvider furs = new FurShaderProvider();
        furs.dress(dog, dressing);
        furs.update(0);
        PerspectiveCamera camera = new PerspectiveCamera(24, Takes.WIDTH, Takes.HEIGHT);
        Vector3f eye = camera(SCALE).eye();
        camera.position.set(eye.x, eye.y, eye.z);
        camera.lookAt(0, eye.y, 0);
        camera.update();
        Environment environment = new Environment();
        environment.set(ColorAttribute.createAmbientLight(Color.WHITE));
        ModelBatch batch = new ModelBatch(furs);
        ScreenUtils.clear(0, 1, 0, 1, true);
        batch.begin(camera);
        batch.render(dog, environment);
        batch.end();
        batch.dispose();
    }
}
