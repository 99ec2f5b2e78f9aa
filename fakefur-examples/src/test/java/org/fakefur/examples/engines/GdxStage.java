package org.fakefur.examples.engines;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.glutils.FloatFrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.fakefur.gl.gdx.FurShaderProvider;

/** libGDX in the current context, with the adapter but no window, drawing into a picture of floats. Its view holds a ball of 20 cm. */
final class GdxStage {
    static final int SIZE = 64;

    final Environment environment = new Environment();
    final FurShaderProvider furs;
    final ModelBatch batch;
    final PerspectiveCamera camera;
    private final FloatFrameBuffer target;

    GdxStage() {
        this(DefaultShaderProvider::new);
    }

    GdxStage(Supplier<ShaderProvider> fallback) {
        start(Application.ApplicationType.Desktop, glGetString(GL_VERSION));
        furs = new FurShaderProvider(fallback.get());
        batch = new ModelBatch(furs);
        target = new FloatFrameBuffer(SIZE, SIZE, true);
        camera = new PerspectiveCamera(17, SIZE, SIZE);
        camera.position.set(0, 0, 1);
        camera.near = 0.1f;
        camera.far = 10;
    }

    /** Fills in the engine's globals as its desktop back end would. It makes no GL call. */
    static void start(Application.ApplicationType type, String version) {
        GdxNativesLoader.load();
        Gdx.app = answering(Application.class, Map.of("getType", type));
        Gdx.files = new Lwjgl3Files();
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getGLVersion",
                        new GLVersion(type, version, "", ""),
                        "isGL30Available",
                        true,
                        "supportsExtension",
                        true,
                        "getBackBufferWidth",
                        SIZE,
                        "getBackBufferHeight",
                        SIZE));
        try {
            Constructor<?> hidden =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            hidden.setAccessible(true);
            Gdx.gl30 = (GL30) hidden.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
    }

    private static <T> T answering(Class<T> type, Map<String, Object> given) {
        Map<String, Object> answers = new HashMap<>(given);
        answers.put("hashCode", System.identityHashCode(answers));
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answers.getOrDefault(
                        method.getName(), method.getReturnType() == boolean.class ? false : null)));
    }

    static ModelInstance ball(Material material) {
        return new ModelInstance(new ModelBuilder()
                .createSphere(
                        0.2f, 0.2f, 0.2f, 24, 16, material, Usage.Position | Usage.Normal | Usage.TextureCoordinates));
    }

    Pixels frame(ModelInstance... scene) {
        furs.update(0);
        camera.update();
        target.begin();
        ScreenUtils.clear(0, 0, 0, 1, true);
        batch.begin(camera);
        batch.render(Arrays.asList(scene), environment);
        batch.end();
        return new Pixels(0, SIZE, SIZE);
    }
}
