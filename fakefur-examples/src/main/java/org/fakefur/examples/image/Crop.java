package org.fakefur.examples.image;

import java.util.Arrays;
import org.fakefur.examples.files.BadInputException;

/** A rectangle of a photograph as it is shown, upright, in pixels from its top left. */
public record Crop(int x, int y, int width, int height) {
    public static Crop parse(String text) {
        if (!text.matches("\\d{1,8}( ?, ?\\d{1,8}){3}")) {
            throw new BadInputException("'" + text + "' is not a crop; write X,Y,W,H in pixels, like 100,50,400,300");
        }
        int[] numbers = Arrays.stream(text.split(" ?, ?", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Crop(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
