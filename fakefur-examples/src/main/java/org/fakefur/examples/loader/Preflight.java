package org.fakefur.examples.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;

/** Refuses a model that is cut short or too large before memory is taken for it, or Assimp loads half of it in silence. */
final class Preflight {
    private static final int LONGEST_QUOTE = 600;

    private Preflight() {}

    static void check(Path file, byte[] bytes) {
        if (InputFiles.extension(file.toString()).equals("obj")) {
            checkObj(file, new String(bytes, UTF_8));
        } else {
            checkFbx(file, bytes);
        }
    }

    /** Makes text from a file fit for a message. */
    static String oneLine(String text) {
        String line = text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line;
    }

    static void checkCount(Object source, long count, String what, long limit) {
        if (count > limit) {
            throw new BadInputException(
                    source, count + " " + what + " are past the limit of " + limit + "; simplify the model");
        }
    }

    private static void checkObj(Path file, String text) {
        checkCount(
                file, text.lines().filter(line -> line.startsWith("v ")).count(), "vertices", ModelFiles.MAX_VERTICES);
        checkCount(file, text.lines().filter(line -> line.startsWith("f ")).count(), "faces", ModelFiles.MAX_TRIANGLES);
        // A file may end without a line break, but not in the middle of a statement.
        List<String> last = List.of(text.substring(text.lastIndexOf('\n') + 1)
                .replaceFirst("#.*", "")
                .strip()
                .split("\\s+", -1));
        boolean unfinished = switch (last.get(0)) {
            case "v", "vn" -> last.size() < 4;
            case "vt" -> last.size() < 3;
            case "f" ->
                last.size() < 4
                        || last.stream()
                                        .skip(1)
                                        .map(corner -> corner.replaceAll("-?\\d+", "0"))
                                        .distinct()
                                        .count()
                                > 1;
            default -> false;
        };
        if (unfinished) {
            throw cutShort(file);
        }
    }

    private static void checkFbx(Path file, byte[] bytes) {
        String start = new String(bytes, 0, Math.min(18, bytes.length), UTF_8);
        if (start.equals("Kaydara FBX Binary")) {
            // Each top-level record begins with the offset of its end, and a zero closes the list.
            ByteBuffer records = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            long at = 27;
            while (at != 0) {
                if (at + Long.BYTES > bytes.length) {
                    throw cutShort(file);
                }
                long end = records.getInt(23) >= 7500
                        ? records.getLong((int) at)
                        : Integer.toUnsignedLong(records.getInt((int) at));
                if (end != 0 && (end <= at || end > bytes.length)) {
                    throw cutShort(file);
                }
                at = end;
            }
        }
    }

    static BadInputException cutShort(Path file) {
        return new BadInputException(file, "the file is cut short; export or copy it again");
    }
}
