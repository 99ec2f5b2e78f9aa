package org.fakefur.gl.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Mesh;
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
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.Cut;
import org.fakefur.gl.engine.internal.Outfit;
import org.fakefur.gl.engine.internal.Pelt;
import org.fakefur.gl.engine.internal.Tailor;
import org.fakefur.gl.engine.internal.Wardrobe;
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
    private record Key(Model model, Cut cut, List<String> parts) {}

    private record Shared(Outfit outfit, List<Mesh> meshes) {}

    private final ShaderProvider fallback;
    private final Wardrobe wardrobe = new Wardrobe();
    private final FurShader shader = new FurShader();
    private final LiquidDraw drops = new LiquidDraw();
    private final Map<Key, Shared> outfits = new HashMap<>();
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
     * Gives an instance's parts new meshes and materials; its model stays as it is. That takes about a second for 30,000 triangles, but
     * only once for each model and equal dressing; those meshes are kept until it is disposed.
     *
     * @throws IllegalArgumentException if it cannot be dressed, with what to change; the instance is then as it was
     */
    public WornFur dress(ModelInstance instance, Dressing dressing) {
        Cut cut = Opener.open(dressing);
        instance.calculateTransforms();
        List<DressedInstance.Part> all = DressedInstance.partsOf(instance);
        List<DressedInstance.Part> chosen =
                all.stream().filter(part -> cut.covers(part.materialName())).toList();
        if (all.stream().anyMatch(part -> part.part().material.has(CoatAttribute.Type))) {
            throw new IllegalArgumentException("this instance has fur already; make a new one from its model");
        }
        if (chosen.isEmpty()) {
            throw Outfit.nothingToDress(
                    "the instance",
                    all.stream()
                            .map(DressedInstance.Part::materialName)
                            .distinct()
                            .toList());
        }
        List<String> names = chosen.stream()
                .map(part -> part.node().id + "/" + part.part().meshPart.id)
                .toList();
        Shared shared = outfits.computeIfAbsent(new Key(instance.model, cut, names), unused -> fit(chosen, cut));
        DressedInstance worn =
                new DressedInstance(instance, chosen, shared.meshes(), new Pelt(shared.outfit(), wardrobe));
        dressed.add(worn);
        return worn.fur;
    }

    /** Gives an instance its own meshes and materials back, and frees its paint. Call it for one that leaves the game. */
    public void undress(ModelInstance instance) {
        dressed.removeIf(worn -> worn.undressIf(instance));
    }

    /** Follows every dressed instance's pose, dries it by 0 or more seconds, and paints the waiting hits. Call it outside a batch. */
    public void update(double seconds) {
        Checks.step(seconds);
        for (int i = 0; i < dressed.size(); i++) {
            dressed.get(i).pelt.update(seconds);
        }
        wardrobe.paint();
    }

    /** Draws a liquid, lit and fogged by the environment, after the batch has ended. Advance the liquid yourself, after {@link #update}. */
    public void draw(Liquid liquid, Camera camera, @Nullable Environment environment) {
        drops.draw(liquid, camera, environment, wardrobe);
    }

    /** The painter of {@link #queue}, for the maps of props of your own. Do not close it, or make another on that queue. */
    public FluidPainter painter() {
        return wardrobe.painter();
    }

    /** The hits of all its instances, for their counts, and for props of your own. */
    public PaintQueue queue() {
        return wardrobe.queue;
    }

    @Override
    public Shader getShader(Renderable renderable) {
        return shader.canRender(renderable) ? shader : fallback.getShader(renderable);
    }

    /** Undresses every instance. A {@code ModelBatch} calls this when it is disposed. */
    @Override
    public void dispose() {
        List.copyOf(dressed).forEach(worn -> undress(worn.instance));
        outfits.values().forEach(shared -> shared.meshes().forEach(Mesh::dispose));
        outfits.clear();
        shader.dispose();
        wardrobe.free();
        fallback.dispose();
    }

    private static Shared fit(List<DressedInstance.Part> parts, Cut cut) {
        List<PartMesh> read = parts.stream().map(PartMesh::new).toList();
        Outfit outfit = Tailor.fit(
                Objects.requireNonNullElse(parts.get(0).node().id, "model"),
                read.stream().map(PartMesh::patch).toList(),
                cut);
        IntStream.range(0, read.size())
                .forEach(i -> read.get(i).checkSize(outfit.patches().get(i)));
        return new Shared(
                outfit,
                IntStream.range(0, read.size())
                        .mapToObj(i -> read.get(i).rebuilt(outfit.patches().get(i)))
                        .toList());
    }
}
