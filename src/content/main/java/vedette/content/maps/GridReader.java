package vedette.content.maps;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Relief;
import vedette.api.map.TerrainKind;
import vedette.content.maps.MapStatement.Text;

/** Reads the statements that have a line for each row: levels, terrain and relief. */
record GridReader(MapBuilder builder, Grid grid, MapFaults faults) {

    private static final int HIGHEST_LEVEL = 99;
    private static final int HIGHEST_FEET = (HIGHEST_LEVEL + 1) * Relief.FEET_A_LEVEL;
    private static final int MOST_HEIGHTS = 5_000_000;
    private static final int MOST_DIGITS = 6;

    void levels(MapStatement statement) {
        eachHex(statement, Text::words, (hex, cell) -> builder.level(hex, number(cell, "a level", 0, HIGHEST_LEVEL)));
    }

    void terrain(MapStatement statement) {
        Map<String, TerrainKind> bySign = new LinkedHashMap<>();
        builder.kinds().stream().filter(kind -> !kind.isHexside()).forEach(kind -> bySign.put(kind.sign(), kind));
        String signs = bySign.values().stream()
                .map(kind -> kind.sign() + " (" + kind.words() + ")")
                .collect(Collectors.joining(", "));
        eachHex(statement, GridReader::signs, (hex, cell) -> {
            TerrainKind kind = bySign.get(cell.text().toLowerCase(Locale.ROOT));
            if (kind == null) {
                faults.add(
                        cell.line(),
                        MapFaults.quoted(cell.text()) + " at " + grid.label(hex) + " is not a terrain. Use " + signs
                                + ".");
            } else {
                builder.terrain(hex, kind);
            }
        });
    }

    void relief(MapStatement statement) {
        int spacing = number(new Text(statement.line(), statement.name()), "the relief's spacing in yards", 10, 1000);
        List<List<Integer>> rows = new ArrayList<>();
        int heights = 0;
        for (Text line : statement.body()) {
            heights += line.wordCount();
            faults.limit(line.line(), heights, MOST_HEIGHTS, "heights in its relief");
            List<Integer> row = line.words().stream()
                    .map(cell -> number(cell, "a height in feet", 0, HIGHEST_FEET))
                    .toList();
            if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
                faults.add(
                        line.line(),
                        "this row of the relief has " + Names.counted(row.size(), "height", "heights")
                                + ", but its first has " + rows.get(0).size() + ".");
            }
            rows.add(row);
        }
        if (rows.isEmpty()) {
            faults.add(statement.line(), "the relief has no rows.");
        }
        builder.relief(new Relief(spacing, rows));
    }

    private void eachHex(MapStatement statement, Function<Text, List<Text>> split, BiConsumer<Hex, Text> read) {
        List<Text> rows = statement.body();
        if (rows.size() != grid.rows()) {
            faults.add(
                    statement.line(),
                    "\"" + statement.keyword() + "\" has " + Names.counted(rows.size(), "row", "rows")
                            + ", but the map has " + grid.rows() + ".");
        }
        for (int row = 1; row <= Math.min(rows.size(), grid.rows()); row++) {
            List<Text> cells = split.apply(rows.get(row - 1));
            if (cells.size() != grid.columns()) {
                faults.add(
                        rows.get(row - 1).line(),
                        "row " + grid.numbering().rows().number(row - 1, grid.rows()) + " has "
                                + Names.counted(cells.size(), "hex", "hexes") + ", but the map has "
                                + Names.counted(grid.columns(), "column", "columns") + ".");
            }
            for (int column = 1; column <= Math.min(cells.size(), grid.columns()); column++) {
                read.accept(grid.hex(column - 1, row - 1), cells.get(column - 1));
            }
        }
    }

    /** One sign a hex, with or without anything between them. */
    private static List<Text> signs(Text row) {
        List<Text> signs = new ArrayList<>();
        for (Text word : row.words()) {
            for (int at = 0; at < word.text().length(); ) {
                int next = word.text().offsetByCodePoints(at, 1);
                signs.add(new Text(row.line(), word.text().substring(at, next)));
                at = next;
            }
        }
        return signs;
    }

    private int number(Text cell, String what, int least, int most) {
        int value = isWhole(cell.text()) ? Integer.parseInt(cell.text()) : -1;
        if (value < least || value > most) {
            faults.add(
                    cell.line(),
                    MapFaults.quoted(cell.text()) + " is not " + what + ": a whole number from " + least + " to " + most
                            + ".");
            return least;
        }
        return value;
    }

    private static boolean isWhole(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MOST_DIGITS;
    }
}
