package org.fakefur.examples.animals;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Vectors;
import org.fakefur.examples.sculpt.Shape;
import org.fakefur.examples.sculpt.Shell;
import org.fakefur.examples.sculpt.SurfaceNets;
import org.joml.Vector3f;

/** An animal's skinned, unwrapped mesh, with what the painters need to know at each vertex. */
record AnimalMesh(Mesh mesh, float[] regions, float[] comb, float[] occlusion) {
    private static final int BODY_TRIANGLES = 24_000;
    private static final int EAR_TRIANGLES = 3_200;
    private static final int EYE_TRIANGLES = 700;

    static AnimalMesh generate(Breed breed, Rig rig) {
        Head head = breed.head();
        Anatomy anatomy = new Anatomy(breed.build(), head);
        double cell = 0.34 * head.scale();
        List<Skin> skins = List.of(
                new Skin(shell(anatomy.body, cell, 0, BODY_TRIANGLES, head), anatomy.body, null, anatomy, breed, rig),
                new Skin(
                        shell(anatomy.ears, 0.6 * cell, 8, EAR_TRIANGLES, head),
                        anatomy.ears,
                        Region.EAR,
                        anatomy,
                        breed,
                        rig),
                new Skin(
                        shell(anatomy.eyes, 0.4 * cell, 0, EYE_TRIANGLES, head),
                        anatomy.eyes,
                        Region.EYE,
                        anatomy,
                        breed,
                        rig));

        IntStream.Builder indices = IntStream.builder();
        int first = 0;
        for (Skin skin : skins) {
            for (int index : skin.shell.indices()) {
                indices.add(first + index);
            }
            first += skin.shell.vertexCount();
        }
        float[] positions = join(skins, skin -> skin.shell.positions());
        float[] forTexels = headEnlarged(positions, head);
        // The eyes come last, and need the finest texels of all.
        for (int i = forTexels.length - skins.get(2).shell.positions().length; i < forTexels.length; i++) {
            forTexels[i] *= 2;
        }
        UvAtlas atlas = UvAtlas.unwrap(forTexels, indices.build().toArray(), MapBaker.DATA_SIZE, 3);

        int[] joints = new int[4 * first];
        float[] weights = new float[joints.length];
        keepStrongestFour(join(skins, skin -> skin.weights), rig.size(), joints, weights);
        Mesh mesh = new Mesh(
                atlas.remap(positions),
                atlas.remap(join(skins, skin -> skin.normals)),
                atlas.uvs(),
                atlas.remap(joints),
                atlas.remap(weights),
                atlas.indices());
        return new AnimalMesh(
                mesh,
                atlas.remap(join(skins, skin -> skin.regions)),
                atlas.remap(join(skins, skin -> skin.comb)),
                atlas.remap(join(skins, skin -> skin.occlusion)));
    }

    private static Shell shell(Shape solid, double cell, int smoothing, int triangles, Head head) {
        Shell fine = SurfaceNets.mesh(solid, cell);
        fine.spread(fine.positions(), smoothing);
        return fine.simplified(headEnlarged(fine.positions(), head), triangles);
    }

    /** People look at the face, so it gets more triangles and texels than its size would earn. */
    private static float[] headEnlarged(float[] positions, Head head) {
        Vector3f face = new Vector3f(0, 0, 8).mulPosition(head.frame());
        float reach = 11 * head.scale();
        float[] enlarged = new float[positions.length];
        Vector3f offset = new Vector3f();
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            float distance = Vectors.get(positions, vertex, offset).sub(face).length() / reach;
            Vectors.put(offset.mul(1 + 1.3f / (float) Math.sqrt(1 + distance * distance)), enlarged, vertex);
        }
        return enlarged;
    }

    private static void keepStrongestFour(float[] all, int jointCount, int[] joints, float[] weights) {
        for (int vertex = 0; vertex < joints.length / 4; vertex++) {
            int first = vertex * jointCount;
            float total = 0;
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                for (int joint = 0; joint < jointCount; joint++) {
                    joints[slot] = all[first + joint] > all[first + joints[slot]] ? joint : joints[slot];
                }
                weights[slot] = all[first + joints[slot]];
                total += weights[slot];
                all[first + joints[slot]] = 0;
            }
            for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                weights[slot] /= total;
            }
        }
    }

    private static float[] join(List<Skin> skins, Function<Skin, float[]> attribute) {
        FloatBuffer all = FloatBuffer.allocate(
                skins.stream().map(attribute).mapToInt(values -> values.length).sum());
        skins.stream().map(attribute).forEach(all::put);
        return all.array();
    }
}
