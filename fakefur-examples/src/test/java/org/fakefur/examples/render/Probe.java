package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurPresets;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Painting;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurAttribute;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurMaterialBuilder;
import org.joml.Matrix4fc;

/** A paintable model, and pictures of how wet each point of it is. */
final class Probe implements AutoCloseable {
    final Painting painting;
    final Model model;
    final PaintQueue queue = new PaintQueue();
    final FluidPainter painter = FluidPainter.create(queue, 1024);
    final FurCharacter character;
    final Studio studio;

    private final GpuModel gpu;
    private final FurMaterial reader;

    Probe(Model subject) {
        painting = Painting.of(subject);
        model = painting.model();
        character = new FurCharacter(painting.mesh(), queue);
        studio = new Studio(model);
        gpu = new GpuModel(model);

        FurMaterialBuilder builder = FurMaterial.builder(FurPresets.DOG)
                .detail(FurDetail.FAR)
                .output(ColorEncoding.LINEAR)
                .attribute(FurAttribute.PAINT_UV, GpuPart.PAINT_UV_LOCATION)
                .hook(
                        FurHook.FINAL_COLOR,
                        "vec4 fakefurFinalColor(vec4 color, FakeFurFragment f) { return vec4(f.worldPosition, 1.0 + f.wetness); }");
        reader = (gpu.boneCount() > 0 ? builder.skinned(gpu.boneCount()) : builder).build();
    }

    /** For each pixel, the position that it shows and 1 plus its wetness, or zeros. */
    float[] see(Camera camera, Matrix4fc[] bones, int size) {
        try (RenderTarget target = new RenderTarget(size, size, GL_RGBA32F, 0)) {
            target.begin(0, 0, 0, 0);
            if (bones.length > 0) {
                reader.setBones(bones);
            }
            reader.setCamera(camera.view(), camera.projection())
                    .setFluids(painter.mapOf(character))
                    .bind(0);
            glVertexAttrib4f(5, 0, 0, 0, 0);
            gpu.parts().forEach(part -> part.draw(1));
            reader.unbind();
            return target.readPixels();
        }
    }

    @Override
    public void close() {
        reader.close();
        gpu.close();
        studio.close();
        painter.close();
    }
}
