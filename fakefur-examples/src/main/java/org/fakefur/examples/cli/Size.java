package org.fakefur.examples.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fakefur.examples.files.BadInputException;

/** The size of a picture in pixels. */
record Size(int width, int height) {
    static final int MAX_SIDE = 8192;
    static final int MAX_PIXELS = 4096 * 4096;

    static Size parse(String text) {
        Matcher match = Pattern.compile("(\\d{1,9}) ?[xX\u00D7] ?(\\d{1,9})").matcher(text);
        if (!match.matches()) {
            throw new BadInputException("'" + text + "' is not a size; write it like 1280x720");
        }
        Size size = new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
        if (Math.min(size.width, size.height) < 1
                || Math.max(size.width, size.height) > MAX_SIDE
                || size.width * size.height > MAX_PIXELS) {
            throw new BadInputException(text + " is outside the limits of 1 to " + MAX_SIDE + " pixels a side and "
                    + MAX_PIXELS + " in all");
        }
        return size;
    }

    float aspect() {
        return (float) width / height;
    }
}
