package org.fakefur.core.mesh;

import java.util.Locale;
import java.util.regex.Pattern;

/** Knows the names that riggers give to parts with no fur. */
final class BareNames {
    /** Between words: anything but a letter, or where the case changes, as in "LeftEye" and "IKTongue". */
    private static final Pattern GAP =
            Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private static final Pattern BARE = Pattern.compile(
            "\\b(left|right|upper|lower|[lr])?(eye(ball|lash|lashe)?|cornea|pupil|iris|nose|tongue|toung|teeth|tooth|gum|claw|hoof|hooves|antler|horn|tusk|fang|beak|palate|sclera|harness|leash|bridle)s?[lr]?\\b(?! (lid|brow))");

    private static final Pattern COLLAR = Pattern.compile("\\bcollar\\b");

    /** A collar with a side is a collarbone. */
    private static final Pattern SHOULDER = Pattern.compile("\\b(left|right|[lr]|collar bone)\\b");

    private BareNames() {}

    static boolean matches(String name) {
        String words = GAP.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT);
        return BARE.matcher(words).find()
                || (COLLAR.matcher(words).find() && !SHOULDER.matcher(words).find());
    }
}
