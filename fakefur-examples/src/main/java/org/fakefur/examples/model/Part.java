package org.fakefur.examples.model;

/**
 * What one draw call shows.
 *
 * @param material its name in the model's file, or empty
 * @param colors three linear floats for each vertex, or empty
 */
public record Part(Mesh mesh, Surface surface, String material, float[] colors) {
    public Part(Mesh mesh, Surface surface) {
        this(mesh, surface, "");
    }

    public Part(Mesh mesh, Surface surface, String material) {
        this(mesh, surface, material, new float[0]);
    }
}
