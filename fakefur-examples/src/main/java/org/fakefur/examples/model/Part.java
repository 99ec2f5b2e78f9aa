package org.fakefur.examples.model;

/** What one draw call shows. {@code combs} has three floats for each vertex, or is empty. */
public record Part(Mesh mesh, Surface surface, float[] combs) {
    public Part(Mesh mesh, Surface surface) {
        this(mesh, surface, new float[0]);
    }
}
