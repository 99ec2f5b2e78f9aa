package org.fakefur.examples.model;

import org.fakefur.examples.image.Image;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Reads a model's tangent maps into its vertices, since a map would hide what the comb brush does. */
public final class TangentMaps {
    private TangentMaps() {}

    public static boolean areOn(Model model) {
        return model.parts().stream().anyMatch(part -> part.surface().maps().containsKey(FurMap.TANGENT));
    }

    /** A model that is combed as this one is, with no tangent map. */
    public static Model asCombs(Model model) {
        if (!areOn(model)) {
            return model;
        }
        return model.withSurfaces(surface -> surface.withoutMap(FurMap.TANGENT))
                .withStyling(model.styling()
                        .withPartCombs(
                                model.parts().stream().map(TangentMaps::combs).toList()));
    }

    private static float[] combs(Part part) {
        Texture map = part.surface().maps().get(FurMap.TANGENT);
        Mesh mesh = part.mesh();
        if (map == null || mesh.uvs().length == 0) {
            return new float[0];
        }
        float[] combs = new float[mesh.positions().length];
        for (int at = 0; at < mesh.indices().length; at++) {
            int vertex = mesh.indices()[at];
            Vector3f way = texel(map.image(), uv(mesh, vertex));
            if (part.surface().tangentSpace() == TangentSpace.TANGENT) {
                way = fromTangentSpace(mesh, at, way);
            }
            // Mid-grey says nothing.
            if (way.isFinite() && way.lengthSquared() > 1e-3f) {
                Vectors.put(way.normalize(), combs, vertex);
            }
        }
        return combs;
    }

    private static Vector3f fromTangentSpace(Mesh mesh, int at, Vector3f texel) {
        int vertex = mesh.indices()[at];
        int next = mesh.indices()[at / 3 * 3 + (at + 1) % 3];
        int last = mesh.indices()[at / 3 * 3 + (at + 2) % 3];
        Vector3f origin = Vectors.get(mesh.positions(), vertex, new Vector3f());
        Vector2f toNext = uv(mesh, next).sub(uv(mesh, vertex));
        Vector2f toLast = uv(mesh, last).sub(uv(mesh, vertex));
        float handedness = Math.signum(toNext.x * toLast.y - toLast.x * toNext.y);
        Vector3f normal = Vectors.get(mesh.normals(), vertex, new Vector3f());
        Vector3f alongU = Vectors.get(mesh.positions(), next, new Vector3f())
                .sub(origin)
                .mul(toLast.y)
                .fma(
                        -toNext.y,
                        Vectors.get(mesh.positions(), last, new Vector3f()).sub(origin));
        alongU.fma(-alongU.dot(normal), normal).normalize(handedness);
        return normal.cross(alongU, new Vector3f()).mul(handedness * texel.y).fma(texel.x, alongU);
    }

    private static Vector2f uv(Mesh mesh, int vertex) {
        return new Vector2f(mesh.uvs()[2 * vertex], mesh.uvs()[2 * vertex + 1]);
    }

    private static Vector3f texel(Image image, Vector2f uv) {
        int column = Math.floorMod((int) Math.floor(uv.x * image.width()), image.width());
        int row = image.height() - 1 - Math.floorMod((int) Math.floor(uv.y * image.height()), image.height());
        int color = image.pixels()[row * image.width() + column];
        return new Vector3f(color >> 16 & 255, color >> 8 & 255, color & 255)
                .div(127.5f)
                .sub(1, 1, 1);
    }
}
