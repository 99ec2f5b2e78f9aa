package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Triples;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A stroke's points and their mirror images, dropped onto the skin of one mesh at rest. For one thread. */
final class Dabs {
    /** {@code heading} is the way that the stroke went, or zero. */
    record Dab(Vector3fc place, Vector3fc normal, Vector3fc heading) {}

    /** Chosen, as a share of the length: a point that is further than this and its radius from any skin was on a part that this mesh lacks. */
    private static final float FURTHEST = 0.03f;

    /** The points on each side of one that its heading is taken over, since a hand shakes. */
    private static final int STEADYING = 2;

    // Both in the mesh's units.
    final float radius;
    final float bodyLength;

    private final List<Dab> dabs = new ArrayList<>();
    private final PointTree tree;
    private final Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);

    Dabs(Stroke stroke, Shape shape, BoxedSkin skin, Matrix4fc boxFromShape) {
        bodyLength = ShapeFit.scaleOf(boxFromShape) / ShapeFit.scaleOf(skin.boxFromMesh);
        radius = stroke.radius() * bodyLength;
        drop(stroke, skin, boxFromShape);
        if (stroke.mirrored()) {
            drop(
                    stroke,
                    skin,
                    new Matrix4f(boxFromShape)
                            .translate(2 * shape.middle(), 0, 0)
                            .scale(-1, 1, 1));
        }
        float[] places = new float[3 * dabs.size()];
        for (int i = 0; i < dabs.size(); i++) {
            Triples.put(dabs.get(i).place, places, i);
            least.min(dabs.get(i).place);
            most.max(dabs.get(i).place);
        }
        tree = new PointTree(places);
    }

    /** The nearest, if it is within reach. */
    @Nullable
    Dab near(Vector3fc place, float reach) {
        for (int axis = 0; axis < 3; axis++) {
            if (!(place.get(axis) > least.get(axis) - reach && place.get(axis) < most.get(axis) + reach)) {
                return null;
            }
        }
        Dab nearest = dabs.get(tree.nearest(place, 1, any -> true)[0]);
        return nearest.place.distance(place) < reach ? nearest : null;
    }

    private void drop(Stroke stroke, BoxedSkin skin, Matrix4fc boxFromStroke) {
        Matrix4f meshFromBox = skin.boxFromMesh.invertAffine(new Matrix4f());
        // The boxed triangles are wound the other way if the standing pose mirrors them.
        Matrix3f normalMatrix = meshFromBox.normal(new Matrix3f()).scale(Math.signum(meshFromBox.determinant3x3()));
        float[] path = Triples.changed(stroke.points(), boxFromStroke::transformPosition);
        int last = path.length / 3 - 1;
        Vector3f point = new Vector3f();
        for (int i = 0; i <= last; i++) {
            BoxedSkin.Nearest nearest = skin.nearest(Triples.get(path, i, point));
            if (nearest.distance() < Math.max(FURTHEST, stroke.radius())) {
                Vector3f heading = Triples.get(path, Math.min(i + STEADYING, last), new Vector3f())
                        .sub(Triples.get(path, Math.max(i - STEADYING, 0), point));
                dabs.add(new Dab(
                        nearest.place().mulPosition(meshFromBox, new Vector3f()),
                        Triples.unit(nearest.normal().mul(normalMatrix, new Vector3f())),
                        Triples.unit(heading.mulDirection(meshFromBox))));
            }
        }
    }
}
