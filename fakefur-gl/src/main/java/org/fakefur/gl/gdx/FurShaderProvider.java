package org.fakefur.gl.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.engine.internal.DressingSettings;
import org.fakefur.gl.engine.internal.EngineModel;
import org.fakefur.gl.engine.internal.EngineScene;
import org.jspecify.annotations.Nullable;

/**
 * Gives model instances fur, and a {@code ModelBatch} the shader that draws it. Use it on the render thread.
 *
 * <pre>{@code
 * FurShaderProvider furs = new FurShaderProvider();
 * ModelBatch batch = new ModelBatch(furs);
 * WornFur fur = furs.dress(instance, Dressing.of(FurPresets.FOX));
 * // each frame, after animating and before drawing:
 * furs.update(Gdx.graphics.getDeltaTime());
 * }</pre>
 */
public final class FurShaderProvider implements ShaderProvider {
    /** Instances of one model that are dressed alike share their meshes. */
    private record Key(Model model, DressingSettings settings, List<String> parts) {}

    private final ShaderProvider fallback;
    private final EngineScene engine = new EngineScene("gdx/host.glsl");
    private final EnvironmentReader environments = new EnvironmentReader(engine);
    private final FurShader shader = new FurShader(environments);
    private final Map<Key, EngineModel> models = new HashMap<>();
    private final List<DressedInstance> dressed = new ArrayList<>();

    /**
     * With the engine's default shader for all that has no fur.
     *
     * @throws IllegalStateException if the application does not have OpenGL 3.3
     */
    public FurShaderProvider() {
        this(new DefaultShaderProvider());
    }

    /**
     * With another provider for all that has no fur, which is disposed with this one.
     *
     * @throws IllegalStateException if the application does not have OpenGL 3.3
     */
    public FurShaderProvider(ShaderProvider fallback) {
        this.fallback = Objects.requireNonNull(fallback, "fallback");
        if (Gdx.graphics == null) {
            throw new IllegalStateException("the application has not started; make the FurShaderProvider in create()");
        }
        if (Gdx.gl30 == null
                || Gdx.graphics.getGLVersion().getType() != GLVersion.Type.OpenGL
                || !Gdx.graphics.getGLVersion().isVersionEqualToOrHigher(3, 3)) {
            throw new IllegalStateException(
                    "fakefur needs desktop OpenGL 3.3; call setOpenGLEmulation(GLEmulation.GL30, 3, 3) on the Lwjgl3ApplicationConfiguration");
        }
    }

    /**
     * Gives an instance's parts new materials; its model stays as it is. That takes about a second for 30,000 triangles, but
     * only once for each model and equal dressing; what was prepared is kept until it is disposed.
     *
     * @throws IllegalArgumentException if it cannot be dressed, with what to change; the instance is then as it was
     */
    public WornFur dress(ModelInstance instance, Dressing dressing) {
        DressingSettings settings = Opener.open(dressing);
        instance.calculateTransforms();
        List<DressedInstance.Part> all = DressedInstance.partsOf(instance);
        List<DressedInstance.Part> chosen = all.stream()
                .filter(part -> settings.covers(part.materialName()))
                .toList();
        if (all.stream().anyMatch(part -> part.part().material.has(CoatAttribute.Type))) {
            throw new IllegalArgumentException("this instance has fur already; make a new one from its model");
        }
        if (chosen.isEmpty()) {
            throw DressingSettings.nothingToDress(
                    "the instance",
                    all.stream()
                            .map(DressedInstance.Part::materialName)
                            .distinct()
                            .toList());
        }
        List<String> names = chosen.stream()
                .map(part -> part.node().id + "/" + part.part().meshPart.id)
                .toList();
        EngineModel model = models.computeIfAbsent(
                new Key(instance.model, settings, names),
                unused -> new EngineModel(
                        Objects.requireNonNullElse(chosen.get(0).node().id, "model"),
                        chosen.stream().map(part -> new PartMesh(part).read()).toList(),
                        settings));
        DressedInstance worn = new DressedInstance(instance, chosen, new DressedBody(model, engine));
        dressed.add(worn);
        return worn.fur;
    }

    /** Gives an instance its own materials back, and frees its paint. Call it for one that leaves the game. */
    public void undress(ModelInstance instance) {
        dressed.removeIf(worn -> worn.undressIf(instance));
    }

    /** Follows every dressed instance's pose, dries it by 0 or more seconds, and paints the waiting hits. Call it outside a batch. */
    public void update(double seconds) {
        Checks.step(seconds);
        for (int i = 0; i < dressed.size(); i++) {
            dressed.get(i).dressed.update(seconds);
        }
        engine.paint();
    }

    /** Draws a liquid, lit and fogged by the environment, after the batch has ended. Advance the liquid yourself, after {@link #update}. */
    public void draw(Liquid liquid, Camera camera, @Nullable Environment environment) {
        environments.read(camera, environment);
        engine.draw(liquid);
    }

    /** The painter of {@link #queue}, for the maps of props of your own. Do not close it, or make another on that queue. */
    public FluidPainter painter() {
        return engine.scene.painter();
    }

    /** The hits of all its instances, for their counts, and for props of your own. */
    public PaintQueue queue() {
        return engine.scene.queue();
    }

    @Override
    public Shader getShader(Renderable renderable) {
        return shader.canRender(renderable) ? shader : fallback.getShader(renderable);
    }

    /** Undresses every instance. A {@code ModelBatch} calls this when it is disposed. */
    @Override
    public void dispose() {
        List.copyOf(dressed).forEach(worn -> undress(worn.instance));
        models.clear();
        engine.free();
        fallback.dispose();
    }
}
