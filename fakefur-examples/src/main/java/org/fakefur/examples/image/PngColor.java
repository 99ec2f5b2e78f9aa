package org.fakefur.examples.image;

import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.jspecify.annotations.Nullable;

/** What a PNG says about its colours, which ImageIO reads but does not apply. */
record PngColor(@Nullable ICC_Profile profile, double gamma) {
    static final PngColor SRGB = new PngColor(null, 0);

    private static final int MAX_PROFILE_BYTES = 16 << 20;

    /** {@code gamma} is the power that makes the samples linear, or 0 for sRGB's own curve. */
    static PngColor of(IIOMetadata metadata) throws IOException {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree("javax_imageio_png_1.0");
        if (root.getElementsByTagName("iCCP").item(0) instanceof IIOMetadataNode chunk) {
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream((byte[]) chunk.getUserObject()))) {
                return new PngColor(ICC_Profile.getInstance(in.readNBytes(MAX_PROFILE_BYTES)), 0);
            }
        }
        if (root.getElementsByTagName("sRGB").getLength() == 0
                && root.getElementsByTagName("gAMA").item(0) instanceof IIOMetadataNode chunk) {
            double gamma = 100_000 / Double.parseDouble(chunk.getAttribute("value"));
            // Programs write 2.2 when they mean sRGB.
            return Math.abs(gamma - 2.2) < 0.05 || !Double.isFinite(gamma) ? SRGB : new PngColor(null, gamma);
        }
        return SRGB;
    }
}
