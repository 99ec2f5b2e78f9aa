package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fakefur.core.body.FurRegion;
import org.fakefur.core.body.internal.BoneBalls;
import org.fakefur.core.body.internal.DistanceField;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.body.internal.PreparedMesh;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.jspecify.annotations.Nullable;

/** One prepared mesh on the GPU. Its hairs, and what long ones lie on, are made when they are first seen. */
final class MeshBuffers {
    /** Weakly, since an engine's models are dropped without being closed. */
    final WeakReference<PreparedMesh> mesh;

    final List<PartBuffers> parts;
    final BoneBalls balls;

    /** Each part's, for the main coat and then for each region. */
    private final List<List<HairBuffers>> layers = Stream.<List<HairBuffers>>generate(ArrayList::new)
            .limit(1 + FurRegion.MAX_PER_MESH)
            .toList();

    private final float[] fieldBox = new float[8];
    private @Nullable Records field;

    MeshBuffers(PreparedMesh mesh) {
        this.mesh = new WeakReference<>(mesh);
        balls = new BoneBalls(mesh);
        try (GlStateGuard guard = new GlStateGuard(true)) {
            parts = mesh.parts().stream()
                    .map(part -> new PartBuffers(part, mesh.morphNames().size(), guard))
                    .toList();
        }
    }

    /** Of a region, or of {@link CoatLayer#MAIN}. */
    List<HairBuffers> hairs(int region) {
        List<HairBuffers> hairs = layers.get(1 + region);
        if (hairs.isEmpty()) {
            PreparedMesh own = Objects.requireNonNull(mesh.get());
            try (GlStateGuard guard = new GlStateGuard(true)) {
                for (HairRoots roots : region == CoatLayer.MAIN ? HairRoots.grow(own) : HairRoots.grow(own, region)) {
                    hairs.add(new HairBuffers(roots, own.morphNames().size(), guard));
                }
            }
        }
        return hairs;
    }

    void prepareField() {
        if (field == null) {
            DistanceField made = new DistanceField(Objects.requireNonNull(mesh.get()));
            try (GlStateGuard guard = new GlStateGuard(true)) {
                field = new Records(guard);
            }
            Buffers.fill(field.buffer, made.texels);
            for (int axis = 0; axis < 3; axis++) {
                fieldBox[axis] = made.corner.get(axis);
                fieldBox[4 + axis] = (float) made.size.get(axis);
            }
            fieldBox[3] = made.spacing;
        }
    }

    void bindField(ShaderProgram program, TextureUnits units) {
        Objects.requireNonNull(field).bind(program, Uniform.FIELD_BUFFER, units);
        glUniform4fv(program.location(Uniform.FIELD_BOX), fieldBox);
    }

    void delete() {
        parts.forEach(PartBuffers::delete);
        layers.forEach(hairs -> hairs.forEach(HairBuffers::delete));
        if (field != null) {
            field.delete();
        }
    }
}
