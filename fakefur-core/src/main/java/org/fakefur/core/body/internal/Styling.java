package org.fakefur.core.body.internal;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.fakefur.core.mesh.Groom;
import org.fakefur.core.mesh.Trim;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Grooms and trims all parts as one animal: automatically, then by the host's changes, and last by the arrays that parts bring. */
final class Styling {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");

    private final MeshSettings settings;
    private final JoinedParts body;
    private final int[] indices;
    private final Vector3fc forward;
    private final Vector3fc up;

    Styling(MeshSettings settings, JoinedParts body, int[] outwardIndices, Matrix4fc standing) {
        this.settings = settings;
        this.body = body;
        indices = outwardIndices;
        Matrix4f meshFromModel = standing.invert(new Matrix4f());
        forward = meshFromModel.transformDirection(settings.forward, new Vector3f());
        up = meshFromModel.transformDirection(settings.up, new Vector3f());
    }

    /** Zero where the material's own comb is to count. */
    float[] combs() {
        float[] combs = new float[3 * body.vertexCount()];
        if (settings.grooms) {
            Groom groom = new Groom(body.positions, indices)
                    .axes(forward, up)
                    .skeleton(settings.jointPositions, settings.jointParents);
            settings.groomChanges.forEach(change -> change.accept(groom));
            combs = groom.toArray();
        }
        return body.overlay(combs, 3, part -> part.get(VertexData.COMBS));
    }

    float[] trims() {
        Trim trim = new Trim(body.positions, indices);
        if (settings.trims) {
            trim.shortenLikeAnAnimal(forward, up).bareSmallPieces();
            bare(trim, Trim::isUsuallyBare, true);
        }
        settings.bareNames.forEach(names -> bare(trim, names, false));
        for (int part = 0; part < settings.parts.size(); part++) {
            if (settings.parts.get(part).leftToHost) {
                trim.bareVertices(body.first(part), settings.parts.get(part).vertexCount());
            }
        }
        settings.trimChanges.forEach(change -> change.accept(trim));
        float[] trims = trim.toArray();
        if (settings.trims) {
            growBareRegions(trims);
        }
        return body.overlay(trims, 2, part -> part.get(VertexData.TRIMS));
    }

    // A region with no hair at all shows that the guess was wrong, as for a tuft that is a small piece. One that merely
    // takes in an eye does not.
    private void growBareRegions(float[] trims) {
        float[] regions = body.join(VertexData.REGIONS);
        for (int region = 0; region < settings.regionNames.size(); region++) {
            int channel = region;
            int[] inside = IntStream.range(0, body.vertexCount())
                    .filter(vertex -> regions[VertexData.REGIONS.width * vertex + channel] > 0)
                    .toArray();
            if (Arrays.stream(inside).allMatch(vertex -> trims[2 * vertex + 1] == 0)) {
                Arrays.stream(inside).forEach(vertex -> trims[2 * vertex + 1] = 1);
            }
        }
    }

    private void bare(Trim trim, Predicate<String> names, boolean guessing) {
        int[] bones = IntStream.range(0, settings.boneNames.size())
                .filter(bone -> names.test(settings.boneNames.get(bone)))
                .toArray();
        // A name that most bones share is the character's own.
        if (bones.length > 0 && !(guessing && 2 * bones.length > settings.boneNames.size())) {
            trim.bareBones(body.joints(), body.join(VertexData.WEIGHTS), bones);
        }
        double[] areas = settings.parts.stream().mapToDouble(Styling::area).toArray();
        double total = Arrays.stream(areas).sum();
        for (int part = 0; part < settings.parts.size(); part++) {
            int count = settings.parts.get(part).vertexCount();
            if (names.test(settings.parts.get(part).name)
                    && !(guessing && areas[part] > largestBareShare(settings.parts.get(part).name) * total)) {
                trim.bareVertices(body.first(part), count);
            }
        }
    }

    // A part with more of the skin is the coat, whatever it is called. "Collar" is surer than "Head_and_eyes".
    private static double largestBareShare(String name) {
        return WORD.matcher(name).results().allMatch(word -> Trim.isUsuallyBare(word.group())) ? 0.5 : 0.25;
    }

    private static double area(PartData part) {
        float[] positions = part.get(VertexData.POSITIONS);
        Vector3f corner = new Vector3f();
        Vector3f one = new Vector3f();
        Vector3f other = new Vector3f();
        double area = 0;
        for (int at = 0; at < part.indices.length; at += 3) {
            Triples.get(positions, part.indices[at], corner);
            Triples.get(positions, part.indices[at + 1], one).sub(corner);
            area += one.cross(Triples.get(positions, part.indices[at + 2], other)
                                    .sub(corner))
                            .length()
                    / 2;
        }
        return area;
    }
}
