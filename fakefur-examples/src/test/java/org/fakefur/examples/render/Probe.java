package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurPresets;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A paintable model, and pictures of how wet each point of it is. */
final class Probe implements AutoCloseable {
    final Model model;
    final FurScene scene = FurScene.create();
    final PaintQueue queue = scene.queue();
    final FluidPainter painter = scene.painter();
    final FurBody body;
    final FurCharacter character;
    final Studio studio;
    private final FurMaterial reader;

    Probe(Model subject) {
        model = subject;
        body = scene.add(FurMeshes.of(model, true));
        character = body.character();
        studio = new Studio(model);
        reader = FurMaterial.builder(FurPresets.DOG)
                .detail(FurDetail.FAR)
                .output(ColorEncoding.LINEAR)
                .hook(
                        FurHook.FINAL_COLOR,
                        "vec4 fakefurFinalColor(vec4 color, FakeFurFragment f) { return vec4(f.worldPosition, 1.0 + f.wetness); }")
                .build();
    }

    /** The model's part, split as its paint UVs are. */
    Mesh split(int part) {
        FurMesh.Part prepared = body.mesh().parts().get(part);
        return model.parts().get(part).mesh().split(prepared.sourceVertices(), prepared.indices());
    }

    /** For each pixel, the position that it shows and 1 plus its wetness, or zeros. */
    float[] see(Camera camera, Matrix4fc[] bones, int size) {
        try (RenderTarget target = new RenderTarget(size, size, GL_RGBA32F, 0)) {
            target.begin(0, 0, 0, 0);
            scene.setCamera(camera.view(), camera.projection());
            reader.bind(0);
            reader.draw(FurMeshes.pose(body, new Matrix4f(), bones));
            reader.unbind();
            return target.readPixels();
        }
    }

    @Override
    public void close() {
        reader.close();

        studio.close();
        scene.close();
    }
}
