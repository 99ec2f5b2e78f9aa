package org.fakefur.examples.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.fakefur.examples.files.BadInputException;

/** What an image file's first bytes say that it is, and whether all of it is there. */
enum ImageFormat {
    PNG,
    JPEG,
    HEIC,
    OTHER;

    static ImageFormat of(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(12, bytes.length), StandardCharsets.ISO_8859_1);
        if (start.startsWith("\u0089PNG")) {
            return PNG;
        }
        if (start.startsWith("\u00FF\u00D8")) {
            return JPEG;
        }
        return start.startsWith("ftyp", 4) ? HEIC : OTHER;
    }

    /** Refuses what decoders would either misreport or accept without a word. */
    static void check(byte[] bytes, Object source) {
        ImageFormat format = of(bytes);
        if (format == HEIC) {
            throw new BadInputException(source, "HEIC and AVIF cannot be read; export it as JPEG or PNG");
        }
        if ((format == JPEG && !jpegEnds(bytes)) || (format == PNG && !pngEnds(bytes))) {
            throw new BadInputException(source, "the " + format + " is cut short; save or copy it again");
        }
    }

    private static boolean pngEnds(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        long at = 8;
        while (at + 12 <= bytes.length) {
            if (file.getInt((int) at + 4) == 0x49454E44) { // IEND
                return true;
            }
            at += 12 + Integer.toUnsignedLong(file.getInt((int) at));
        }
        return false;
    }

    // Walks the segments: a thumbnail has an end marker of its own, and phones append data after the real one.
    private static boolean jpegEnds(byte[] bytes) {
        int at = 2;
        while (at + 1 < bytes.length) {
            int marker = bytes[at] == (byte) 0xFF ? bytes[at + 1] & 255 : 0;
            if (marker == 0xD9) {
                return true;
            }
            boolean hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
            at += hasLength && at + 3 < bytes.length ? 2 + ((bytes[at + 2] & 255) << 8 | (bytes[at + 3] & 255)) : 1;
        }
        return false;
    }
}
