package org.fakefur.gl.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.environment.ShadowMap;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.engine.internal.DressingSettings;
import org.fakefur.gl.engine.internal.EngineModel;
import org.fakefur.gl.engine.internal.EngineScene;
import org.joml.Vector3f;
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
    private final EngineScene engine =
            new EngineScene("call setOpenGLEmulation(GLEmulation.GL30, 3, 3) on the Lwjgl3ApplicationConfiguration");
    private final ClipPlane clipPlane = new ClipPlane(engine.scene);
    private final EnvironmentReader environments;
    private final FurShader shader;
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
     * With another provider for all that has no fur, which is disposed with this one. Given gdx-gltf's {@code PBRShaderProvider}, it lights fur as that does.
     *
     * @throws IllegalStateException if the application does not have OpenGL 3.3
     */
    public FurShaderProvider(ShaderProvider fallback) {
        this.fallback = Objects.requireNonNull(fallback, "fallback");
        if (Gdx.graphics == null) {
            throw new IllegalStateException("the application has not started; make the FurShaderProvider in create()");
        }
        GLVersion version = Gdx.graphics.getGLVersion();
        // On the desktop the engine calls any context OpenGL, even ANGLE's.
        boolean isEs = version.getType() != GLVersion.Type.OpenGL
                || version.getVersionString().startsWith("OpenGL ES");
        if (isEs || Gdx.gl30 == null || !version.isVersionEqualToOrHigher(3, 3)) {
            throw engine.wrongContext(isEs);
        }
        environments = new EnvironmentReader(engine, Gltf.owns(fallback));
        shader = new FurShader(new PartDraw(environments, clipPlane));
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
        clipPlane.begin();
        try {
            engine.draw(liquid);
        } finally {
            clipPlane.end();
        }
    }

    /** Caps the ribbons of real hair on each instance, as {@code FurScene.setHairBudget} does. With 0, instances get shells instead. */
    public FurShaderProvider setHairBudget(int ribbons) {
        engine.scene.setHairBudget(ribbons);
        return this;
    }

    /** Hides fur and liquid behind a plane, as a reflection in water needs; null takes it away. It copies the plane. A batch draws at its {@code end()}, so keep it set until then. */
    public FurShaderProvider setClipPlane(@Nullable Plane plane) {
        clipPlane.set(plane);
        return this;
    }

    /**
     * Gives the environment's shadow map up to five sharper ones, the sharpest first, such as the {@code lights} of gdx-gltf's
     * {@code CascadeShadowMap}; null takes them away. It keeps the array, and reads it at each draw.
     */
    public FurShaderProvider setCascades(@Nullable Array<? extends ShadowMap> cascades) {
        environments.cascades = cascades;
        return this;
    }

    /** Makes the environment's fog grow from one distance to another by a power, as gdx-gltf's {@code FogAttribute} does. By default it grows as libGDX's own does. */
    public FurShaderProvider setFogEquation(float near, float far, float exponent) {
        Checks.finite("the fog's near distance", near);
        Checks.positive("the fog's far distance less its near one", far - near);
        Checks.positive("the fog's exponent", exponent);
        environments.fogCurve = new Vector3f(near, 1 / (far - near), exponent);
        return this;
    }

    /** Says how fur and liquid are stored: as sRGB, the default, or linear for a target that is gamma-corrected later. */
    public FurShaderProvider setOutput(ColorEncoding encoding) {
        engine.encodesOutput = Objects.requireNonNull(encoding, "encoding") == ColorEncoding.SRGB;
        return this;
    }

    /** The painter of {@link #queue}, for the maps of props of your own. Do not close it, or make another on that queue. */
    public FluidPainter painter() {
        return engine.painter();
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
