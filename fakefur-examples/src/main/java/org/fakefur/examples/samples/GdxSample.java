package org.fakefur.examples.samples;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.loader.G3dModelLoader;
import com.badlogic.gdx.graphics.g3d.shaders.DepthShader;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.ScreenUtils;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Emitter;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.gdx.FurShaderProvider;
import org.joml.Vector3f;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** Fur in libGDX. Give it a .g3dj file in metres that faces +z, or it takes a ball. Click to throw mud; hold H to pour honey. */
public final class GdxSample extends ScreenAdapter {
    private static final long LIT = VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal;

    private final PerspectiveCamera camera = new PerspectiveCamera(28, 960, 640);
    private final Environment environment = new Environment();
    private final DirectionalShadowLight sun = new DirectionalShadowLight(2048, 2048, 3, 3, 0.1f, 6);
    private final Array<ModelInstance> scene = new Array<>();
    private final FurShaderProvider furs = new FurShaderProvider();
    private final ModelBatch batch = new ModelBatch(furs);
    private final ModelBatch shadowBatch;
    private final AnimationController animation;
    private final WornFur fur;
    private final Liquid liquid = new Liquid(2000, 1);
    private final Emitter jar =
            liquid.addEmitter(Fluids.HONEY).setDropMillimeters(7).setPosition(0.03f, 0.9f, 0);

    private GdxSample(Model model, boolean isAnimal) {
        ModelInstance animal = new ModelInstance(model);
        fur = furs.dress(animal, Dressing.of(FurPresets.HUSKY).withGrooming(isAnimal));
        fur.setWetness(0.1f);
        liquid.add(fur.character());

        animation = new AnimationController(animal);
        if (animal.getAnimation("walk") != null) {
            animation.setAnimation("walk", -1);
        }
        Material grey = new Material(ColorAttribute.createDiffuse(0.5f, 0.52f, 0.5f, 1));
        scene.add(animal, new ModelInstance(new ModelBuilder().createBox(3, 0.001f, 3, grey, LIT)));
        environment
                .add(sun.set(1, 1, 1, -0.5f, -0.75f, -0.45f))
                .set(ColorAttribute.createAmbientLight(0.5f, 0.53f, 0.58f, 1));
        environment.shadowMap = sun;
        DepthShader.Config depth = new DepthShader.Config();
        depth.numBones = 64;
        shadowBatch = new ModelBatch(new DepthShaderProvider(depth));
        camera.position.set(2.1f, 0.8f, 0.9f);
        camera.lookAt(0, 0.36f, 0);
        camera.near = 0.5f;
        camera.update();
    }

    public static void main(String[] args) {
        if (Platform.get() == Platform.MACOSX) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        // The engine's own shaders name no version, which a core context refuses on macOS.
        ShaderProgram.prependVertexCode = """
                #version 150
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 150
                #define varying in
                #define texture2D texture
                #define textureCube texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("fakefur");
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setWindowedMode(960, 640);
        configuration.disableAudio(true);
        Game game = new Game() {
            @Override
            public void create() {
                Model model = args.length > 0
                        ? new G3dModelLoader(new JsonReader()).loadModel(Gdx.files.absolute(args[0]))
                        : createBall();
                setScreen(new GdxSample(model, args.length > 0));
            }
        };
        new Lwjgl3Application(game, configuration);
    }

    private static Model createBall() {
        Material red = new Material(ColorAttribute.createDiffuse(0.7f, 0.19f, 0.15f, 1));
        Model ball = new ModelBuilder().createSphere(0.5f, 0.5f, 0.5f, 64, 48, red, LIT);
        ball.nodes.first().translation.y = 0.27f;
        return ball;
    }

    @Override
    public void render(float seconds) {
        if (Gdx.input.justTouched()) {
            throwMud(camera.getPickRay((float) Gdx.input.getX(), (float) Gdx.input.getY()));
        }
        animation.update(seconds);
        furs.update(seconds);
        jar.setFlow(Gdx.input.isKeyPressed(Input.Keys.H) ? 80 : 0);
        liquid.advance(seconds);

        sun.begin(Vector3.Zero, camera.direction);
        shadowBatch.begin(sun.getCamera());
        shadowBatch.render(scene.first());
        shadowBatch.end();
        sun.end();

        ScreenUtils.clear(0.54f, 0.6f, 0.68f, 1, true);
        batch.begin(camera);
        batch.render(scene, environment);
        batch.end();
        furs.draw(liquid, camera, environment);
    }

    private void throwMud(Ray ray) {
        Spot spot = fur.character()
                .raycast(
                        new Vector3f(ray.origin.x, ray.origin.y, ray.origin.z),
                        new Vector3f(ray.direction.x, ray.direction.y, ray.direction.z),
                        100);
        if (spot != null) {
            fur.character().paint(Hit.sphere(spot, Fluids.MUD, 0.08f));
        }
    }

    /** The game calls this as it ends. */
    @Override
    public void hide() {
        batch.dispose();
        shadowBatch.dispose();
        sun.dispose();
        scene.forEach(instance -> instance.model.dispose());
    }
}
