package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fakefur.gl.internal.material.Pass;
import org.jspecify.annotations.Nullable;

/** Draws each skin as it comes, and all shells at the end, or one part's skin would cover another's fringe. */
final class FurShader implements Shader {
    private final PartDraw draw;
    private final List<Renderable> waiting = new ArrayList<>();
    private @Nullable Camera camera;
    private @Nullable RenderContext context;

    FurShader(PartDraw draw) {
        this.draw = draw;
    }

    @Override
    public void init() {
        // Its programs depend on what it is given, so they are compiled then.
    }

    @Override
    public int compareTo(Shader other) {
        return 0;
    }

    @Override
    public boolean canRender(Renderable renderable) {
        return renderable.material != null && renderable.material.has(CoatAttribute.Type);
    }

    @Override
    public void begin(Camera newCamera, RenderContext newContext) {
        camera = newCamera;
        context = newContext;
        waiting.clear();
    }

    @Override
    public void render(Renderable renderable) {
        if (draw.draw(renderable, Objects.requireNonNull(camera), Objects.requireNonNull(context), Pass.SKIN)) {
            waiting.add(renderable);
        }
    }

    @Override
    public void end() {
        for (int i = 0; i < waiting.size(); i++) {
            draw.draw(waiting.get(i), Objects.requireNonNull(camera), Objects.requireNonNull(context), Pass.SHELLS);
        }
        waiting.clear();
    }

    @Override
    public void dispose() {
        // Its programs are the scene's.
    }
}
