package org.fakefur.examples.engines;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalShadowLight;
import com.badlogic.gdx.graphics.g3d.shaders.DepthShader;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.examples.image.Srgb;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.gdx.FurShaderProvider;
import org.joml.Vector3fc;

/** Films {@link Takes} in a real libGDX application. Its arguments are a folder and a model, and "gl20" for the engine's default set-up. */
public final class GdxTake extends ApplicationAdapter {
    private final Path folder;
    private final String name;
    private final FurDetail detail;
    private final Array<ModelInstance> scene = new Array<>();
    private final Environment environment = new Environment();
    private ModelBatch batch;
    private ModelInstance ball;
    private Consumer<PerspectiveCamera> afterBatch = camera -> {};

    private GdxTake(Path folder, String name, FurDetail detail) {
        this.folder = folder;
        this.name = name;
        this.detail = detail;
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        if (args.length < 4) {
            configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        }
        configuration.setWindowedMode(Takes.WIDTH, Takes.HEIGHT);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.disableAudio(true);
        new Lwjgl3Application(new GdxTake(Path.of(args[0]), args[1], FurDetail.valueOf(args[2])), configuration);
    }

    private static Color color(Vector3fc linear) {
        return new Color(Srgb.fromLinear(linear.x()), Srgb.fromLinear(linear.y()), Srgb.fromLinear(linear.z()), 1);
    }

    private static Vector3 vector(Vector3fc vector, float scale) {
        return new Vector3(vector.x(), vector.y(), vector.z()).scl(scale);
    }

    @Override
    public void create() {
        DirectionalShadowLight sun = new DirectionalShadowLight(1024, 1024, 2, 2, 0.1f, 4);
        sun.set(color(Takes.LIGHTING.keyColor()), vector(Takes.LIGHTING.toKey(), -1));
        environment
                .add(sun)
                .add(new DirectionalLight()
                        .set(color(Takes.LIGHTING.fillColor()), vector(Takes.LIGHTING.toFill(), -1)));
        environment.set(ColorAttribute.createAmbientLight(color(Takes.AMBIENT)));
        // The default shader is compiled for a shadow map or for none, so there is an empty one from the start.
        sun.begin(Vector3.Zero, Vector3.Z);
        sun.end();
        environment.shadowMap = sun;
        Pixmap checks = new Pixmap(2, 2, Pixmap.Format.RGBA8888);
        checks.drawPixel(0, 0, 0x806040FF);
        checks.drawPixel(1, 1, 0x406080FF);
        float size = 2 * Takes.BALL_RADIUS;
        long usage = Usage.Position | Usage.Normal | Usage.TextureCoordinates;
        ball = new ModelInstance(
                new ModelBuilder()
                        .createSphere(
                                size,
                                size,
                                size,
                                16,
                                16,
                                new Material(TextureAttribute.createDiffuse(new Texture(checks))),
                                usage),
                vector(Takes.BALL, 1));
        scene.add(new ModelInstance(new ModelBuilder()
                .createBox(2, 0.0001f, 2, new Material(ColorAttribute.createDiffuse(Color.DARK_GRAY)), usage)));
        batch = new ModelBatch();
        film("stock", 0);

        FurShaderProvider furs = new FurShaderProvider();
        batch = new ModelBatch(furs);
        Model model = GdxModels.of(Takes.model(name));
        ModelInstance animal = new ModelInstance(model);
        Dressing dressing = Dressing.of(Takes.COAT).withDetail(detail);
        WornFur fur = furs.dress(animal, dressing);
        scene.add(animal);
        AnimationController animation = new AnimationController(animal);
        animation.setAnimation("walk", -1);
        animation.update(Takes.FIRST_POSE);
        furs.update(0);
        film("dry", 0);
        fur.setWetness(1);
        film("soaked", 0);
        fur.setWetness(0);

        animation.update(Takes.SECOND_POSE - Takes.FIRST_POSE);
        furs.update(0);
        film("walked", 0);
        for (int left = Takes.STEPS - 1; left >= 0; left--) {
            animation.current.time = Takes.SECOND_POSE - left * Takes.STEP;
            animation.update(0);
            furs.update(Takes.STEP);
        }
        film("swaying", 0);
        fur.motion().reset();
        film("settled", 0);
        DepthShader.Config depth = new DepthShader.Config();
        depth.numBones = 64;
        ModelBatch shadows = new ModelBatch(new DepthShaderProvider(depth));
        sun.begin(Vector3.Zero, Vector3.Z);
        shadows.begin(sun.getCamera());
        shadows.render(animal);
        shadows.end();
        sun.end();

        film("shadowed", 0);
        film("behind", 180);
        Takes.throwWater(fur.character());
        furs.update(0);
        film("painted", 0);
        film("painted-behind", 180);
        afterBatch = camera -> furs.draw(Takes.drops(Fluids.PAINT), camera, environment);
        film("blue", 0);
        afterBatch = camera -> furs.draw(Takes.drops(Fluids.HONEY), camera, environment);
        film("poured", 0);

        environment.set(ColorAttribute.createFog(Color.RED));
        film("fogged", 0);
        tryOthers(furs, animal, dressing);
        batch.dispose();
        Takes.save(folder, "disposed");
        System.exit(0);
    }

    private void tryOthers(FurShaderProvider furs, ModelInstance animal, Dressing dressing) {
        Function<ModelInstance, Mesh> meshOf =
                instance -> instance.nodes.peek().parts.first().meshPart.mesh;
        ModelInstance twin = new ModelInstance(animal.model);
        Mesh own = meshOf.apply(twin);
        float wetness = furs.dress(twin, Dressing.of(Takes.COAT).withDetail(detail))
                .character()
                .wetness();
        System.out.println("a twin is dry: " + (wetness == 0) + ", and shares the mesh: "
                + (meshOf.apply(twin) == meshOf.apply(animal)));
        furs.undress(twin);
        System.out.println("undressed, it has its own: " + (meshOf.apply(twin) == own));

        Mesh weightless = new Mesh(true, 3, 0, VertexAttribute.Position()).setVertices(new float[9]);
        twin.nodes.peek().parts.first().meshPart.set("weightless", weightless, 0, 3, GL20.GL_TRIANGLES);
        for (Runnable wrong : List.<Runnable>of(
                () -> furs.dress(twin, dressing),
                () -> furs.dress(animal, dressing),
                () -> furs.dress(twin, dressing.withMaterials("saddle"::equals)))) {
            try {
                wrong.run();
            } catch (IllegalArgumentException refusal) {
                System.out.println(refusal.getMessage());
            }
        }
    }

    private void film(String take, float yaw) {
        PerspectiveCamera camera = new PerspectiveCamera(24, Takes.WIDTH, Takes.HEIGHT);
        camera.position.set(vector(Takes.camera(yaw).eye(), 1));
        camera.lookAt(0, 0.36f, 0);
        camera.up.set(Vector3.Y);
        camera.near = 0.5f;
        camera.far = 4;
        camera.update();
        ScreenUtils.clear(0.35f, 0.48f, 0.58f, 1, true);
        batch.begin(camera);
        batch.render(scene, environment);
        // After the fur and in its batch, where it would meet any state that the fur had left.
        batch.flush();
        batch.render(ball, environment);
        batch.end();
        afterBatch.accept(camera);
        Takes.save(folder, take);
    }
}
