package org.fakefur.examples.model;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * What one draw call shows.
 *
 * @param name those of its material and its object in the model's file, or empty
 * @param colors three linear floats for each vertex, or empty
 * @param tangents four floats for each vertex, with the handedness last, or empty
 */
public record Part(Mesh mesh, Surface surface, String name, float[] colors, float[] tangents, List<Morph> morphs) {
    /**
     * A morph target.
     *
     * @param weight its place among {@link Skeleton#morphWeights}
     * @param offsets three floats for each vertex
     */
    public record Morph(int weight, float[] offsets) {}

    public Part(Mesh mesh, Surface surface) {
        this(mesh, surface, "");
    }

    public Part(Mesh mesh, Surface surface, String name) {
        this(mesh, surface, name, new float[0], new float[0], List.of());
    }

    /** With another mesh of the same vertices. */
    public Part withMesh(Mesh other) {
        return new Part(other, surface, name, colors, tangents, morphs);
    }

    public Part withSurface(Surface other) {
        return new Part(mesh, other, name, colors, tangents, morphs);
    }

    public Part withoutColors() {
        return new Part(mesh, surface, name, new float[0], tangents, morphs);
    }

    /** This part with a transform baked in. */
    public Part transformed(Matrix4fc transform) {
        float[] turned = directions(tangents, 4, transform);
        float handedness = Math.signum(transform.determinant3x3());
        for (int at = 3; at < turned.length; at += 4) {
            turned[at] *= handedness;
        }
        List<Morph> moved = morphs.stream()
                .map(morph -> new Morph(morph.weight(), directions(morph.offsets(), 3, transform)))
                .toList();
        return new Part(mesh.transformed(transform), surface, name, colors, turned, moved);
    }

    /** The mesh with its vertices moved by these weights. With none, it is as it is. */
    public Mesh morphed(float[] weights) {
        if (weights.length == 0 || morphs.isEmpty()) {
            return mesh;
        }
        float[] positions = mesh.positions().clone();
        for (Morph morph : morphs) {
            for (int i = 0; i < positions.length; i++) {
                positions[i] += weights[morph.weight()] * morph.offsets()[i];
            }
        }
        return new Mesh(positions, mesh.normals(), mesh.uvs(), mesh.joints(), mesh.weights(), mesh.indices());
    }

    private static float[] directions(float[] packed, int width, Matrix4fc transform) {
        float[] turned = packed.clone();
        Vector3f direction = new Vector3f();
        for (int at = 0; at < packed.length; at += width) {
            transform.transformDirection(packed[at], packed[at + 1], packed[at + 2], direction);
            turned[at] = direction.x;
            turned[at + 1] = direction.y;
            turned[at + 2] = direction.z;
        }
        return turned;
    }
}
