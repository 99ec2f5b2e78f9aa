package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.Stream;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Sources;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;

/** One light's shadow: a single map, or an engine's cascades. */
public final class Shadows {
    public static final int MOST_MAPS = 6;

    /** Its place among the lights, or -1. */
    public int light = -1;
    /** 0 for no shadow. */
    public int mapCount;

    public boolean cascaded;
    /** As {@link Switch#PACKED_SHADOW}. */
    public boolean packed;

    public float strength = 1;
    /** The share of the coat's height from which the maps are read. */
    public float lift = 1;

    public final int[] textures = new int[MOST_MAPS];

    private final Matrix4f[] clipFromWorld =
            Stream.generate(Matrix4f::new).limit(MOST_MAPS).toArray(Matrix4f[]::new);
    private final Matrix4d mapFromOffset = new Matrix4d();
    private final Matrix4d scratch = new Matrix4d();
    private final float[] matrix = new float[16];
    private final float[] matrices = new float[16 * MOST_MAPS];
    private final int[] unitsOfMaps = new int[MOST_MAPS];

    public void set(int lightIndex, int map, Matrix4fc viewProjection) {
        Checks.inRange("the shadow's light", lightIndex, -1, Sources.MAX_LIGHTS - 1);
        Checks.finite("the light's matrix", viewProjection);
        light = lightIndex;
        clipFromWorld[map].set(viewProjection);
    }

    /** {@code coatHeight} is in scene units. */
    public void upload(ShaderProgram program, Vector3dc eye, float coatHeight) {
        for (int map = 0; map < mapCount; map++) {
            mapFromOffset
                    .translation(0.5, 0.5, 0.5)
                    .scale(0.5)
                    .mul(scratch.set(clipFromWorld[map]))
                    .translate(eye)
                    .get(matrices, 16 * map);
        }
        System.arraycopy(matrices, 0, matrix, 0, matrix.length);
        glUniformMatrix4fv(program.location(Uniform.SHADOW_FROM_OFFSET), false, cascaded ? matrices : matrix);
        glUniform1i(program.location(Uniform.SHADOW_LIGHT), light);
        glUniform2f(program.location(Uniform.SHADOW_SETTINGS), lift * coatHeight, strength);
    }

    public void bind(ShaderProgram program, TextureUnits units, int comparingSampler) {
        if (cascaded && program.location(Uniform.SHADOW_MAP) >= 0) {
            for (int map = 0; map < mapCount; map++) {
                unitsOfMaps[map] = units.bind(GL_TEXTURE_2D, textures[map], packed ? 0 : comparingSampler);
            }
            glUniform1iv(program.location(Uniform.SHADOW_MAP), unitsOfMaps);
        } else {
            units.bind(program, Uniform.SHADOW_MAP, GL_TEXTURE_2D, textures[0], packed ? 0 : comparingSampler);
        }
    }
}
