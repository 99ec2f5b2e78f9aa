package org.fakefur.examples.files;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads whole files, within a size limit and in whichever encoding they were saved. */
public final class InputFiles {
    public static final int MAX_MEGABYTES = 256;

    /** The confidence that ICU gives UTF-16 for any bytes at all. */
    private static final int NO_EVIDENCE = 10;
    /** The second is how it reads in a UTF-8 file that has had Windows-1252 added. */
    private static final Pattern BYTE_ORDER_MARK = Pattern.compile("^(\uFEFF|\u00EF\u00BB\u00BF)");

    private InputFiles() {}

    /** A path from the command line. */
    public static Path path(String text) {
        try {
            // Java turns bytes that the locale cannot decode into this character.
            if (text.indexOf('\uFFFD') < 0) {
                Path path = Path.of(text);
                Path withSlashes = Path.of(text.replace('\\', '/'));
                return Files.exists(path) || !Files.exists(withSlashes) ? path : withSlashes;
            }
        } catch (InvalidPathException e) {
            if (text.chars().allMatch(c -> c < 128)) {
                throw new BadInputException(text, "not a valid path: " + e.getReason());
            }
        }
        throw new BadInputException(text, "non-ASCII paths need a UTF-8 locale; set LC_ALL=C.UTF-8");
    }

    /** The bytes of a file that exists, is not empty and is within the limit. */
    public static byte[] bytes(Path file) {
        return bytes(file, MAX_MEGABYTES);
    }

    /** With a lower limit, for a kind of file that is always small. */
    public static byte[] bytes(Path file, int megabytes) {
        try {
            if (Files.isDirectory(file)) {
                throw new BadInputException(file, "is a folder; name a file in it");
            }
            long limit = (long) megabytes << 20;
            if (Files.size(file) > limit) {
                throw tooLarge(file, megabytes);
            }
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : readPipe(file, megabytes);
            if (bytes.length == 0) {
                throw new BadInputException(file, "the file is empty; save or copy it again");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new BadInputException(file, "no such file; check the path");
        } catch (AccessDeniedException e) {
            throw new BadInputException(file, "no permission to read it");
        } catch (IOException e) {
            throw new BadInputException(file, "cannot be read: " + e.getMessage());
        }
    }

    /** Decodes UTF-8 or UTF-16 where ICU finds it, and otherwise Windows-1252. Lines end in LF. */
    @SuppressWarnings("deprecation") // ICU has no other way to switch a charset off.
    public static String text(Object source, byte[] bytes) {
        // An OBJ's only accent may be its last byte, which ICU would take for UTF-8 that was cut short.
        byte[] padded = Arrays.copyOf(bytes, bytes.length + 1);
        padded[bytes.length] = '\n';
        CharsetDetector detector = new CharsetDetector().setText(padded);
        // The statistics of code pages cannot tell them apart by one name among numbers.
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.startsWith("UTF-"));
        }
        CharsetMatch match = detector.detect();
        String encoding = match != null && match.getConfidence() > NO_EVIDENCE ? match.getName() : "windows-1252";
        String text = BYTE_ORDER_MARK
                .matcher(new String(bytes, Charset.forName(encoding)))
                .replaceFirst("");
        if (text.chars().limit(2).anyMatch(c -> c == 0)) {
            throw new BadInputException(source, "is not text; save it as UTF-8");
        }
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The part of a name after its last dot, in lower case; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        boolean inFileName = dot > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'));
        return inFileName ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static byte[] readPipe(Path pipe, int megabytes) throws IOException {
        try (InputStream in = Files.newInputStream(pipe)) {
            byte[] bytes = in.readNBytes(megabytes << 20);
            if (in.read() >= 0) {
                throw tooLarge(pipe, megabytes);
            }
            return bytes;
        }
    }

    private static BadInputException tooLarge(Path file, int megabytes) {
        return new BadInputException(file, "is larger than the limit of " + megabytes + " MB; export a smaller one");
    }
}
