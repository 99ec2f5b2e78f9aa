package org.fakefur.examples.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Collects frames into a GIF that loops. They share one palette, so that still parts do not flicker. */
public final class AnimatedGif {
    private static final int WIDEST = 640;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final List<Image> frames = new ArrayList<>();
    private final double framesPerSecond;
    private final int tolerance;

    /** A pixel that is changing may be off by up to {@code tolerance} levels, in the three channels together, where that saves bytes. */
    public AnimatedGif(double framesPerSecond, int tolerance) {
        this.framesPerSecond = framesPerSecond;
        this.tolerance = tolerance;
    }

    /** A large frame is shrunk by a whole factor. */
    public void add(Image frame) {
        int factor = (frame.width() + WIDEST - 1) / WIDEST;
        frames.add(frame.shrunk(frame.width() / factor, Math.max(1, frame.height() / factor)));
    }

    public byte[] encode() {
        Palette palette = new Palette(frames);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            byte[] shown = new byte[frames.get(0).pixels().length];
            byte[] before = new byte[0];
            for (Image frame : frames) {
                byte[] indices = palette.indices(frame);
                byte[] changes = changes(palette, frame, shown, before, indices);
                BufferedImage image = new BufferedImage(
                        frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, palette.colorModel());
                image.getRaster().setDataElements(0, 0, frame.width(), frame.height(), changes);
                ImageWriteParam settings = writer.getDefaultWriteParam();
                settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
                writer.writeToSequence(
                        new IIOImage(image, null, metadata(writer, image, before.length == 0)), settings);
                before = indices;
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** What to write so that {@code shown}, which it updates, becomes a frame. Runs of one index compress well, so they are kept going. */
    private byte[] changes(Palette palette, Image frame, byte[] shown, byte[] before, byte[] wanted) {
        byte[] changes = new byte[wanted.length];
        byte last = (byte) Palette.CLEAR;
        for (int i = 0; i < wanted.length; i++) {
            // What has come to rest is put nearly right, so that nothing leaves a ghost.
            int slack = before.length == 0 || before[i] == wanted[i]
                    ? tolerance / 4
                    : Math.min(tolerance, 2 * tolerance / 5 + busyness(frame, i));
            if (last == (byte) Palette.CLEAR || !palette.isWithin(last, wanted[i], slack)) {
                last = before.length > 0 && palette.isWithin(shown[i], wanted[i], slack)
                        ? (byte) Palette.CLEAR
                        : wanted[i];
            }
            changes[i] = last;
            shown[i] = last == (byte) Palette.CLEAR ? shown[i] : last;
        }
        return changes;
    }

    /** How far a pixel is from its neighbours, in levels. Errors hide in texture, but show as streaks in a flat sky. */
    private static int busyness(Image frame, int at) {
        int[] pixels = frame.pixels();
        int beside = Palette.distance(pixels[at], pixels[Math.max(0, at - 1)]);
        int above = Palette.distance(pixels[at], pixels[Math.max(0, at - frame.width())]);
        return (int) Math.sqrt(Math.max(beside, above));
    }

    private IIOMetadata metadata(ImageWriter writer, BufferedImage image, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        String.valueOf(Palette.CLEAR),
                        "delayTime",
                        String.valueOf(Math.max(2, Math.round(100 / framesPerSecond)))));
        if (first) {
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
