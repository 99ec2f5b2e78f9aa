package org.fakefur.examples.tools.figures;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.examples.image.Font;
import org.fakefur.examples.image.Image;

/** A title over rows of captioned pictures. */
final class Sheet {
    private static final int PAPER = 0xFFFFFFFF;
    private static final int INK = 0x1C1E21;
    private static final int GAP = 6;
    private static final Font TITLE = new Font(24);
    private static final Font CAPTION = new Font(17);

    private record Cell(String caption, Image picture) {}

    private final String title;
    private final List<List<Cell>> rows = new ArrayList<>();

    /** An empty title takes no room. */
    Sheet(String title) {
        this.title = title;
    }

    Sheet row() {
        rows.add(new ArrayList<>());
        return this;
    }

    Sheet add(String caption, Image picture) {
        rows.get(rows.size() - 1).add(new Cell(caption, picture));
        return this;
    }

    Image image() {
        int top = title.isEmpty() ? GAP : TITLE.size() + 3 * GAP;
        int widest = rows.stream()
                .mapToInt(
                        row -> row.stream().mapToInt(cell -> width(cell) + GAP).sum())
                .max()
                .orElse(0);
        Image sheet = Image.filled(
                GAP + Math.max(widest, (int) TITLE.width(title) + 2 * GAP),
                top + rows.stream().mapToInt(Sheet::height).sum(),
                PAPER);
        TITLE.draw(sheet, title, GAP, 3 * GAP / 2, INK);
        for (List<Cell> row : rows) {
            int left = GAP;
            for (Cell cell : row) {
                sheet.paste(cell.picture(), left, top);
                CAPTION.draw(sheet, cell.caption(), left, top + cell.picture().height() + GAP / 2, INK);
                left += width(cell) + GAP;
            }
            top += height(row);
        }
        return sheet;
    }

    private static int width(Cell cell) {
        return Math.max(cell.picture().width(), (int) CAPTION.width(cell.caption()) + GAP);
    }

    private static int height(List<Cell> row) {
        return row.stream().mapToInt(cell -> cell.picture().height()).max().orElse(0) + CAPTION.size() + 2 * GAP;
    }
}
