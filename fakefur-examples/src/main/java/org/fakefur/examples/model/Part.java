package org.fakefur.examples.model;

/**
 * What one draw call shows.
 *
 * @param material its name in the model's file, or empty
 * @param combs three floats for each vertex, or empty
 * @param trims two floats for each vertex, or empty
 * @param paintUvs two floats for each vertex, or empty
 */
public record Part(Mesh mesh, Surface surface, String material, float[] combs, float[] trims, float[] paintUvs) {
    public Part(Mesh mesh, Surface surface) {
        this(mesh, surface, "");
    }

    public Part(Mesh mesh, Surface surface, String material) {
        this(mesh, surface, material, new float[0], new float[0], new float[0]);
    }
}
