package org.fakefur.examples.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintMeshBuilder;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.gl.FurMaterial;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A model made ready for fluids: its parts rebuilt over the paint atlas, if it needed one. */
public record Painting(Model model, PaintMesh mesh) {
    public static Painting of(Model model) {
        PaintMeshBuilder builder = PaintMesh.builder(model.name().replaceFirst(".*[/\\\\]", ""));
        List<String> bones = new ArrayList<>(model.skeleton().boneNames());
        // Parts that no bone moves need one that stays still.
        boolean hasStillParts =
                model.parts().stream().anyMatch(part -> !part.mesh().isSkinned());
        if (hasStillParts && bones.size() < FurMaterial.MAX_BONES) {
            bones.add("body");
        }
        for (Part part : model.parts()) {
            Mesh mesh = part.mesh();
            builder.addPart(mesh.positions(), mesh.normals(), mesh.indices());
            if (mesh.uvs().length > 0) {
                builder.uvs(mesh.uvs());
            }
            int[] joints = mesh.isSkinned()
                    ? mesh.joints()
                    : IntStream.range(0, 4 * mesh.vertexCount())
                            .map(unused -> bones.size() - 1)
                            .toArray();
            float[] even = new float[joints.length];
            Arrays.fill(even, 1);
            builder.skin(joints, mesh.isSkinned() ? mesh.weights() : even);
        }
        PaintMesh paintMesh;
        try {
            paintMesh = builder.bones(bones).build();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(model.name(), "cannot take fluids: " + e.getMessage());
        }
        Iterator<UvAtlas> layouts = IntStream.range(0, model.parts().size())
                .mapToObj(paintMesh::layout)
                .iterator();
        return new Painting(model.withParts(part -> remapped(part, layouts.next())), paintMesh);
    }

    /** Gives a character a pose of the model. */
    public void pose(FurCharacter character, Matrix4fc place, Matrix4fc[] bones) {
        Matrix4fc[] all = Arrays.copyOf(bones, mesh.boneNames().size());
        Arrays.fill(all, bones.length, all.length, new Matrix4f());
        character.setPose(place, all);
    }

    /** Where a ray first meets the posed triangles, as a host's own physics would find it; or null. */
    public @Nullable Spot aim(FurCharacter character, Matrix4fc[] bones, Vector3fc origin, Vector3fc direction) {
        float nearest = Float.POSITIVE_INFINITY;
        for (Part part : model.parts()) {
            float[] points = part.mesh().posedPositions(bones);
            int[] indices = part.mesh().indices();
            Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
            for (int i = 0; i < indices.length; i += 3) {
                float distance = Intersectionf.intersectRayTriangle(
                        origin,
                        direction,
                        Vectors.get(points, indices[i], corners[0]),
                        Vectors.get(points, indices[i + 1], corners[1]),
                        Vectors.get(points, indices[i + 2], corners[2]),
                        1e-20f);
                nearest = distance >= 0 ? Math.min(nearest, distance) : nearest;
            }
        }
        pose(character, new Matrix4f(), bones);
        return Float.isFinite(nearest)
                ? character.locate(origin.fma(nearest, direction, new Vector3f()), direction)
                : null;
    }

    private static Part remapped(Part part, UvAtlas layout) {
        Mesh mesh = part.mesh();
        return new Part(
                new Mesh(
                        layout.remap(mesh.positions()),
                        layout.remap(mesh.normals()),
                        layout.remap(mesh.uvs()),
                        layout.remap(mesh.joints()),
                        layout.remap(mesh.weights()),
                        layout.indices()),
                part.surface(),
                part.material(),
                layout.remap(part.combs()),
                layout.remap(part.trims()),
                layout.uvs());
    }
}
