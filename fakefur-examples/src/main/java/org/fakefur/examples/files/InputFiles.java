package org.fakefur.examples.files;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.txt.Icu4jEncodingDetector;
import org.apache.tika.parser.txt.UniversalEncodingDetector;

/** Reads whole files, within a size limit and in whichever encoding they were saved. */
public final class InputFiles {
    public static final int MAX_MEGABYTES = 256;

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
        try {
            if (Files.isDirectory(file)) {
                throw new BadInputException(file, "is a folder; name a file in it");
            }
            long limit = (long) MAX_MEGABYTES << 20;
            if (Files.size(file) > limit) {
                throw tooLarge(file);
            }
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : readPipe(file, (int) limit);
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

    /** Decodes a file's bytes, in the encoding that Tika finds. Lines end in LF. */
    public static String text(Object source, byte[] bytes) {
        // An OBJ's only accent may be in a name at its end.
        UniversalEncodingDetector wholeFile = new UniversalEncodingDetector();
        wholeFile.setMarkLimit(bytes.length);
        EncodingDetector detector = new CompositeEncodingDetector(List.of(wholeFile, new Icu4jEncodingDetector()));
        // Or Tika takes Western text for Latin-1, which lacks curly quotes and dashes.
        Metadata hint = new Metadata();
        hint.set(Metadata.CONTENT_TYPE, "text/plain; charset=windows-1252");
        StringWriter decoded = new StringWriter(bytes.length);
        try (BufferedReader reader = new AutoDetectReader(new ByteArrayInputStream(bytes), hint, detector)) {
            reader.transferTo(decoded);
        } catch (IOException | TikaException e) {
            throw notText(source);
        }
        String text = decoded.toString();
        if (text.chars().limit(2).anyMatch(c -> c == 0)) {
            throw notText(source);
        }
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The part of a name after its last dot, in lower case; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        boolean inFileName = dot > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'));
        return inFileName ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static byte[] readPipe(Path pipe, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(pipe)) {
            byte[] bytes = in.readNBytes(limit);
            if (in.read() >= 0) {
                throw tooLarge(pipe);
            }
            return bytes;
        }
    }

    private static BadInputException tooLarge(Path file) {
        return new BadInputException(
                file, "is larger than the limit of " + MAX_MEGABYTES + " MB; export a smaller one");
    }

    private static BadInputException notText(Object source) {
        return new BadInputException(source, "is not text, or is UTF-16 with no byte order mark; save it as UTF-8");
    }
}
