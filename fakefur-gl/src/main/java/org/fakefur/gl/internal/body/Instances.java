package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.CoatUniforms;
import org.fakefur.gl.internal.paint.SampleBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** The bodies of one instanced draw, as material/instances.glsl reads them. It allocates only to grow. */
final class Instances {
    private static final int HEADER_VEC4S = 3;

    private final Records records;
    private final int mostVec4s = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE);
    private final Vector3f restScale = new Vector3f();
    private final Matrix4f offsetFromModel = new Matrix4f();
    private final Matrix4f bone = new Matrix4f();
    private FloatBuffer data = BufferUtils.createFloatBuffer(0);
    private @Nullable SampleBuffer samples;
    private int boneCount;
    private int sampleCount;

    Instances(GlStateGuard guard) {
        records = new Records(guard);
    }

    /** How many bodies of a mesh fit in one draw. */
    int most(BodyState body) {
        return mostVec4s / vec4s(body.boneCount());
    }

    /** They share a mesh, and their {@code soil}. */
    void upload(List<Sighting> batch, CoatUniforms coat, Vector3dc eye) {
        Sighting first = batch.get(0);
        boneCount = first.body().boneCount();
        samples = first.soil > 0 ? Objects.requireNonNull(first.paint).painter.samples : null;
        sampleCount = samples == null ? 0 : Opener.open(first.body().character()).surface.samples.count;
        int floats = 4 * vec4s(boneCount) * batch.size();
        if (data.capacity() < floats) {
            data = BufferUtils.createFloatBuffer(floats + floats / 2);
        }
        for (int i = 0; samples != null && i < batch.size(); i++) {
            samples.reserve(Objects.requireNonNull(batch.get(i).paint));
        }
        data.clear();
        for (int i = 0; i < batch.size(); i++) {
            put(batch.get(i), coat, eye);
        }
        Buffers.fill(records.buffer, data.flip());
    }

    void bind(ShaderProgram program, TextureUnits units) {
        records.bind(program, Uniform.BONES, units);
        glUniform1i(program.location(Uniform.LAST_BONE), boneCount);
        if (samples != null) {
            samples.bind(program, units);
            glUniform1i(program.location(Uniform.SAMPLE_COUNT), sampleCount);
        }
    }

    void delete() {
        records.delete();
    }

    private static int vec4s(int bones) {
        return HEADER_VEC4S + 3 * (bones + 1);
    }

    private void put(Sighting one, CoatUniforms coat, Vector3dc eye) {
        BodyState body = one.body();
        put(body.tint, coat.wetnessOn(body.wetness));
        put(body.model.restScale(restScale), coat.dryingOn(body.wetness));
        if (samples != null && one.paint != null) {
            float owed = samples.update(one.paint);
            data.put((float) one.paint.samples.firstTexel()).put(owed).put(0).put(0);
        } else {
            data.put(0).put(0).put(0).put(0);
        }
        Matrix4fc model = body.model.model();
        offsetFromModel
                .set(model)
                .setTranslation((float) (model.m30() - eye.x()), (float) (model.m31() - eye.y()), (float)
                        (model.m32() - eye.z()));
        for (int index = 0; body.rows != null && index < boneCount; index++) {
            put(offsetFromModel.mulAffine(body.rows.load(index, bone), bone));
        }
        put(offsetFromModel);
    }

    private void put(Vector3fc vector, float w) {
        data.put(vector.x()).put(vector.y()).put(vector.z()).put(w);
    }

    private void put(Matrix4f m) {
        data.put(m.m00()).put(m.m10()).put(m.m20()).put(m.m30());
        data.put(m.m01()).put(m.m11()).put(m.m21()).put(m.m31());
        data.put(m.m02()).put(m.m12()).put(m.m22()).put(m.m32());
    }
}
