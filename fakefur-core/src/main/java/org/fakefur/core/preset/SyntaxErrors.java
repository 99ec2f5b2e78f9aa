package org.fakefur.core.preset;

import java.util.List;
import java.util.regex.Pattern;

/** Turns Jackson's complaints about the usual slips of a hand-edited file into the cause and the fix. */
final class SyntaxErrors {
    private record Slip(Pattern complaint, String advice) {
        Slip(String complaint, String advice) {
            this(Pattern.compile(complaint), advice);
        }
    }

    /** The first that matches counts. */
    private static final List<Slip> SLIPS = List.of(
            new Slip(
                    "\\('\\d' .*expecting double-quote",
                    "a number has a comma in it; write 25.5 for 25,5, and 1000 for 1,000"),
            new Slip(
                    "^Unexpected character \\((?:'\\P{ASCII}'|\\(CTRL-CHAR, code 1[2-5]\\d)",
                    "a character outside a comment is not plain ASCII; retype any curly quote, long dash or special space"),
            new Slip("expecting double-quote", "a key must be in double quotes, as in \"length\""),
            new Slip("\\('\"' .*expecting comma", "a comma is missing before this key; add one"),
            new Slip(
                    "expecting comma", "something follows a value; write a bare number with no unit, and then a comma"),
            new Slip("expecting a colon", "a key must be followed by a colon, as in \"length\": 25"));

    private SyntaxErrors() {}

    static String explain(String complaint) {
        if (complaint.contains("end-of-input")) {
            return "the file ends too early; is it cut short, or a brace missing?";
        }
        return "not valid JSON: "
                + SLIPS.stream()
                        .filter(slip -> slip.complaint().matcher(complaint).find())
                        .map(Slip::advice)
                        .findFirst()
                        .orElse(complaint.replaceAll("\\s+", " "));
    }
}
