package org.fakefur.gl.internal.body;

import java.util.List;
import java.util.Objects;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.gl.internal.material.PackedCoat;
import org.fakefur.gl.internal.shader.Sources;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The hairs of one coat on the body that is being drawn: the main one's, or a region's. */
final class CoatLayer {
    static final int MAIN = -1;

    /** The length of hair, in pixels, below which none is drawn. cover.glsl fades it in from there. Long hair makes the outline, so it stays. */
    private static final float SHORTEST_PIXELS = 4;

    private static final float SHORTEST_LONG_PIXELS = 0.4f;

    // Chosen: the ribbons on skin as large as one hair's length times a pixel. With these, their hairs are under a
    // pixel wide and still hide the skin.
    private static final double RIBBONS_PER_STREAK = 1.9;

    /** Chosen: the share of a pixel's width below which a lone hair does not show. */
    private static final double FAINTEST_WHISKER = 0.08;

    final int region;

    /** Null for a region that has none. */
    @Nullable
    PackedCoat coat;

    /** On all parts, or 0 if none shows. */
    double ribbons;

    /** In square millimetres. */
    double area;

    /** Of a hair, what lies over its own skin rather than hanging beyond it. */
    private double lengthShare;

    private float shortestPixels;

    CoatLayer(int region) {
        this.region = region;
    }

    PackedCoat coat() {
        return Objects.requireNonNull(coat);
    }

    int mostRibbons() {
        return region == MAIN ? HairRoots.MOST_RIBBONS : HairRoots.REGION_RIBBONS;
    }

    /** Asks for as many as show, or with {@code all} for as many as there can be. {@code millimeters} are those in a unit of the mesh. */
    void want(MeshBuffers mesh, double millimeters, double pixelSize, boolean all) {
        ribbons = 0;
        shortestPixels = all ? 0 : coat != null && coat.isLong ? SHORTEST_LONG_PIXELS : SHORTEST_PIXELS;
        if (coat == null || coat.reach <= shortestPixels * pixelSize || (!all && isFaintWhiskers(pixelSize))) {
            return;
        }
        FurParameters hair = coat.parameters;
        List<HairBuffers> parts = mesh.hairs(region);
        area = 0;
        for (int i = 0; i < parts.size(); i++) {
            area += parts.get(i).hairs.area * millimeters * millimeters;
        }
        // A curl covers more than its reach. A mane needs enough hair for the neck under it too.
        double length = (coat.reach + hair.get(FurParameter.HAIR_LENGTH)) / 2;
        double covering = coat.isLong ? Math.min(length, Math.sqrt(area) / 5 + 1) : length;
        // The strands on the skin pass for more of a plain coat's hair, but not for long or curly hair. A mane
        // has no skin behind it at all.
        double thickening = coat.isLong && region != MAIN ? 4 : coat.isLong || coat.isStyled ? 1.8 : 1;
        lengthShare = covering / coat.reach / Math.sqrt(thickening);
        double grown = area * hair.get(FurParameter.DENSITY) / 100 / (4 - 3 * hair.get(FurParameter.GUARD_SHARE));
        ribbons = Math.min(
                Math.min(grown, mostRibbons()),
                all ? grown : thickening * RIBBONS_PER_STREAK * area / (covering * pixelSize));
    }

    /** In ribbons of the fewest segments. More segments add vertices, but no pixels. */
    double cost() {
        return ribbons == 0 ? 0 : ribbons * Math.sqrt((double) coat().segments / Sources.FEWEST_SEGMENTS);
    }

    /** Writes {@code fakefurHairs} for a part with that many ribbons. */
    Vector4f settings(double ofPart, double rootSpacing, Vector4f dest) {
        return dest.set(ribbons * lengthShare / Math.max(area, 1e-12), ofPart, rootSpacing, shortestPixels);
    }

    private boolean isFaintWhiskers(double pixelSize) {
        FurParameters hair = coat().parameters;
        return hair.get(FurParameter.GUARD_SHARE) == 1
                && 2 * hair.get(FurParameter.BASE_RADIUS) < FAINTEST_WHISKER * pixelSize;
    }
}
