package org.fakefur.examples.tools.patch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.jspecify.annotations.Nullable;

/** Reads a table of patch cases as editors and spreadsheets save it. */
public final class PatchTable {
    private static final int WIDTH = PatchCase.COLUMNS.size();
    // Not every # starts a comment: a spreadsheet's errors, such as #N/A, must not cost a row in silence.
    private static final Pattern BLANK_OR_COMMENT = Pattern.compile("\\s*(#(?![A-Z]{1,8}[/!?]).*|```.*)|[\\s;,|\"]*");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
    private static final List<Pattern> SEPARATORS = Stream.of("\\t", ";", ",", "\\|", " +")
            .map(separator -> Pattern.compile("\\G *(?:\"([^\"]*)\" *|(.*?))(" + separator + "|$)"))
            .toList();

    private final Path file;
    private final Pattern separator;
    private final int[] columns;
    private final int headerWidth;

    private PatchTable(Path file, Pattern separator, List<String> header) {
        this.file = file;
        this.separator = separator;
        List<String> names = header.stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[ -]", "_"))
                .toList();
        headerWidth = names.size();
        if (names.containsAll(PatchCase.COLUMNS)) {
            columns = PatchCase.COLUMNS.stream().mapToInt(names::indexOf).toArray();
            return;
        }
        // Other names go by position, unless a known one shows that the positions are off.
        columns = IntStream.range(0, WIDTH).toArray();
        if (PatchCase.COLUMNS.stream()
                .anyMatch(name -> names.contains(name) && names.indexOf(name) != PatchCase.COLUMNS.indexOf(name))) {
            List<String> missing = PatchCase.COLUMNS.stream()
                    .filter(name -> !names.contains(name))
                    .toList();
            throw new BadInputException(file, "the header lacks " + String.join(", ", missing) + "; add or rename it");
        }
    }

    /** The cases, in order. Blank lines, # comments and a title above the header are skipped. */
    public static List<PatchCase> read(Path file) {
        List<String> lines =
                InputFiles.text(file, InputFiles.bytes(file)).lines().toList();
        List<PatchCase> cases = new ArrayList<>();
        PatchTable table = null;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (BLANK_OR_COMMENT.matcher(line).matches()) {
                continue;
            }
            if (table == null) {
                table = startingAt(file, line);
                if (table == null
                        || !NUMBER.matcher(cells(table.separator, line).get(0)).matches()) {
                    continue;
                }
            }
            cases.add(table.parse(line, i + 1));
        }
        if (table == null) {
            throw new BadInputException(
                    file, "no table found; it needs a header and the columns " + String.join(", ", PatchCase.COLUMNS));
        }
        return cases;
    }

    private static @Nullable PatchTable startingAt(Path file, String line) {
        for (Pattern separator : SEPARATORS) {
            List<String> cells = cells(separator, line);
            if (cells.stream().filter(cell -> !cell.isEmpty()).count() >= WIDTH) {
                return new PatchTable(file, separator, cells);
            }
        }
        return null;
    }

    private PatchCase parse(String line, int lineNumber) {
        String place = file + ", line " + lineNumber;
        List<String> cells = cells(separator, line);
        if (cells.stream().skip(headerWidth).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException(place, "has more cells than the header; with decimal commas, separate by tabs");
        }
        double[] row = new double[WIDTH];
        for (int i = 0; i < WIDTH; i++) {
            String cell = columns[i] < cells.size() ? cells.get(columns[i]).replace('\u2212', '-') : "";
            row[i] = NUMBER.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
            if (!Double.isFinite(row[i])) {
                throw new BadInputException(
                        place, PatchCase.COLUMNS.get(i) + " must be a number, was \"" + cell + "\"");
            }
        }
        try {
            PatchCase parsed = PatchCase.of(row);
            parsed.coat();
            return parsed;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(place, String.valueOf(e.getMessage()));
        }
    }

    private static List<String> cells(Pattern separator, String line) {
        List<String> cells = new ArrayList<>();
        Matcher cell = separator.matcher(line.replace('\u00A0', ' '));
        while (cell.find()) {
            cells.add(Objects.requireNonNullElse(cell.group(1), cell.group(2)).strip());
            if (cell.group(3).isEmpty()) {
                break;
            }
        }
        return cells;
    }
}
