import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.utils.ScreenUtils;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.gdx.FurShaderProvider;

/** The story in a libGDX application. */
public final class GdxHost extends ApplicationAdapter {
    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setWindowedMode(Picture.SIZE, Picture.SIZE);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.disableAudio(true);
        new Lwjgl3Application(new GdxHost(), configuration);
    }

    private static float srgb(float linear) {
        return (float) Math.pow(linear, 1 / 2.2);
    }

    @Override
    public void create() {
        OrthographicCamera camera = new OrthographicCamera(2 * Picture.HALF_VIEW, 2 * Picture.HALF_VIEW);
        camera.position.set(0, 0, 1);
        camera.near = 0.1f;
        camera.far = 2;
        camera.update();
        float light = srgb(0.5f);
        Environment environment = new Environment().add(new DirectionalLight().set(light, light, light, 0, 0, -1));
        environment.set(ColorAttribute.createAmbientLight(light, light, light, 1));
        float grey = srgb(Story.GREY);
        float size = 2 * Ball.RADIUS;
        Material material = new Material(ColorAttribute.createDiffuse(grey, grey, grey, 1));
        ModelInstance ball = new ModelInstance(
                new ModelBuilder().createSphere(size, size, size, 24, 12, material, Usage.Position | Usage.Normal));

        FurShaderProvider furs = new FurShaderProvider();
        ModelBatch batch = new ModelBatch(furs);
        WornFur fur = furs.dress(ball, Dressing.of(Story.COAT).withGrooming(false));
        Story.play(fur.character(), (wetness, liquid) -> {
            fur.setWetness(wetness);
            furs.update(0);
            ScreenUtils.clear(0, 0, 0, 1, true);
            batch.begin(camera);
            batch.render(ball, environment);
            batch.end();
            furs.draw(liquid, camera, environment);
            return new Picture();
        });
        batch.dispose();
        System.out.println("GdxHost passed");
        System.exit(0);
    }
}
