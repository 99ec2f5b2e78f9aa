package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.mesh.internal.BodyAxes;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A prepared mesh with the groom that is on it. Strokes come after all preparation, so they are quick, and leave the paint mesh as it is. Immutable. */
public final class BrushedMesh {
    /** What a groom needs of a mesh's settings. */
    private record Stance(Vector3fc forward, Vector3fc up, Matrix4fc bodyFromMesh, boolean trimmed) {}

    private record Fitted(GroomData groom, BoxedSkin skin, Matrix4fc boxFromShape) {}

    public final PreparedMesh mesh;

    private final Stance stance;
    /** Null until it has a groom or a stroke. */
    private final @Nullable Fitted fitted;

    private BrushedMesh(PreparedMesh mesh, Stance stance, @Nullable Fitted fitted) {
        this.mesh = mesh;
        this.stance = stance;
        this.fitted = fitted;
    }

    public static BrushedMesh of(PreparedMesh mesh, MeshSettings settings) {
        Vector3f forward = Triples.unit(new Vector3f(settings.forward));
        Vector3f up = Triples.unit(new Vector3f(settings.up));
        Matrix4f bodyFromMesh = new BodyAxes(new Vector3d(forward), new Vector3d(up)).bodyFromMesh();
        if (!settings.standingBones.isEmpty()) {
            bodyFromMesh.mul(settings.standingBones.get(mesh.mainBone()));
        }
        BrushedMesh plain = new BrushedMesh(mesh, new Stance(forward, up, bodyFromMesh, settings.trims), null);
        GroomData groom = settings.groom;
        return groom == null
                ? plain
                : plain.brushed(plain.fit(groom.withStrokes(List.of()), plain.skin()), groom.strokes());
    }

    public float metersPerUnit() {
        return fitted == null
                ? 1
                : fitted.groom.length() / (fitted.skin.longestSide * ShapeFit.scaleOf(fitted.boxFromShape));
    }

    public GroomData groom() {
        return fitted().groom.withTrimming(stance.trimmed);
    }

    /** The strokes are on the mesh at rest. */
    public BrushedMesh with(List<Stroke> strokes) {
        Fitted own = fitted();
        Matrix4f shapeFromMesh = own.boxFromShape.invertAffine(new Matrix4f()).mul(own.skin.boxFromMesh);
        return brushed(
                own,
                strokes.stream()
                        .map(stroke -> stroke.moved(
                                Shape.rounded(Triples.changed(stroke.points(), shapeFromMesh::transformPosition)),
                                ShapeFit.scaleOf(shapeFromMesh)))
                        .toList());
    }

    /** The strokes are in the shape's space. */
    private BrushedMesh brushed(Fitted own, List<Stroke> strokes) {
        List<Stroke> all = new ArrayList<>(own.groom.strokes());
        all.addAll(strokes);
        GroomData groom = own.groom.withStrokes(List.copyOf(all));
        PreparedMesh brushed = mesh;
        for (Stroke stroke : strokes) {
            brushed = Brushing.apply(brushed, stroke, new Dabs(stroke, groom.shape(), own.skin, own.boxFromShape));
        }
        return new BrushedMesh(brushed, stance, new Fitted(groom, own.skin, own.boxFromShape));
    }

    private Fitted fitted() {
        if (fitted != null) {
            return fitted;
        }
        BoxedSkin skin = skin();
        Matrix4f bodyAxes = new BodyAxes(new Vector3d(stance.forward), new Vector3d(stance.up)).bodyFromMesh();
        return fit(
                new GroomData(
                        "the groom of " + mesh.name(),
                        stance.forward,
                        bodyAxes.transpose().transformDirection(new Vector3f(0, 1, 0)),
                        Math.max(0.001f, Math.min(skin.longestSide, 1000)),
                        stance.trimmed,
                        FurParameters.builder().build(),
                        Shape.of(skin),
                        List.of()),
                skin);
    }

    private Fitted fit(GroomData groom, BoxedSkin skin) {
        return new Fitted(groom, skin, ShapeFit.of(groom, skin, mesh.name()));
    }

    private BoxedSkin skin() {
        return new BoxedSkin(mesh.name(), mesh.parts(), stance.bodyFromMesh);
    }
}
