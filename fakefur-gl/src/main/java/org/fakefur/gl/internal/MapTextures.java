package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector3ic;
import org.joml.Vector4fc;

/** A fluid map's texture and its far grid, both 0 while there is no paint. */
public final class MapTextures {
    /** A corner and cells in a unit, then the numbers of cells. */
    private final float[] farBox = {0, 0, 0, 0, 1, 1, 1, 0};

    private int map;
    private int far;
    private int generation;

    public void adopt(int newMap, int newFar, Vector4fc box, Vector3ic cells) {
        map = newMap;
        far = newFar;
        generation++;
        for (int i = 0; i < 7; i++) {
            farBox[i] = i < 4 ? box.get(i) : (float) cells.get(i - 4);
        }
    }

    public void delete() {
        glDeleteTextures(new int[] {map, far});
        map = 0;
        far = 0;
        generation++;
    }

    public int map() {
        return map;
    }

    public int far() {
        return far;
    }

    /** It changes with the textures, even where GL reuses their names. */
    public int generation() {
        return generation;
    }

    public void upload(Locations program, int mapUnit, int farUnit, float owedDrying) {
        glUniform1i(program.location(Uniform.FLUID_MAP), mapUnit);
        glUniform1i(program.location(Uniform.FAR_FLUID_MAP), farUnit);
        glUniform4fv(program.location(Uniform.FAR_BOX), farBox);
        glUniform2f(program.location(Uniform.FLUID_STATE), map == 0 ? 0 : 1, owedDrying);
    }
}
